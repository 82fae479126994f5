//! `evenmatch sim`.

mod browse;
mod progress;
pub(crate) mod run;

use clap::Subcommand;
use evenmatch_words::{Catalog, catalog};

use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("sim");

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Try a ranking design or a city's economy in simulation
    #[command(after_help = "Examples:
  evenmatch sim                                  List the built-in studies
  evenmatch sim hidden-mmr --set start_gap=150
  evenmatch sim walls --sweep parties.share=0,0.3 --sweep queue.widen=1,4
  evenmatch sim calibrate --observed ratings.csv
  evenmatch sim city --set tax=12 --report city.html
  evenmatch sim city --sweep tax=0..20:2 --replicates 50
  evenmatch sim city --print > mine.toml         Start a scenario of your own
  evenmatch sim city mine.toml                   Set two side by side")]
    Sim(Box<run::Sim>),
}

pub(crate) fn run(Command::Sim(command): Command, console: &Console) -> Result<(), Failure> {
    command.run(console)
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
