//! The dates of a table's rows, which can be read only once all of them are known.

use jiff::civil::{DateTime, Time};

use super::Problem;
use super::date::{DateOrder, Readings};

/// A row's date, to be looked up once the order of day and month is known.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Stamp {
    pub(super) date: Option<u32>,
    pub(super) clock: Option<Time>,
}

impl Stamp {
    pub(super) fn has_date(&self) -> bool {
        self.date.is_some()
    }

    /// Fills what is missing from the row above.
    pub(super) fn or(self, above: Self) -> Self {
        if self.has_date() { self } else { Self { date: above.date, clock: self.clock.or(above.clock) } }
    }
}

/// The dates of one table. A run of equal ones is kept once.
#[derive(Default)]
pub(super) struct Dates {
    pub(super) readings: Vec<Readings>,
    pub(super) sources: Vec<(usize, String)>,
}

pub(super) struct Calendar(pub(super) Dates, pub(super) DateOrder);

impl Calendar {
    pub(super) fn when(&self, stamp: Stamp) -> Result<Option<DateTime>, Problem> {
        let Some(index) = stamp.date.map(|index| index as usize) else { return Ok(None) };
        let when = self.0.readings[index]
            .get(self.1)
            .ok_or_else(|| Problem::BadDate { text: self.0.sources[index].1.clone() })?;
        Ok(Some(
            stamp
                .clock
                .filter(|_| when.time() == Time::midnight())
                .map_or(when, |clock| when.date().to_datetime(clock)),
        ))
    }
}
