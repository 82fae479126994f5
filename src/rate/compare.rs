//! `evenmatch compare`.

use std::path::PathBuf;

use clap::Args;
use evenmatch_ops::rating::CompareRequest;
use evenmatch_report::rating::{comparison_report, comparison_text};
use evenmatch_words::say;

use super::WORDS;
use super::input::Input;
use crate::arguments::TextOrJson;
use crate::console::{Console, Failure};

#[derive(Args)]
pub(crate) struct Compare {
    /// The match file: CSV, TSV or xlsx, or - for standard input
    matches: PathBuf,
    /// The systems to compare, with commas between them [default: all]
    #[arg(long = "system", value_name = "NAMES", value_delimiter = ',')]
    systems: Vec<String>,
    /// Change one system's setting, as in elo.k=24
    #[arg(long, value_name = "SYSTEM.KEY=VALUE")]
    set: Vec<String>,
    /// Write a report with charts, as one HTML file
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    /// A player whose history the report charts [default: the best five]
    #[arg(long, value_name = "NAME", requires = "report")]
    player: Vec<String>,
    /// How to print the comparison
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    input: Input,
}

impl Compare {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = CompareRequest {
            history: self.input.read(&self.matches, console)?,
            systems: self.systems,
            set: self.set,
            charted: self.report.is_some().then_some(self.player),
        };
        console.check_output(self.report.as_deref())?;
        let compared = request.run()?;
        console.notes(&compared.replay.notes);
        if let Some((path, report)) = self.report.zip(comparison_report(&compared, console.lang)) {
            console.save(&path, report.to_string())?;
            console.note(say!(WORDS, console.lang, "report-written", path = path.display()));
        }
        self.format.print(&compared.view, || comparison_text(&compared.view, console.lang), console)
    }
}
