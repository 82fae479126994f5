//! The lab's findings as text, CSV and pages.

mod csv;
mod page;
mod tables;

use evenmatch_lab::{Findings, Plan, Scenario};
use evenmatch_ops::lab::Wording;
use evenmatch_words::Lang;

pub use self::csv::csv;

/// Findings, with what led to them.
#[derive(Clone, Copy)]
pub struct Study<'a> {
    /// What was asked for. There is at least one.
    pub scenarios: &'a [Scenario],
    /// How it was run.
    pub plan: &'a Plan,
    /// What was found.
    pub findings: &'a Findings,
    /// The reader's language.
    pub lang: Lang,
}

impl Study<'_> {
    fn wording(&self) -> Wording {
        Wording(self.lang)
    }
}
