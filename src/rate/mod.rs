//! The commands that rate a match file, compare systems on it and explain their numbers.

mod compare;
mod explain;
mod forecast;
pub(crate) mod input;
mod ratings;

use clap::{Subcommand, ValueEnum};
use evenmatch_ops::rating::Systems;
use evenmatch_report::rating::systems_text;
use evenmatch_words::{Catalog, catalog};

use crate::arguments::TextOrJson;
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("rate");

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Rate players from a history of matches
    Rate(ratings::Rate),
    /// Show which rating system predicts a history best
    Compare(compare::Compare),
    /// Give the chances in a match that is yet to be played
    Forecast(forecast::Forecast),
    /// Explain one player's change in one match
    Explain(explain::Explain),
    /// Find the gap between visible and hidden rating that points such as "+12, -28" imply
    Gap(explain::Gap),
    /// Print a system's win chance and points by rating gap
    Odds(explain::Odds),
    /// List the rating systems and their settings
    Systems {
        /// How to print the list
        #[arg(long, value_enum, default_value_t)]
        format: TextOrJson,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum TableFormat {
    #[default]
    Text,
    Csv,
    Json,
}

pub(crate) fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::Rate(command) => command.run(console),
        Command::Compare(command) => command.run(console),
        Command::Forecast(command) => command.run(console),
        Command::Explain(command) => command.run(console),
        Command::Gap(command) => command.run(console),
        Command::Odds(command) => command.run(console),
        Command::Systems { format } => {
            let systems = Systems::list();
            format.print(&systems, || systems_text(&systems, console.lang), console)
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
