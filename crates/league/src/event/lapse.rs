//! When an event is over, and the games that it leaves waiting for a result.

use itertools::Itertools;

use super::{Event, Fixture};
use crate::{DAY, HOUR, Seconds};

/// An evening that has a result is over once nothing has happened for this long.
pub(super) const IDLE: Seconds = 8 * HOUR;
/// Trial teams from the morning last through the night, and last night's are gone by the next evening.
const IDLE_WITH_TEAMS: Seconds = 18 * HOUR;
/// Just under a week, so that a weekly group does not find the list of an evening that was called off.
const IDLE_AS_A_LIST: Seconds = 6 * DAY;

impl Event {
    /// Whether it has been ended, or has lapsed.
    pub fn is_over(&self, now: Seconds) -> bool {
        self.ended_at.is_some() || now > self.lapses_at()
    }

    /// Whether a game at that time belongs to it.
    pub fn includes(&self, played_at: Seconds) -> bool {
        let span = self.active_at.saturating_sub(IDLE)..=self.lapses_at();
        self.ended_at.is_none() && !self.entrants.is_empty() && span.contains(&played_at)
    }

    fn lapses_at(&self) -> Seconds {
        let idle = if !self.games().is_empty() {
            IDLE
        } else if self.played_at.is_some() || self.offer.is_some() {
            IDLE_WITH_TEAMS
        } else {
            IDLE_AS_A_LIST
        };
        self.active_at.saturating_add(idle)
    }

    /// When its teams were last made or changed, or last played.
    pub fn attended_at(&self) -> Seconds {
        self.played_at.map_or(self.active_at, |played_at| played_at.min(self.active_at))
    }

    /// Whether a result that comes now is that of a game just played, and not one that was forgotten.
    pub fn is_in_play(&self, now: Seconds) -> bool {
        !self.is_over(now) && now.saturating_sub(self.attended_at()) <= IDLE
    }

    /// Notes that something has happened. A change to the list alone leaves the teams their time.
    pub fn touch(&mut self, now: Seconds, teams_changed: bool) {
        if self.offer.is_some() {
            self.played_at = Some(if teams_changed { now } else { self.attended_at() });
        }
        self.active_at = now;
    }

    /// Ends it. Games without a result are dropped, unless it had lapsed and they were waiting already.
    pub fn end(&mut self, now: Seconds) {
        if !self.is_over(now) {
            self.withdraw_offer();
        }
        self.give_way(now);
    }

    /// Ends it for a later one. Its last games can still get a result, or lose one.
    pub fn give_way(&mut self, now: Seconds) {
        self.ended_at.get_or_insert(now);
        if let Some(offer) = &mut self.offer {
            offer.keep_only_chosen();
        }
    }

    /// The tables whose games await a result.
    pub fn open_tables(&self) -> Vec<usize> {
        self.tables().into_iter().positions(|fixture| self.is_open(fixture)).collect()
    }

    pub(super) fn is_open(&self, fixture: &Fixture) -> bool {
        !fixture.is_decided() && !self.dismissed.contains(&fixture.id)
    }

    /// Stops waiting for the result at a table, once the event is over.
    pub fn dismiss(&mut self, table: usize, now: Seconds) {
        self.give_way(now);
        self.dismissed.extend(self.tables().get(table).map(|fixture| fixture.id));
        if self.tables().iter().all(|fixture| self.dismissed.contains(&fixture.id)) {
            self.withdraw_offer();
        }
    }

    /// Takes over the list of an event whose teams were only a trial. Those on it came first.
    pub fn resume(&mut self, trial: &mut Self, now: Seconds) {
        trial.give_way(now);
        trial.withdraw_offer();
        self.entrants.retain(|entrant| !trial.has(entrant.player));
        self.entrants.splice(..0, trial.entrants.drain(..));
        self.lobbies = trial.lobbies;
        self.parties.append(&mut trial.parties);
        self.apart.append(&mut trial.apart);
        for wish in trial.wishes.drain(..) {
            self.add_wish(wish);
        }
        self.newcomers.append(&mut trial.newcomers);
    }
}
