//! The lab's findings as text, CSV, JSON and pages.

mod data;
mod faults;
mod page;
mod tables;
mod wording;

use evenmatch_lab::{Findings, Plan, Scenario};

pub use self::data::Data;
pub use self::wording::Wording;
use crate::Lang;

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
