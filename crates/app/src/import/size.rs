//! How much one import may hold. Its memory follows its seats, of which a byte limit says little.

use evenmatch_import::file::FileError;
use evenmatch_ops::Describe;
use evenmatch_store::export::Archive;
use evenmatch_words::{Code, Result};

/// An export has about six JSON objects and lists for a seat, with its share of the rest.
const JSON_PARTS_PER_SEAT: usize = 7;

/// Counts the seats of an import's files against its limit, if it has one.
pub(crate) struct Size {
    limit: Option<usize>,
    seats: usize,
}

impl Size {
    pub(crate) fn new(limit: Option<usize>) -> Self {
        Self { limit, seats: 0 }
    }

    pub(super) fn add(&mut self, seats: usize) -> Result<()> {
        self.seats += seats;
        self.check(self.seats)
    }

    /// Refuses an export that is far too large before it is parsed, which takes many times its bytes.
    pub(crate) fn check_export(&self, json: &[u8]) -> Result<()> {
        let parts = json.iter().filter(|byte| matches!(byte, b'{' | b'[')).count();
        self.check(parts / JSON_PARTS_PER_SEAT)
    }

    pub(crate) fn add_archive(&mut self, archive: &Archive) -> Result<()> {
        let seats = archive.matches.iter().flat_map(|record| record.game.seats()).count();
        self.add(seats.max(archive.players.len()))
    }

    fn check(&self, seats: usize) -> Result<()> {
        let passed = self.limit.filter(|&limit| seats > limit);
        passed.map_or(Ok(()), |limit| Err(FileError::TooManySeats { limit }.problem(Code::TooMany)))
    }
}
