//! `evenmatch evaluate`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use evenmatch_balance::Lean;
use evenmatch_ops::balance::{NamedSeat, Seating};
use evenmatch_report::balance::Layout;

use super::flags::{Format, LEANS};
use crate::arguments::{self, TeamFlags, one_of};
use crate::console::{Console, Failure};

#[derive(Args)]
#[command(group = ArgGroup::new("teams").args(["blue", "team"]).required(true))]
pub(crate) struct Evaluate {
    /// A sheet (CSV, TSV, xlsx), JSON or a chat sign-up; - for standard input
    roster: PathBuf,
    #[command(flatten)]
    columns: super::roster::RosterColumns,
    #[command(flatten)]
    seats: TeamFlags,
    /// A built-in rule set or a TOML file [default: lol]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Put first the closest totals, the closest lanes or main roles
    #[arg(long, value_name = "TOWARD", value_parser = one_of::<Lean, _>(LEANS), ignore_case = true)]
    lean: Option<Lean>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

impl Evaluate {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = Seating {
            roster: Some(self.columns.read(&self.roster, console)?),
            players: Vec::new(),
            rules: arguments::rules(self.rules.as_deref(), console)?,
            lean: self.lean,
            teams: self
                .seats
                .teams(|name, role| NamedSeat { name: name.to_owned(), role })
                .unwrap_or_default(),
        };
        let teams = request.run()?;
        console.notes(&teams.notes);
        // Nothing was searched, so there is no seed or proof to print.
        let layout = Layout::new(&teams, console.lang);
        match self.format {
            Format::Text => console.print(layout.first_split()),
            Format::Chat => console.print(layout.chat()),
            Format::Csv => console.print(layout.csv()),
            Format::Json => console.print_json(&teams.told(console.lang).view()),
        }
    }
}
