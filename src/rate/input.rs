//! The options that say how to read a match file, and the reading.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use evenmatch_balance::Rules;
use evenmatch_import::matches::{self, DateOrder, MatchFile, Options};
use evenmatch_import::{name, roster};
use evenmatch_rating::PlayerId;
use evenmatch_report::rating::Replay;
use evenmatch_report::{Localize, say};
use itertools::Itertools;

use super::WORDS;
use crate::balance::rules;
use crate::console::{Console, Failure};

const HEADING: &str = "Match file";
/// How many names a message lists.
const NAMES_LISTED: usize = 10;

#[derive(Args)]
pub(crate) struct SheetArgs {
    /// The order of day, month and year in dates such as 01/02/03
    #[arg(long, value_name = "dmy|mdy|ymd", ignore_case = true, hide_possible_values = true, help_heading = HEADING)]
    dates: Option<Dates>,
    /// Say what a header means, as in winner=Sieger. With nothing after the =, ignore that column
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
    /// Leave out faulty matches instead of stopping
    #[arg(long, help_heading = HEADING)]
    skip_bad: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
    Ymd,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Answer {
    Yes,
    No,
}

impl SheetArgs {
    pub(crate) fn options(&self, console: &Console) -> Result<Options, Failure> {
        let column = |text: &String| {
            Options::column(text)
                .ok_or_else(|| Failure::BadInput(say!(WORDS, console.lang, "not-a-column", text)))
        };
        Ok(Options {
            date_order: self.dates.map(|dates| match dates {
                Dates::Dmy => DateOrder::DayMonthYear,
                Dates::Mdy => DateOrder::MonthDayYear,
                Dates::Ymd => DateOrder::YearMonthDay,
            }),
            columns: self.column.iter().map(column).try_collect()?,
            sheet: self.sheet.clone(),
            lists: self.lists.map(|answer| answer == Answer::Yes),
            sides: self.sides.map(|answer| answer == Answer::Yes),
            skip_bad: self.skip_bad,
        })
    }

    /// Reads a match file, and tells the user what was skipped or assumed.
    pub(crate) fn read(&self, console: &Console, path: &Path, rules: &Rules) -> Result<MatchFile, Failure> {
        let options = self.options(console)?;
        let bytes = console.read(path, matches::MAX_BYTES)?;
        let file = matches::read(&bytes, rules, &options).map_err(|error| console.bad_file(path, &error))?;
        file.notes().iter().for_each(|note| console.note(note.localize(console.lang)));
        Ok(file)
    }
}

/// A match file's options, with the rules and the roster that give its tiers a meaning.
#[derive(Args)]
pub(super) struct Input {
    /// The rule set whose tiers and roles the files use: a name or a TOML file
    #[arg(long = "rules", value_name = "NAME|FILE", default_value = "lol", help_heading = HEADING)]
    game_rules: String,
    /// A roster whose tiers are the first guess at each player
    #[arg(long = "roster", value_name = "FILE", help_heading = HEADING)]
    prior_roster: Option<PathBuf>,
    #[command(flatten)]
    reading: SheetArgs,
}

impl Input {
    pub(super) fn read(&self, path: &Path, console: &Console) -> Result<(MatchFile, Rules), Failure> {
        let rules = rules::load(&self.game_rules, console)?;
        Ok((self.reading.read(console, path, &rules)?, rules))
    }

    pub(super) fn replay<'a>(
        &self,
        file: &'a MatchFile,
        rules: &'a Rules,
        console: &Console,
    ) -> Result<Replay<'a>, Failure> {
        let mut replay = Replay::new(file, rules);
        if let Some(path) = &self.prior_roster {
            let bytes = console.read(path, roster::MAX_BYTES)?;
            let roster = roster::read(&bytes, rules).map_err(|error| console.bad_file(path, &error))?;
            let absent = replay.history.use_roster(&roster, file, rules);
            if !absent.is_empty() {
                let names = absent.iter().take(NAMES_LISTED).join(", ");
                console.note(say!(WORDS, console.lang, "not-in-history", names, count = absent.len()));
            }
        }
        Ok(replay)
    }
}

/// The one player that a typed name means.
pub(super) fn find_player(file: &MatchFile, name: &str, console: &Console) -> Result<PlayerId, Failure> {
    let names = || file.players().iter().map(String::as_str);
    let near = match name::find(name, names())[..] {
        [only] => return Ok(PlayerId(only as u32)),
        [] => name::closest(name, names()).map(str::to_owned),
        ref several => {
            Some(several.iter().take(NAMES_LISTED).map(|&index| &file.players()[index]).join(", "))
        }
    };
    let hint = near.map(|names| say!(WORDS, console.lang, "did-you-mean", names));
    Err(Failure::BadInput(
        [say!(WORDS, console.lang, "no-such-player", name)].into_iter().chain(hint).join(" "),
    ))
}
