//! `evenmatch rate`.

use std::path::{Path, PathBuf};

use clap::Args;
use evenmatch_ops::rating::RateRequest;
use evenmatch_report::rating::{ratings_csv, ratings_text, write_predictions};
use evenmatch_words::say;

use super::input::{Input, SystemArgs};
use super::{TableFormat, WORDS};
use crate::console::{Console, Failure};

#[derive(Args)]
pub(crate) struct Rate {
    /// The match file: CSV, TSV or xlsx, or - for standard input
    matches: PathBuf,
    #[command(flatten)]
    system: SystemArgs,
    /// Keep visible points, like a game's league points, on top of the ratings
    #[arg(long)]
    visible: bool,
    /// Write the forecast made before each match to a CSV file
    #[arg(long, value_name = "OUT.csv")]
    predictions: Option<PathBuf>,
    /// In text, show only the best N players
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// How to print the ratings
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    input: Input,
}

impl Rate {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        if self.predictions.as_deref() == Some(Path::new("-")) {
            return Err(Failure::BadInput(say!(WORDS, console.lang, "one-output")));
        }
        let request = RateRequest {
            history: self.input.read(&self.matches, console)?,
            system: self.system.choice(self.visible),
            predictions: self.predictions.is_some(),
        };
        console.check_output(self.predictions.as_deref())?;
        let rated = request.run()?;
        console.notes(&rated.replay.notes);
        if let Some(path) = self.predictions {
            console.save_with(&path, |out| write_predictions(&rated, out))?;
        }
        let top = self.top.map_or(usize::MAX, |top| top as usize);
        match self.format {
            TableFormat::Text => console.print(ratings_text(&rated.view, &rated.replay, top, console.lang)),
            TableFormat::Csv => console.print(ratings_csv(&rated.view)),
            TableFormat::Json => console.print_json(&rated.view),
        }
    }
}
