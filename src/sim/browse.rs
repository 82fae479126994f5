//! The lists of studies and of their settings.

use evenmatch_lab::{Scenario, Shape};
use evenmatch_ops::lab::Wording;
use evenmatch_report::table::{Align, Table};
use evenmatch_words::say;

use super::WORDS;
use crate::console::{Console, Failure};

/// A longer value would push the descriptions off the screen.
const LONGEST_VALUE: usize = 24;

pub(super) fn studies(console: &Console) -> Result<(), Failure> {
    let mut table = Table::new([Align::Left; 2]);
    for name in Scenario::builtin_names() {
        table.row([name.to_owned(), Wording(console.lang).title(name)]);
    }
    console.print(format_args!("{table}\n{}\n", say!(WORDS, console.lang, "how-to-start")))
}

pub(super) fn settings(scenario: &Scenario, console: &Console) -> Result<(), Failure> {
    let mut table = Table::new([Align::Left; 3]);
    for setting in scenario.settings().into_iter().filter(|setting| setting.active) {
        let value = Some(setting.text()).filter(|text| text.len() <= LONGEST_VALUE && !text.contains('\n'));
        let mut about = Wording(console.lang).setting(&setting.key);
        if let Shape::Choice(names) = &setting.shape {
            about = format!("{about} ({})", names.join(", "));
        }
        table.row([setting.key, value.unwrap_or_else(|| "...".to_owned()), about]);
    }
    console.print(table)
}
