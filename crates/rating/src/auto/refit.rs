//! When `auto` refits, and when a refit takes effect.
//!
//! Refitting a long history takes seconds, which whoever records the match should not wait for. So
//! such a refit is worked out from the history up to its beginning, and takes effect a set number of
//! matches later. It can be prepared at any time in between, with the same result.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Auto;
use super::event::Event;
use super::filter::Filter;
use super::fit::History;
use crate::curve::POINTS_PER_LOGIT;
use crate::{Match, Points};

/// With fewer matches than this there is nothing to fit.
pub(super) const FIRST_REFIT: u64 = 8;
/// Each refit comes after this fraction more matches, so all of them cost five times the last.
const REFIT_GROWTH: u64 = 4;
/// While either count is below these, a refit takes two steps: it is cheap, or has far to go.
const YOUNG_MATCHES: u64 = 100;
const YOUNG_SEATS: u64 = 30_000;
/// Refitting ends with this many players, whose derivatives take about 250 MB.
const MAX_FITTED_PLAYERS: usize = 150_000;
/// Up to this many seats a refit takes under 20 ms, and takes effect at once.
const PROMPT_SEATS: u64 = 1200;

/// A refit that has begun and has yet to take effect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Refit {
    /// How many matches it is fitted to.
    matches: u64,
    steps: u32,
    /// It takes effect with this match.
    due: u64,
    progress: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Progress {
    Unprepared,
    NothingBetter,
    /// New knobs, and a filter under them that shadows the one in use.
    Better(Vec<f64>, Box<Filter<f64>>),
}

/// How many matches a refit waits. Recording that many takes longer than preparing it does, and it
/// is over before the next begins.
fn delay(matches: u64, seats: u64) -> u64 {
    if seats <= PROMPT_SEATS { 0 } else { (8 + matches / 32).min(matches / 8) }
}

impl Auto {
    /// Whether a refit takes effect with this match that cannot be prepared for lack of the history.
    #[inline]
    pub(crate) fn needs_history(&self) -> bool {
        if self.history.is_some() {
            return false;
        }
        let next = self.matches + 1;
        match &self.refit {
            Some(refit) => refit.due == next && self.wants_history(),
            None => self.next_refit == Some(next) && delay(next, self.filter.seats) == 0,
        }
    }

    pub(crate) fn refits_next(&self) -> bool {
        self.next_refit == Some(self.matches + 1)
    }

    pub(crate) fn wants_history(&self) -> bool {
        matches!(self.refit, Some(Refit { progress: Progress::Unprepared, .. }))
    }

    /// Takes the history back, unless replaying it gives other beliefs than those held.
    pub(crate) fn recall(&mut self, games: Vec<Match>) -> bool {
        if self.history.is_some() || (self.next_refit.is_none() && !self.wants_history()) {
            return true;
        }
        let events: Vec<_> =
            (0..).zip(games).map(|(earlier, game)| Event::played(Cow::Owned(game), earlier)).collect();
        let mut replayed = Filter::new(self.filter.tuning.clone());
        History { events: &events, priors: &self.priors }.follow(&mut replayed);
        let bytes = |filter| postcard::to_allocvec(filter).ok();
        if events.len() as u64 != self.matches || bytes(&replayed) != bytes(&self.filter) {
            return false;
        }
        self.history = Some(events);
        self.prepare_refit();
        true
    }

    /// Keeps something that the filter in use has just taken in, for every refit to come.
    pub(super) fn remember(&mut self, event: impl Fn() -> Event) {
        if let Some(Refit { progress: Progress::Better(_, shadow), .. }) = &mut self.refit {
            History { events: &[event()], priors: &self.priors }.follow(shadow);
        }
        if let Some(history) = &mut self.history {
            history.push(event());
        }
    }

    /// Follows each match. The delay goes by the seats before it, so that it is known beforehand.
    pub(super) fn refit_if_due(&mut self, earlier_seats: u64) {
        let (matches, seats) = (self.matches, self.filter.seats);
        if seats as f64 > self.settings.fit_seats || self.filter.roster.len() > MAX_FITTED_PLAYERS {
            self.next_refit = None;
        }
        if self.next_refit == Some(matches) {
            self.next_refit = Some(matches + matches / REFIT_GROWTH);
            self.refit = Some(Refit {
                matches,
                steps: if matches < YOUNG_MATCHES || seats < YOUNG_SEATS { 2 } else { 1 },
                due: matches + delay(matches, earlier_seats),
                progress: Progress::Unprepared,
            });
        }
        self.prepare_refit();
        if let Some(refit) = self.refit.take_if(|refit| refit.due == matches) {
            self.adopt(refit.progress);
        }
    }

    fn prepare_refit(&mut self) {
        if let Some(refit @ Refit { progress: Progress::Unprepared, .. }) = &mut self.refit
            && let Some(events) = &self.history
        {
            // Only a recalled history has gone on since the refit began, and that holds only matches.
            let (fitted, since) = events.split_at(events.len() - (self.matches - refit.matches) as usize);
            let history = History { events: fitted, priors: &self.priors };
            // State saved by an earlier version has fewer knobs.
            let mut positions = std::array::from_fn(|knob| self.positions.get(knob).copied().unwrap_or(0.0));
            let better = (0..refit.steps).map_while(|_| history.improve(&mut positions)).last();
            refit.progress = better.map_or(Progress::NothingBetter, |mut shadow| {
                History { events: since, ..history }.follow(&mut shadow);
                Progress::Better(positions.to_vec(), Box::new(shadow))
            });
        }
        if self.next_refit.is_none() {
            self.history = None;
        }
    }

    fn adopt(&mut self, progress: Progress) {
        self.fitted_on = self.matches;
        let Progress::Better(positions, filter) = progress else { return };
        if filter.prior_origin.is_none() {
            self.zero += Points((self.filter.pool - filter.pool) * POINTS_PER_LOGIT);
        }
        self.positions = positions;
        self.filter = *filter;
        self.held.clear();
        self.calibration.refitted(self.matches);
    }
}
