//! `evenmatch forecast`.

use std::path::PathBuf;

use clap::Args;
use evenmatch_ops::rating::{ForecastRequest, Noted, Upcoming};
use evenmatch_report::rating::forecast_text;

use super::input::{Input, SystemArgs};
use crate::arguments::TextOrJson;
use crate::console::{Console, Failure};

#[derive(Args)]
pub(crate) struct Forecast {
    /// The match file: CSV, TSV or xlsx, or - for standard input
    matches: PathBuf,
    /// A team, as in Ash,Birch or Ash=mid,Birch=top. Repeat it for each
    #[arg(long, value_name = "NAMES", required = true)]
    team: Vec<String>,
    /// The first team is at home, moves first or has the blue side
    #[arg(long)]
    first_side: bool,
    #[command(flatten)]
    system: SystemArgs,
    /// How to print the chances
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    input: Input,
}

impl Forecast {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = ForecastRequest {
            history: self.input.read(&self.matches, console)?,
            system: self.system.choice(false),
            upcoming: vec![Upcoming::typed(&self.team, self.first_side.then_some(0))],
        };
        let Noted { view, notes } = request.run()?;
        console.notes(&notes);
        self.format.print(&view, || forecast_text(&view, console.lang), console)
    }
}
