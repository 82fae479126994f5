//! Turning a step back, or forward again.
//!
//! The evening and a roster that is pasted into it are no steps, so players may have changed in between. Only
//! what is still as the step left it is turned.

use std::collections::HashSet;

use evenmatch_league::{Event, Player, PlayerId, Record};
use evenmatch_store::{Changed, Merge, Step};
use evenmatch_words::Result;
use itertools::Itertools;

use crate::advice::voter_of;
use crate::import::is_file_key;
use crate::session::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// What something is turned from, and what to.
    fn ends<T>(self, changed: &Changed<T>) -> (&T, &T) {
        match self {
            Self::Back => (&changed.after, &changed.before),
            Self::Forward => (&changed.before, &changed.after),
        }
    }
}

impl Session {
    /// `records` are the step's matches. Gives them as they then are.
    pub(super) async fn turn(
        &mut self,
        step: &mut Step,
        mut records: Vec<Record>,
        direction: Direction,
    ) -> Result<Vec<Record>> {
        for record in &mut records {
            match direction {
                Direction::Back => record.undo(self.call.now, |key| !is_file_key(key)),
                Direction::Forward => record.redo(step.number),
            };
        }
        self.drop_keys_of_others(&mut records).await?;
        self.replace(&records).await?;
        match direction {
            Direction::Back => self.unmerge(step).await?,
            Direction::Forward => self.merge_again(step).await?,
        }
        let evening = self.last_evening().await?;
        if let Some(changed) = &step.settings {
            let (name, settings) = direction.ends(changed).1;
            self.rename(name).await?;
            self.set_settings(settings.clone()).await?;
        }
        self.turn_evening(step, evening, &records, direction).await?;
        self.turn_players(&step.players, direction).await?;
        Ok(records)
    }

    /// A file that a match is known by may have been taken for another match since.
    pub(crate) async fn drop_keys_of_others(&mut self, records: &mut [Record]) -> Result<()> {
        let mut holders =
            self.db.find_keys(records.iter().flat_map(|record| record.keys.clone()).collect()).await?;
        let numbers: HashSet<_> = records.iter().map(|record| record.number).collect();
        holders.retain(|_, holder| !numbers.contains(holder));
        for record in records {
            record.keys.retain(|key| *holders.entry(key.clone()).or_insert(record.number) == record.number);
        }
        Ok(())
    }

    async fn unmerge(&mut self, step: &Step) -> Result<()> {
        for &Merge { kept, absorbed } in step.merges.iter().rev() {
            let mut records = self.db.matches_of(kept).await?;
            records.retain_mut(|record| record.unmerge_player(absorbed, kept));
            self.replace(&records).await?;
            // Votes since the merge stay with the player who stayed.
            let mut since = self.db.votes_of(voter_of(kept)).await?;
            since.retain(|vote| step.votes.iter().all(|old| old.number != vote.number));
            self.db.remove_votes(voter_of(kept)).await?;
            self.db.put_votes(since).await?;
        }
        Ok(self.db.put_votes(step.votes.clone()).await?)
    }

    async fn merge_again(&mut self, step: &Step) -> Result<()> {
        for &Merge { kept, absorbed } in &step.merges {
            let mut records = self.db.matches_of(absorbed).await?;
            for record in &mut records {
                record.merge_player(absorbed, kept);
            }
            self.replace(&records).await?;
            self.move_votes(absorbed, kept).await?;
        }
        Ok(())
    }

    /// An evening that has gone on since follows the matches and the merges, as it does any others.
    async fn turn_evening(
        &mut self,
        step: &mut Step,
        present: Option<Event>,
        records: &[Record],
        direction: Direction,
    ) -> Result<()> {
        let untouched =
            step.evening.as_mut().filter(|changed| present.as_ref() == Some(direction.ends(changed).0));
        if let Some(Changed { before, after }) = untouched {
            // No id of an offer, a team or a fixture is used again.
            before.offers = after.offers;
            before.ids_taken = after.ids_taken;
            let turned = if direction == Direction::Back { before } else { after }.clone();
            self.save_evening(&turned).await?;
            return self.recount(records).await;
        }
        for &Merge { kept, absorbed } in step.merges.iter().filter(|_| direction == Direction::Forward) {
            self.update_evening(|evening| evening.merge(absorbed, kept)).await?;
        }
        self.tell_evening(records).await
    }

    async fn turn_players(&mut self, changes: &[Changed<Player>], direction: Direction) -> Result<()> {
        let mut turned = Vec::new();
        for changed in changes {
            let (from, to) = direction.ends(changed);
            let Some(present) = self.people.roster().get(from.id).cloned() else { continue };
            let leaves = to.is_deleted() && to.merged_into.is_none();
            if leaves && (present != *from || self.is_needed(from.id).await?) {
                continue;
            }
            turned.push(if present == *from || to.is_deleted() {
                to.clone()
            } else {
                present.turned(from, to)
            });
        }
        // Names may pass from one of them to another, so all are let go of first.
        for player in &turned {
            self.people.put(Player { name: String::new(), aliases: Vec::new(), ..player.clone() });
        }
        for player in &turned {
            for name in player.names() {
                self.people.free_name(name, Some(player.id))?;
            }
            self.people.put(player.clone());
        }
        for player in turned {
            let is_member = |id: &PlayerId| self.people.player(*id).is_ok();
            let partners = player.partners.iter().copied().filter(is_member).collect_vec();
            self.people.set_partners(player.id, &partners);
        }
        Ok(())
    }

    /// Whether a player has a match that counts, or a place in the evening or in a cup.
    pub(crate) async fn is_needed(&mut self, id: PlayerId) -> Result<bool> {
        let evening = self.last_evening().await?;
        let is_here = evening.is_some_and(|evening| evening.has(id) || evening.is_in_open_game(id));
        Ok(is_here || self.db.has_played(id).await? || self.is_in_a_cup(id).await?)
    }
}
