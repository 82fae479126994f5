//! The commands that rate a match file, compare systems on it and explain their numbers.

mod compare;
mod explain;
pub(crate) mod input;
mod ratings;
mod system;

use clap::{Subcommand, ValueEnum};
use evenmatch_report::catalog;
use evenmatch_report::rating::settings_text;
use evenmatch_report::words::Catalog;

use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("rate");

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Rate players from a history of matches
    Rate(ratings::Rate),
    /// Show which rating system predicts a history best
    Compare(compare::Compare),
    /// Explain one player's change in one match
    Explain(explain::Explain),
    /// Find the gap between visible and hidden rating that points such as "+12, -28" imply
    Gap(explain::Gap),
    /// Print a system's win chance and points by rating gap
    Odds(explain::Odds),
    /// List the rating systems and their settings
    Systems,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum TableFormat {
    #[default]
    Text,
    Csv,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

impl Format {
    fn print(self, view: &impl serde::Serialize, text: String, console: &Console) -> Result<(), Failure> {
        match self {
            Self::Text => console.print(text),
            Self::Json => console.print_json(view),
        }
    }
}

pub(crate) fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::Rate(command) => command.run(console),
        Command::Compare(command) => command.run(console),
        Command::Explain(command) => command.run(console),
        Command::Gap(command) => command.run(console),
        Command::Odds(command) => command.run(console),
        Command::Systems => console.print(settings_text(console.lang)),
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
