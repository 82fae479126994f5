//! `evenmatch explain`, `gap` and `odds`.

use std::path::PathBuf;

use clap::Args;
use evenmatch_ops::rating::{ExplainRequest, GapRequest, Noted, OddsRequest};
use evenmatch_report::rating::{explanation_text, gap_text, odds_csv, odds_text};

use super::TableFormat;
use super::input::{Input, SystemArgs};
use crate::arguments::TextOrJson;
use crate::console::{Console, Failure};

#[derive(Args)]
pub(crate) struct Explain {
    /// The match file: CSV, TSV or xlsx, or - for standard input
    matches: PathBuf,
    /// The player's name
    player: String,
    /// The file's label for the match, or else its row below the header [default: their last]
    #[arg(long = "match", value_name = "LABEL")]
    label: Option<String>,
    #[command(flatten)]
    system: SystemArgs,
    /// Keep visible points, like a game's league points, on top of the ratings
    #[arg(long)]
    visible: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    input: Input,
}

impl Explain {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = ExplainRequest {
            history: self.input.read(&self.matches, console)?,
            system: self.system.choice(self.visible),
            player: self.player,
            label: self.label,
        };
        let Noted { view, notes } = request.run()?;
        console.notes(&notes);
        self.format.print(&view, || explanation_text(&view, console.lang), console)
    }
}

#[derive(Args)]
pub(crate) struct Gap {
    /// What a win gives and what a loss takes, such as +12 -28
    #[arg(required = true, num_args = 1..=2, allow_negative_numbers = true)]
    points: Vec<String>,
    /// Change a setting of visible points, as in base=25
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

impl Gap {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let view = GapRequest { points: self.points.join(" "), set: self.set }.run()?;
        self.format.print(&view, || gap_text(&view, console.voice()), console)?;
        if view.consistent { Ok(()) } else { Err(Failure::NoAnswer) }
    }
}

#[derive(Args)]
pub(crate) struct Odds {
    /// A match file for the system to learn from first
    matches: Option<PathBuf>,
    #[command(flatten)]
    system: SystemArgs,
    /// The gaps to list, with commas between them [default: eleven, from -400 to 400]
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    gaps: Vec<f64>,
    /// Both players' uncertainty [default: the file's median, or a newcomer's]
    #[arg(long, value_name = "POINTS")]
    uncertainty: Option<f64>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
    #[command(flatten)]
    input: Input,
}

impl Odds {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = OddsRequest {
            history: self.matches.map(|path| self.input.read(&path, console)).transpose()?,
            system: self.system.choice(false),
            gaps: self.gaps,
            uncertainty: self.uncertainty,
        };
        let Noted { view, notes } = request.run()?;
        console.notes(&notes);
        match self.format {
            TableFormat::Text => console.print(odds_text(&view, console.lang)),
            TableFormat::Csv => console.print(odds_csv(&view)),
            TableFormat::Json => console.print_json(&view),
        }
    }
}
