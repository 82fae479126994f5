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
    /// Their texts, end to end.
    texts: String,
    /// The line of each, and where its text ends.
    sources: Vec<(u32, u32)>,
}

impl Dates {
    /// The number of the date that a line has.
    pub(super) fn add(&mut self, line: usize, text: &str) -> Result<u32, Problem> {
        if self.sources.len().checked_sub(1).is_none_or(|last| self.source(last).1 != text) {
            self.readings.push(Readings::parse(text)?);
            self.texts.push_str(text);
            self.sources.push((line as u32, self.texts.len() as u32));
        }
        Ok(self.sources.len() as u32 - 1)
    }

    /// A date's line and text.
    pub(super) fn source(&self, index: usize) -> (usize, &str) {
        let start = index.checked_sub(1).map_or(0, |before| self.sources[before].1);
        let (line, end) = self.sources[index];
        (line as usize, &self.texts[start as usize..end as usize])
    }
}

pub(super) struct Calendar(pub(super) Dates, pub(super) DateOrder);

impl Calendar {
    pub(super) fn when(&self, stamp: Stamp) -> Result<Option<DateTime>, Problem> {
        let Some(index) = stamp.date.map(|index| index as usize) else { return Ok(None) };
        let when = self.0.readings[index]
            .get(self.1)
            .ok_or_else(|| Problem::BadDate { text: self.0.source(index).1.to_owned() })?;
        Ok(Some(
            stamp
                .clock
                .filter(|_| when.time() == Time::midnight())
                .map_or(when, |clock| when.date().to_datetime(clock)),
        ))
    }
}
