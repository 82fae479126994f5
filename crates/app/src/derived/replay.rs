//! Replaying a whole history, which a large import does before it takes the lock.

use std::collections::HashSet;
use std::sync::Arc;

use evenmatch_league::{
    MatchChange, MatchNumber, Record, Roster, Seconds, Settings, Standings, Strengths, Yardstick,
};
use evenmatch_ops::Interest;
use evenmatch_words::Result;
use itertools::Itertools;

use super::checkpoints::{self, Part, Seen};
use super::tables::{RunningSeason, seat_changes};
use super::{Derived, checked, unexpected};
use crate::session::{Session, rules_of};
use crate::{blocking, damaged};

/// So many matches take some milliseconds to count.
const MATCHES_AT_ONCE: usize = 256;

/// What a history gives, with what else that depends on.
pub(crate) struct Rehearsal {
    settings: Settings,
    roster: Arc<Roster>,
    derived: Derived,
    changes: Vec<(MatchNumber, MatchChange)>,
}

impl Rehearsal {
    /// Replays matches in any order, and gives them back in the order of play.
    pub(crate) async fn of(
        settings: Settings,
        roster: Arc<Roster>,
        mut records: Vec<Record>,
        interest: Interest,
    ) -> Result<(Self, Vec<Record>)> {
        blocking(move || {
            records.sort_by_key(|record| (record.game.played_at, record.number));
            let rules = rules_of(&settings)?;
            let yardstick = Yardstick::new(&rules, &roster, &settings);
            let mut derived = Derived {
                overall: Standings::new(&settings).map_err(damaged)?,
                season: RunningSeason::default(),
                strengths: Strengths::default(),
            };
            let mut changes = Vec::new();
            let counted = records.split(|record| record.void);
            for some in counted.flat_map(|stretch| stretch.chunks(MATCHES_AT_ONCE)) {
                interest.check()?;
                let ([overall, seasonal], expectations) =
                    derived.advance(&settings, &yardstick, some, Seen::default());
                changes.extend(seat_changes(
                    overall.map_err(unexpected)?,
                    seasonal.map_err(unexpected)?,
                    expectations,
                ));
            }
            Ok((Self { settings, roster, derived, changes }, records))
        })
        .await
    }
}

impl Session {
    /// Works out the caches for when these matches have been saved, unless following on from the checkpoint
    /// is quicker. The caller must change no other match. Gives `added` back.
    pub(crate) async fn rehearse(&mut self, revised: &[Record], added: Vec<Record>) -> Result<Vec<Record>> {
        let last = self.db.last_played_at().await?;
        let changes_the_past = !revised.is_empty()
            || self.people.past_changed
            || added.iter().any(|record| Some(record.game.played_at) < last);
        let first_added = self.db.next_number().await?;
        // Fewer than this seldom call for a refit, and a replay stores something for every match.
        let adds_much = added.len() > MATCHES_AT_ONCE.max(first_added as usize / 10);
        if !changes_the_past && !adds_much {
            return Ok(added);
        }
        revised
            .iter()
            .chain(&added)
            .filter(|record| !record.void)
            .try_for_each(|record| self.check(&record.game))?;
        let mut records = checked(self.db.matches_during(Seconds::MIN..Seconds::MAX).await?)?;
        let replaced: HashSet<_> = revised.iter().map(|record| record.number).collect();
        records.retain(|record| !replaced.contains(&record.number));
        records.extend(revised.iter().cloned().chain(added));
        let interest = self.call.host.interest.clone();
        let (rehearsal, records) =
            Rehearsal::of(self.settings().clone(), self.people.shared_roster(), records, interest).await?;
        self.rehearsal = Some(rehearsal);
        let added = records.into_iter().filter(|record| record.number >= first_added);
        Ok(added.sorted_by_key(|record| record.number).collect_vec())
    }

    /// The rehearsal, unless what it rests on has changed since.
    pub(super) fn take_rehearsal(&mut self) -> Option<Rehearsal> {
        let rehearsal = self.rehearsal.take()?;
        (rehearsal.settings.counts_like(self.settings()) && *rehearsal.roster == *self.people.roster())
            .then_some(rehearsal)
    }

    pub(super) async fn replay(&mut self) -> Result<Derived> {
        let records = self.checked_during(self.settings().span(None)).await?;
        let interest = self.call.host.interest.clone();
        let (replayed, _) =
            Rehearsal::of(self.settings().clone(), self.people.shared_roster(), records, interest).await?;
        self.save_replay(replayed).await
    }

    pub(super) async fn save_replay(
        &mut self,
        Rehearsal { derived, changes, .. }: Rehearsal,
    ) -> Result<Derived> {
        self.db.clear_rating_changes().await?;
        self.db.add_rating_changes(changes).await?;
        checkpoints::save(&mut self.db, &derived, Part::ALL.into()).await?;
        Ok(derived)
    }
}
