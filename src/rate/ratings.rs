//! `evenmatch rate`.

use std::path::{Path, PathBuf};

use clap::Args;
use evenmatch_report::rating::{rate, write_predictions};
use evenmatch_report::say;

use super::input::Input;
use super::system::SystemArgs;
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
        let rater = self.system.rater(self.visible, console)?;
        if self.predictions.as_deref() == Some(Path::new("-")) {
            return Err(Failure::BadInput(say!(WORDS, console.lang, "one-output")));
        }
        let (file, rules) = self.input.read(&self.matches, console)?;
        let replay = self.input.replay(&file, &rules, console)?;
        console.check_output(self.predictions.as_deref())?;
        let mut forecasts = self.predictions.as_ref().map(|_| Vec::new());
        let view = rate(&replay, rater, forecasts.as_mut()).map_err(|error| console.bad_input(&error))?;
        if let Some((path, forecasts)) = self.predictions.zip(forecasts) {
            console.save_with(&path, |out| write_predictions(&replay, &forecasts, out))?;
        }
        match self.format {
            TableFormat::Text => console.print(view.text(
                &replay,
                self.top.map_or(usize::MAX, |top| top as usize),
                console.lang,
            )),
            TableFormat::Csv => console.print(view.csv()),
            TableFormat::Json => console.print_json(&view),
        }
    }
}
