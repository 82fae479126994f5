//! Who won a series. It is read from the matches as they now stand, so it follows every later change to them.

use std::cmp::Ordering;

use crate::{Fixture, Game, MatchNumber, Outcome, PlayerId, Record, Seconds, Team};

/// The most games that a series can be over.
pub const LONGEST_SERIES: u8 = 15;

/// A series that has been played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesResult {
    /// The most games that it could have had.
    pub best_of: u8,
    /// Its matches.
    pub matches: Vec<MatchNumber>,
    /// The games that each team won, the better team first.
    pub wins: [usize; 2],
    /// Everyone who played for each team, substitutes included.
    pub teams: [Vec<PlayerId>; 2],
    /// When its last game was played.
    pub ended_at: Seconds,
}

/// Whether a series needs no more games.
pub(crate) fn is_decided(best_of: u8, played: usize, wins: [usize; 2]) -> bool {
    let length = usize::from(best_of);
    played >= length || wins.iter().any(|wins| 2 * wins > length)
}

impl SeriesResult {
    /// `None` for a single game, and for a series that is still open or was given up.
    pub fn of(fixture: &Fixture, records: &[Record]) -> Option<Self> {
        let games: Vec<_> = fixture.games.iter().map(|game| game.number).collect();
        Self::of_matches(fixture.best_of, &games, &fixture.voided, records)
    }

    pub(crate) fn of_matches(
        best_of: u8,
        games: &[MatchNumber],
        voided: &[MatchNumber],
        records: &[Record],
    ) -> Option<Self> {
        let counted = |number| records.iter().find(|record| record.number == number && !record.void);
        let mut series = Self {
            best_of,
            matches: Vec::new(),
            wins: [0; 2],
            teams: Default::default(),
            ended_at: Seconds::MIN,
        };
        for record in games.iter().filter_map(|&number| counted(number)) {
            series.add(record);
        }
        // A restored match has its place back, unless another was recorded in its stead.
        for record in voided.iter().filter_map(|&number| counted(number)) {
            if !series.is_decided() {
                series.add(record);
            }
        }
        if series.wins[0] < series.wins[1] {
            series.wins.reverse();
            series.teams.reverse();
        }
        (series.best_of > 1 && series.is_decided()).then_some(series)
    }

    /// How it ended for someone, if they played in it.
    pub fn outcome_for(&self, player: PlayerId) -> Option<Outcome> {
        let team = self.teams.iter().position(|team| team.contains(&player))?;
        Some(match self.wins[team].cmp(&self.wins[1 - team]) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        })
    }

    fn is_decided(&self) -> bool {
        is_decided(self.best_of, self.matches.len(), self.wins)
    }

    fn add(&mut self, Record { number, game, .. }: &Record) {
        let Some(sides) = self.sides_in(game) else { return };
        for (team, side) in sides.into_iter().enumerate() {
            self.wins[team] += usize::from(game.outcomes()[side] == Outcome::Win);
            for player in game.teams[side].players() {
                // Someone who changed teams belongs to their last.
                self.teams.iter_mut().for_each(|players| players.retain(|&other| other != player));
                self.teams[team].push(player);
            }
        }
        self.matches.push(*number);
        self.ended_at = self.ended_at.max(game.played_at);
    }

    /// The side that each team had in a game, told by where most of its players sat.
    fn sides_in(&self, game: &Game) -> Option<[usize; 2]> {
        let [blue, red] = &game.teams[..] else { return None };
        let shared = |team: usize, side: &Team| {
            side.seats.iter().filter(|seat| self.teams[team].contains(&seat.player)).count()
        };
        let has_swapped = shared(0, red) + shared(1, blue) > shared(0, blue) + shared(1, red);
        Some(if has_swapped { [1, 0] } else { [0, 1] })
    }
}
