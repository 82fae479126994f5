//! Noting what a change does, so that it can be undone. A change to matches alone needs none of this, since
//! their trails have it all.

use std::sync::Arc;

use evenmatch_league::{Event, MatchNumber, Player, PlayerId, Roster, Settings, Vote};
use evenmatch_store::{Changed, Merge, Step};
use evenmatch_words::Result;
use itertools::Itertools;

use crate::advice::voter_of;
use crate::session::Session;

/// A step that is being made, and the league as it was before.
pub(crate) struct Journal {
    step: Step,
    roster: Arc<Roster>,
    settings: (String, Settings),
    evening: Option<Event>,
}

impl Journal {
    pub(crate) fn number(&self) -> u32 {
        self.step.number
    }

    /// With the votes that both players had.
    pub(crate) fn note_merge(&mut self, kept: PlayerId, absorbed: PlayerId, mut votes: Vec<Vote>) {
        let is_noted = |voter: &str| {
            self.step
                .merges
                .iter()
                .any(|merge| [merge.kept, merge.absorbed].map(voter_of).iter().any(|noted| noted == voter))
        };
        votes.retain(|vote| !is_noted(&vote.voter));
        self.step.votes.extend(votes);
        self.step.merges.push(Merge { kept, absorbed });
    }

    /// With the matches whose trails have the step.
    pub(crate) fn note_import(&mut self, matches: Vec<MatchNumber>) {
        self.step.is_import = true;
        self.step.matches = matches;
    }
}

impl Session {
    pub(crate) async fn begin_step(&mut self) -> Result<Journal> {
        Ok(Journal {
            step: Step::new(self.next_step().await?, self.call.now),
            roster: self.people.shared_roster(),
            settings: self.name_and_settings(),
            evening: self.last_evening().await?,
        })
    }

    /// Saves the step, unless it has changed nothing.
    pub(crate) async fn end_step(&mut self, journal: Journal) -> Result<()> {
        let Journal { mut step, roster, settings, evening } = journal;
        let changed =
            self.people.roster().players().iter().filter(|player| roster.get(player.id) != Some(player));
        let before = |id| roster.get(id).cloned().unwrap_or_else(|| Player::new(id, ""));
        step.players =
            changed.map(|player| Changed { before: before(player.id), after: player.clone() }).collect();
        step.settings = changed_from(settings, self.name_and_settings());
        step.evening =
            evening.zip(self.last_evening().await?).and_then(|(before, after)| changed_from(before, after));
        if !step.is_empty() {
            self.db.put_step(step).await?;
        }
        Ok(())
    }

    /// Takes an erased player out of every step, with whoever was merged into them, so that no name stays behind.
    pub(crate) async fn forget_steps_of(&mut self, erased: PlayerId) -> Result<()> {
        let roster = self.people.roster();
        let became_them = |player: &&Player| {
            let successors = std::iter::successors(Some(*player), |player| roster.get(player.merged_into?));
            successors.take(roster.players().len()).any(|player| player.id == erased)
        };
        let ids = roster.players().iter().filter(became_them).map(|player| player.id).collect_vec();
        let voters = ids.iter().copied().map(voter_of).collect_vec();
        let forget = |step: &mut Step| {
            let count = step.players.len();
            step.players.retain(|player| !ids.contains(&player.after.id));
            step.merges.retain(|merge| !ids.contains(&merge.kept));
            step.votes.retain(|vote| !voters.contains(&vote.voter));
            step.players.len() < count
        };
        self.db.clear_undone().await?;
        Ok(self.db.rewrite_steps(forget).await?)
    }

    fn name_and_settings(&self) -> (String, Settings) {
        (self.db.league().name.clone(), self.settings().clone())
    }
}

fn changed_from<T: PartialEq>(before: T, after: T) -> Option<Changed<T>> {
    (before != after).then_some(Changed { before, after })
}
