//! `evenmatch sim`.

use clap::Subcommand;
use evenmatch_report::catalog;
use evenmatch_report::words::Catalog;

use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("sim");

#[derive(Subcommand)]
pub(crate) enum Command {}

pub(crate) fn run(command: Command, _console: &Console) -> Result<(), Failure> {
    match command {}
}
