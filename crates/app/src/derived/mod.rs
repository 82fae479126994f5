//! Standings and strengths, cached so that a new match need not replay the old ones.
//!
//! The cache is a checkpoint. A new match stores only what it did to its own players, and
//! whoever reads the standings replays the few matches since. That is exact for every rating system,
//! whatever state it keeps. Any other change to the matches makes a new checkpoint in its own transaction.

mod refit;
mod tables;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use evenmatch_league::{
    Expected, MatchNumber, NeedsReplay, Record, Seconds, Settings, Standings, Strengths, Yardstick,
};
use evenmatch_store::Checkpoint;
use evenmatch_words::{Problem, Result};

pub(crate) use self::refit::Refits;
use self::tables::{RunningSeason, Table, count, seat_changes};
use crate::session::Session;
use crate::{blocking, damaged};

const OVERALL: &str = "standings";
const SEASON: &str = "season";
const STRENGTHS: &str = "strengths";
/// Replaying this many matches takes about a millisecond. The next one makes a new checkpoint.
const MOST_SINCE_CHECKPOINT: usize = 64;

type Expectations = HashMap<MatchNumber, Expected>;

pub(crate) struct Derived {
    pub(crate) overall: Standings,
    season: RunningSeason,
    pub(crate) strengths: Strengths,
}

impl Derived {
    /// Counts further matches, and gives what each did in the table of all time and in its season's.
    fn advance(
        &mut self,
        settings: &Settings,
        yardstick: &Yardstick,
        records: &[Record],
    ) -> ([tables::Counted; 2], Expectations) {
        let expectations = learn(&mut self.strengths, yardstick, records);
        ([count(&mut self.overall, records), self.season.count(settings, records)], expectations)
    }

    /// The standings of a season or of all time, if those are among the cached ones.
    pub(crate) fn cached_standings(&self, season: Option<usize>) -> Option<&Standings> {
        season.map_or(Some(&self.overall), |season| self.season.of(season))
    }
}

fn learn(strengths: &mut Strengths, yardstick: &Yardstick, records: &[Record]) -> Expectations {
    records.iter().map(|record| (record.number, strengths.record(yardstick, &record.game))).collect()
}

impl Session {
    /// `None` if the checkpoint is missing, or was saved by a version that computes other numbers.
    pub(crate) async fn cached(&mut self) -> Result<Option<Derived>> {
        let Some((mut derived, through)) = self.checkpoint().await? else { return Ok(None) };
        let since = self.counted_after(through).await?;
        let (counted, _) = derived.advance(self.settings(), &self.yardstick(), &since);
        Ok(counted.iter().all(|changes| changes.is_ok()).then_some(derived))
    }

    /// Brings the caches up to date with the least work that gives what a clean replay would.
    pub(crate) async fn derive(&mut self) -> Result<Derived> {
        let is_stale = std::mem::take(&mut self.is_stale);
        let appended = std::mem::take(&mut self.appended);
        let checkpoint = if is_stale { None } else { self.checkpoint().await? };
        let Some((derived, through)) = checkpoint else { return self.replay().await };

        let first_new = appended.iter().map(|record| record.number).min();
        let mut since =
            if first_new == Some(through + 1) { Vec::new() } else { self.counted_after(through).await? };
        since.retain(|record| first_new.is_none_or(|first| record.number < first));
        let is_due = since.len() + appended.len() > MOST_SINCE_CHECKPOINT;
        let new: HashSet<_> = appended.iter().map(|record| record.number).collect();
        since.extend(appended);
        let saved_season = derived.season.season();
        let advanced = self.compute(derived, move |derived, settings, yardstick| {
            derived.advance(settings, yardstick, &since)
        });
        let (mut derived, ([overall, seasonal], expectations)) = advanced.await;

        // A refit needs one table's history, and leaves the other table and all earlier changes alone.
        let is_refitted = overall.is_err() || seasonal.is_err();
        let overall = match overall {
            Ok(changes) => Some((derived.overall, changes)),
            Err(NeedsReplay) => self.count_with_history().await?,
        };
        let seasonal = match seasonal {
            Ok(changes) => Some((derived.season, changes)),
            Err(NeedsReplay) => self.count_with_history().await?,
        };
        let Some(((standings, mut overall), (season, seasonal))) = overall.zip(seasonal) else {
            return self.replay().await;
        };
        derived.overall = standings;
        derived.season = season;
        overall.retain(|(number, _)| new.contains(number));
        self.db.add_rating_changes(seat_changes(overall, seasonal, expectations)).await?;
        let is_waiting = derived.overall.wants_history() || derived.season.wants_history();
        let is_sent = is_waiting && self.send_for_refit().await?;
        // A season that is not in the checkpoint would repeat its refits for every reader.
        let is_new_season = derived.season.season() != saved_season;
        if is_due || is_refitted || is_sent || is_new_season {
            self.save_checkpoint(&derived).await?;
        }
        Ok(derived)
    }

    /// The standings of any season or of all time, from its matches alone.
    pub(crate) async fn replay_table(
        &mut self,
        season: Option<usize>,
    ) -> Result<(Standings, tables::Changes)> {
        let records = self.checked_during(self.settings().span(season)).await?;
        let blank = Standings::new(self.settings()).map_err(damaged)?;
        let (standings, changes) =
            self.compute(blank, move |standings, _, _| count(standings, &records)).await;
        Ok((standings, changes.map_err(unexpected)?))
    }

    /// Runs `work` off the async threads, on copies of what it needs of the league.
    pub(crate) fn compute<S: Send + 'static, T: Send + 'static, W>(
        &self,
        mut state: S,
        work: W,
    ) -> impl Future<Output = (S, T)> + use<S, T, W>
    where
        W: FnOnce(&mut S, &Settings, &Yardstick) -> T + Send + 'static,
    {
        let settings = self.settings().clone();
        let rules = self.rules().clone();
        let roster = self.people.shared_roster();
        blocking(move || {
            let result = work(&mut state, &settings, &Yardstick::new(&rules, &roster, &settings));
            (state, result)
        })
    }

    async fn replay(&mut self) -> Result<Derived> {
        let records = self.checked_during(self.settings().span(None)).await?;
        let blank = Derived {
            overall: Standings::new(self.settings()).map_err(damaged)?,
            season: RunningSeason::default(),
            strengths: Strengths::default(),
        };
        let replayed = self.compute(blank, move |derived, settings, yardstick| {
            let ([overall, seasonal], expectations) = derived.advance(settings, yardstick, &records);
            Ok(seat_changes(overall?, seasonal?, expectations))
        });
        let (derived, changes) = replayed.await;
        self.db.clear_rating_changes().await?;
        self.db.add_rating_changes(changes.map_err(unexpected)?).await?;
        self.save_checkpoint(&derived).await?;
        Ok(derived)
    }

    async fn checked_during(&mut self, span: Range<Seconds>) -> Result<Vec<Record>> {
        checked(self.db.matches_during(span).await?)
    }

    async fn counted_after(&mut self, number: MatchNumber) -> Result<Vec<Record>> {
        checked(self.db.matches_after(number).await?)
    }

    /// What was saved, and the number of the last match that it has seen.
    async fn checkpoint(&mut self) -> Result<Option<(Derived, MatchNumber)>> {
        let Some(Checkpoint { state, through }) = self.db.checkpoint(OVERALL).await? else { return Ok(None) };
        let alike = |saved: Option<Checkpoint>| {
            saved.filter(|saved| saved.through == through).map(|saved| saved.state)
        };
        let overall = Standings::from_bytes(&state);
        let strengths =
            alike(self.db.checkpoint(STRENGTHS).await?).and_then(|state| Strengths::from_bytes(&state));
        let season = if self.settings().seasons.is_empty() {
            Some(RunningSeason::default())
        } else {
            alike(self.db.checkpoint(SEASON).await?).and_then(|state| RunningSeason::from_bytes(&state))
        };
        let (Some(overall), Some(strengths), Some(season)) = (overall, strengths, season) else {
            return Ok(None);
        };
        Ok(Some((Derived { overall, season, strengths }, through)))
    }

    async fn save_checkpoint(&mut self, derived: &Derived) -> Result<()> {
        let through = self.db.next_number().await? - 1;
        let states = [
            (OVERALL, derived.overall.to_bytes()),
            (SEASON, derived.season.to_bytes()),
            (STRENGTHS, derived.strengths.to_bytes()),
        ];
        for (name, state) in states {
            self.db.set_checkpoint(name, Checkpoint { state, through }).await?;
        }
        Ok(())
    }
}

/// The matches that count, which must be sound.
fn checked(mut records: Vec<Record>) -> Result<Vec<Record>> {
    records.retain(|record| !record.void);
    records.iter().try_for_each(|record| record.game.check()).map_err(damaged)?;
    Ok(records)
}

fn unexpected(_: NeedsReplay) -> Problem {
    damaged("new standings refused a match")
}
