//! The options that say how to read a match file, and which system rates it.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use evenmatch_import::matches::{self, DateOrder};
use evenmatch_import::roster;
use evenmatch_ops::rating::{HistoryInput, SheetOptions, SystemChoice};

use crate::arguments::{self, one_of};
use crate::console::{Console, Failure};

const HEADING: &str = "Match file";

#[derive(Args)]
pub(crate) struct SheetArgs {
    /// The order of day, month and year in dates such as 01/02/03
    #[arg(long, value_name = "dmy|mdy|ymd", value_parser = one_of::<DateOrder, _>(["dmy", "mdy", "ymd"]), ignore_case = true, hide_possible_values = true, help_heading = HEADING)]
    dates: Option<DateOrder>,
    /// Say what a header means, as in winner=Sieger or winner=#3. unused=HEADER ignores a column
    #[arg(long, value_name = "MEANING=HEADER", help_heading = HEADING)]
    column: Vec<String>,
    /// The sheet of a workbook to read
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    sheet: Option<String>,
    /// Whether a side's cell lists several players [default: as the cells suggest]
    #[arg(long, value_name = "yes|no", hide_possible_values = true, help_heading = HEADING)]
    lists: Option<Answer>,
    /// Whether the first side may have an advantage [default: yes for home, blue or white]
    #[arg(long, value_name = "yes|no", hide_possible_values = true, help_heading = HEADING)]
    sides: Option<Answer>,
    /// Whether rows with one match number are one game between teams [default: yes if they have roles]
    #[arg(long, value_name = "yes|no", hide_possible_values = true, help_heading = HEADING)]
    join_rows: Option<Answer>,
    /// Leave out faulty matches instead of stopping
    #[arg(long, help_heading = HEADING)]
    skip_bad: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Answer {
    Yes,
    No,
}

impl From<SheetArgs> for SheetOptions {
    fn from(flags: SheetArgs) -> Self {
        Self {
            dates: flags.dates,
            column: flags.column,
            sheet: flags.sheet,
            lists: flags.lists.map(|answer| answer == Answer::Yes),
            sides: flags.sides.map(|answer| answer == Answer::Yes),
            join_rows: flags.join_rows.map(|answer| answer == Answer::Yes),
            skip_bad: flags.skip_bad,
        }
    }
}

/// A match file's options, with the rules and the roster that give its tiers a meaning.
#[derive(Args)]
pub(super) struct Input {
    /// The rule set whose tiers and roles the files use: a name or a TOML file [default: lol]
    #[arg(long = "rules", value_name = "NAME|FILE", help_heading = HEADING)]
    game_rules: Option<String>,
    /// A roster whose tiers are the first guess at each player
    #[arg(long = "roster", value_name = "FILE", help_heading = HEADING)]
    prior_roster: Option<PathBuf>,
    #[command(flatten)]
    reading: SheetArgs,
}

impl Input {
    pub(super) fn read(self, path: &Path, console: &Console) -> Result<HistoryInput, Failure> {
        Ok(HistoryInput {
            rules: arguments::rules(self.game_rules.as_deref(), console)?,
            matches: console.read(path, matches::MAX_BYTES)?,
            roster: self.prior_roster.map(|path| console.read(&path, roster::MAX_BYTES)).transpose()?,
            sheet: self.reading.into(),
            ..HistoryInput::default()
        })
    }
}

#[derive(Args)]
pub(super) struct SystemArgs {
    /// The rating system: auto, ladder, elo, glicko2 or weng-lin [default: auto]
    #[arg(long = "system", value_name = "NAME")]
    rating_system: Option<String>,
    /// Change a setting, as in k=24 or visible.pull=0.1. `evenmatch systems` lists them
    #[arg(long = "set", value_name = "KEY=VALUE")]
    rating_settings: Vec<String>,
}

impl SystemArgs {
    pub(super) fn choice(self, visible: bool) -> SystemChoice {
        SystemChoice { system: self.rating_system, set: self.rating_settings, visible }
    }
}
