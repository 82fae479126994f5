//! Those who come late, and those who leave early.

use super::{Entrant, Event};
use crate::{Game, MatchNumber, PlayerId};

/// Someone who left after a match, and is back on the list if its result is taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// Their entry.
    pub entrant: Entrant,
    /// Where in the list it was.
    pub place: usize,
    /// The match.
    pub after: MatchNumber,
}

impl Entrant {
    /// Whether they come too late for this game, counted from 1.
    pub fn is_late_for(&self, game: usize) -> bool {
        self.late && self.from_game.is_none_or(|first| game < first)
    }
}

impl Event {
    /// The number of the game that is on now, or else comes next, counted from 1.
    pub fn present_game(&self) -> usize {
        self.games().len() + 1
    }

    /// Those on the list who are not still to come.
    pub fn arrived(&self) -> impl Iterator<Item = &Entrant> {
        let game = self.present_game();
        self.entrants.iter().filter(move |entrant| !entrant.is_late_for(game))
    }

    /// Puts a latecomer on the list. They are in no teams until that game, or until they are checked in.
    pub fn expect(&mut self, player: PlayerId, from_game: Option<usize>) {
        self.arrive(player);
        if let Some(entrant) = self.entrant_mut(player) {
            entrant.late = true;
            entrant.from_game = from_game;
        }
    }

    /// A player is here now, even if they were expected later.
    pub fn check_in(&mut self, player: PlayerId) {
        self.arrive(player);
        if let Some(entrant) = self.entrant_mut(player) {
            entrant.late = false;
            entrant.from_game = None;
        }
    }

    /// After a match, takes those off the list whose last game is over. Whoever is in another game finishes it.
    pub(super) fn see_off(&mut self, number: MatchNumber, game: &Game) {
        let played = self.games().len();
        for place in (0..self.entrants.len()).rev() {
            let Entrant { player, leaves_after, .. } = self.entrants[place];
            let is_due = leaves_after.is_some_and(|last| last <= played);
            if is_due && (game.find(player).is_some() || !self.is_in_open_game(player)) {
                let entrant = self.entrants.remove(place);
                self.departures.push(Departure { entrant, place, after: number });
            }
        }
    }

    /// Brings back those who left after a match that no longer counts.
    pub(super) fn call_back(&mut self, number: MatchNumber) {
        let undone: Vec<_> = self.departures.extract_if(.., |departure| departure.after == number).collect();
        for Departure { entrant, place, .. } in undone.into_iter().rev() {
            if !self.has(entrant.player) {
                self.entrants.insert(place.min(self.entrants.len()), entrant);
            }
        }
    }
}
