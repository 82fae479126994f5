//! Standings and strengths, cached so that a new match need not replay the old ones.
//!
//! The cache is a checkpoint. A new match stores only what it did to its own players, and
//! whoever reads the standings replays the few matches since. That is exact for every rating system,
//! whatever state it keeps. Any other change to the matches makes a new checkpoint in its own transaction.

mod checkpoints;
mod refit;
mod replay;
mod tables;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use evenmatch_league::{
    Expected, MatchNumber, NeedsReplay, Record, Seconds, Settings, Standings, Strengths, Yardstick,
};
use evenmatch_words::{Problem, Result};

use self::checkpoints::{Part, Seen};
pub(crate) use self::refit::Refits;
pub(crate) use self::replay::Rehearsal;
use self::tables::{RunningSeason, Table, count, seat_changes};
use crate::session::Session;
use crate::{blocking, damaged};

type Expectations = HashMap<MatchNumber, Expected>;

pub(crate) struct Derived {
    pub(crate) overall: Standings,
    season: RunningSeason,
    pub(crate) strengths: Strengths,
}

impl Derived {
    /// Has each part count the matches that it has not seen. Gives what those did in the table of all time and in
    /// their seasons', and what was expected of them.
    fn advance(
        &mut self,
        settings: &Settings,
        yardstick: &Yardstick,
        records: &[Record],
        seen: Seen,
    ) -> ([tables::Counted; 2], Expectations) {
        let [overall, season, strengths] = Part::ALL.map(|part| seen.unseen(part, records));
        let learn = |record: &Record| (record.number, self.strengths.record(yardstick, &record.game));
        let expectations = strengths.iter().map(learn).collect();
        ([count(&mut self.overall, overall), self.season.count(settings, season)], expectations)
    }

    /// The standings of a season or of all time, if those are among the cached ones.
    pub(crate) fn cached_standings(&self, season: Option<usize>) -> Option<&Standings> {
        season.map_or(Some(&self.overall), |season| self.season.of(season))
    }
}

impl Session {
    /// `None` if the checkpoint is missing, or was saved by a version that computes other numbers.
    pub(crate) async fn cached(&mut self) -> Result<Option<Derived>> {
        let Some((mut derived, seen)) = checkpoints::restore(&mut self.db).await? else { return Ok(None) };
        let since = self.counted_after(seen.by_all()).await?;
        let (counted, _) = derived.advance(self.settings(), &self.yardstick(), &since, seen);
        Ok(counted.iter().all(|changes| changes.is_ok()).then_some(derived))
    }

    /// Brings the caches up to date with the least work that gives what a clean replay would.
    pub(crate) async fn derive(&mut self) -> Result<Derived> {
        let is_stale = std::mem::take(&mut self.is_stale);
        let appended = std::mem::take(&mut self.appended);
        if let Some(rehearsal) = self.take_rehearsal() {
            return self.save_replay(rehearsal).await;
        }
        let saved = if is_stale { None } else { checkpoints::restore(&mut self.db).await? };
        let Some((derived, seen)) = saved else { return self.replay().await };

        let through = seen.by_all();
        let first_new = appended.iter().map(|record| record.number).min();
        let mut since =
            if first_new == Some(through + 1) { Vec::new() } else { self.counted_after(through).await? };
        since.retain(|record| first_new.is_none_or(|first| record.number < first));
        let new: HashSet<_> = appended.iter().map(|record| record.number).collect();
        since.extend(appended);
        let mut to_save = seen.to_save(&since);
        let wants_background = seen.wants_background(&since);
        let saved_season = derived.season.season();
        let advanced = self.compute(derived, move |derived, settings, yardstick| {
            derived.advance(settings, yardstick, &since, seen)
        });
        let (mut derived, ([overall, seasonal], expectations)) = advanced.await;

        // A refit needs one table's history, and leaves the other table and all earlier changes alone.
        to_save.extend(overall.is_err().then_some(Part::Overall));
        to_save.extend(seasonal.is_err().then_some(Part::Season));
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

        let waiting = [
            derived.overall.wants_history().then_some(Part::Overall),
            derived.season.wants_history().then_some(Part::Season),
        ];
        if (wants_background || waiting != [None; 2]) && self.send_for_refit().await? {
            to_save.extend(waiting.into_iter().flatten());
        }
        // A season that is not in the checkpoint would repeat its refits for every reader.
        to_save.extend((derived.season.season() != saved_season).then_some(Part::Season));
        checkpoints::save(&mut self.db, &derived, to_save).await?;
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

    async fn checked_during(&mut self, span: Range<Seconds>) -> Result<Vec<Record>> {
        checked(self.db.matches_during(span).await?)
    }

    async fn counted_after(&mut self, number: MatchNumber) -> Result<Vec<Record>> {
        checked(self.db.matches_after(number).await?)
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
