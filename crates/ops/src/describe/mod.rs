//! The engines' and readers' faults and notes, as messages with arguments and remedies.

mod balance;
mod file;
mod lab;
mod matches;
mod prices;
mod riot;
mod roster;

use evenmatch_words::{Code, Problem, Text};

pub(crate) use self::file::ask_columns;
pub(crate) use self::matches::WORDS as MATCH_WORDS;

/// Something from a lower floor that a user may have to be told.
pub trait Describe {
    /// What to tell them.
    fn describe(&self) -> Text;

    /// The same as the reason for a refusal.
    fn problem(&self, code: Code) -> Problem {
        Problem::new(code, self.describe())
    }
}
