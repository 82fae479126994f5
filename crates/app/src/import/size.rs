//! How much one import may hold. Its memory follows its seats and players, of which a byte limit says little.

use evenmatch_import::file::FileError;
use evenmatch_ops::Describe;
use evenmatch_store::export::{self, Archive};
use evenmatch_words::{Code, Problem, Result, text};

use crate::RECORD_WORDS;

/// A player's ratings and strengths take several times the memory of a seat.
const SEATS_PER_PLAYER: usize = 4;
/// No fewer than an export has for a seat, with its share of the rest: objects and lists, and commas.
const JSON_PARTS_PER_SEAT: usize = 7;
const JSON_COMMAS_PER_SEAT: usize = 25;

/// Counts what an import's files hold against its limit of seats, if it has one.
pub(crate) struct Size {
    limit: Option<usize>,
    seats: usize,
    players: usize,
}

impl Size {
    pub(crate) fn new(limit: Option<usize>) -> Self {
        Self { limit, seats: 0, players: 0 }
    }

    pub(super) fn add_seats(&mut self, seats: usize) -> Result<()> {
        self.seats += seats;
        self.check_seats(self.seats)
    }

    pub(super) fn add_players(&mut self, players: usize) -> Result<()> {
        self.players += players;
        match self.limit.map(|seats| seats / SEATS_PER_PLAYER) {
            Some(limit) if self.players > limit => {
                Err(Problem::new(Code::TooMany, text!(RECORD_WORDS, "too-many-to-import", limit)))
            }
            _ => Ok(()),
        }
    }

    /// Counts an export's players, and refuses one that is far too large, before parsing takes many times its bytes.
    pub(crate) fn add_unread_export(&mut self, json: &[u8]) -> Result<()> {
        if self.limit.is_none() {
            return Ok(());
        }
        let count = |wanted: &[u8]| json.iter().filter(|byte| wanted.contains(byte)).count();
        self.check_seats(count(b"{[") / JSON_PARTS_PER_SEAT)?;
        self.check_seats(count(b",") / JSON_COMMAS_PER_SEAT)?;
        self.add_players(export::count_players(json))
    }

    pub(crate) fn add_matches_of(&mut self, archive: &Archive) -> Result<()> {
        self.add_seats(archive.matches.iter().flat_map(|record| record.game.seats()).count())
    }

    fn check_seats(&self, seats: usize) -> Result<()> {
        let passed = self.limit.filter(|&limit| seats > limit);
        passed.map_or(Ok(()), |limit| Err(FileError::TooManySeats { limit }.problem(Code::TooMany)))
    }
}
