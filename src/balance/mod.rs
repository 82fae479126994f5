//! `evenmatch balance`, and the commands beside it that need no league.

pub(crate) mod evaluate;
pub(crate) mod flags;
pub(crate) mod roster;
pub(crate) mod rules;
pub(crate) mod watch;

use std::path::PathBuf;

use clap::Args;
use evenmatch_ops::balance::{RosterBalanceRequest, Teams};
use evenmatch_report::balance::Layout;
use evenmatch_words::{Catalog, catalog};
use itertools::Itertools;

use self::flags::{Format, SteeringFlags};
use self::watch::Watch;
use crate::arguments;
use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("balance");

/// An earlier result is larger than its roster, above all one made with `--top`.
const MAX_EARLIER_BYTES: usize = 50_000_000;

#[derive(Args)]
#[command(after_help = "Examples:
  evenmatch balance roster.csv
  evenmatch balance signup.txt --format chat --lean roles
  evenmatch balance roster.xlsx --save game1.json
  evenmatch balance roster.xlsx --after game1.json --save game2.json")]
pub(crate) struct Balance {
    /// A sheet (CSV, TSV, xlsx), JSON or a chat sign-up; - for standard input
    roster: PathBuf,

    #[command(flatten)]
    columns: roster::RosterColumns,

    /// lol, lol-strict, teammatch, aram, overwatch, valorant, plain, football, another that `rules` lists, or a TOML file [default: lol]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    steering: SteeringFlags,

    /// The JSON of an earlier game tonight. Repeat it for each game, oldest first
    #[arg(long, value_name = "FILE", help_heading = "Next game")]
    after: Vec<PathBuf>,

    /// Also write the result as JSON, for a later --after
    #[arg(long, value_name = "FILE", help_heading = "Next game")]
    save: Option<PathBuf>,

    /// Keep only the Nth split of an earlier run with the same --seed, if that is the one you play
    #[arg(long, value_name = "N", requires = "seed", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Next game")]
    pick: Option<u32>,
}

impl Balance {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let request = RosterBalanceRequest {
            roster: Some(self.columns.read(&self.roster, console)?),
            players: None,
            rules: arguments::rules(self.rules.as_deref(), console)?,
            after: self.after.iter().map(|path| console.read(path, MAX_EARLIER_BYTES)).try_collect()?,
            pick: self.pick.map(|number| number as usize),
            steering: self.steering.steering(self.format),
        };
        console.check_output(self.save.as_deref())?;
        let watch = Watch::new(console.lang);
        let mut search = request.read(&watch.host())?;
        // What was assumed is worth knowing during a long search, and if that is refused.
        console.notes(&std::mem::take(&mut search.notes));
        let teams = search.run();
        watch.finish(console);
        let teams = teams?;
        if let Some(path) = self.save.filter(|_| !teams.outcome.splits().is_empty()) {
            let json = serde_json::to_string(&teams.told(console.lang).view());
            console.save(&path, json.expect("a view has only string keys") + "\n")?;
        }
        print(&teams, self.format, console)
    }
}

/// Prints teams and their notes, and fails if there is no split.
pub(crate) fn print(teams: &Teams, format: Format, console: &Console) -> Result<(), Failure> {
    console.notes(&teams.notes);
    let layout = Layout::new(teams, console.voice());
    match format {
        Format::Text => console.print(layout.text()),
        Format::Chat => console.print(Layout::new(teams, console.lang).chat()),
        Format::Csv => console.print(layout.csv()),
        Format::Json => console.print_json(&teams.told(console.lang).view()),
    }?;
    if matches!(format, Format::Chat | Format::Csv) {
        layout.footer().iter().for_each(|remark| console.note(remark));
    }
    let Some(problem) = teams.no_split() else { return Ok(()) };
    if matches!(format, Format::Csv | Format::Json) {
        console.notes([&problem.text]);
    }
    Err(Failure::NoAnswer)
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
