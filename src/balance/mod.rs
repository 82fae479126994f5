//! `evenmatch balance` and `evenmatch rules`.

pub(crate) mod flags;
pub(crate) mod rules;
pub(crate) mod watch;

use std::path::{Path, PathBuf};

use clap::Args;
use evenmatch_balance::{Outcome, PlayedGame, Rules};
use evenmatch_import::earlier;
use evenmatch_import::roster::{self, Vocabulary};
use evenmatch_report::balance::Balanced;
use evenmatch_report::words::Catalog;
use evenmatch_report::{Localize, catalog, say};

use self::flags::{Amendments, Format, SearchFlags};
use self::watch::Watch;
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
    /// A sheet (CSV, TSV, xlsx), a chat sign-up or TeamMatch JSON; - for standard input
    roster: PathBuf,

    /// lol, lol-strict, teammatch, aram, overwatch, valorant, plain, or a TOML file [default: lol]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    amendments: Amendments,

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
        let bytes = console.read(&self.roster, roster::MAX_BYTES)?;
        let usual_rules = || if roster::is_teammatch(&bytes) { "teammatch" } else { "lol" };
        let mut rules = rules::load(self.rules.as_deref().unwrap_or_else(|| usual_rules()), console)?;
        self.search.lean(&mut rules);
        let mut roster =
            roster::read(&bytes, &rules).map_err(|error| console.bad_file(&self.roster, &error))?;
        if self.amendments.each().next().is_some() {
            let vocabulary = Vocabulary::new(&rules);
            self.amendments
                .each()
                .try_for_each(|change| roster.amend(change, &vocabulary))
                .map_err(|error| console.bad_input(&error))?;
        }
        roster.notes().iter().for_each(|note| console.note(note.localize(console.lang)));

        let mut options = self.search.options(self.format);
        options.earlier = self.earlier_games(&rules, console)?;
        console.check_output(self.save.as_deref())?;
        let watch = Watch::new(console.lang);
        options.budget = watch.over(options.budget);
        let lobby = roster.lobby();
        let outcome = evenmatch_balance::balance(&rules, &lobby, &options);
        watch.finish(console);
        let outcome = self.picked(outcome.map_err(|error| console.bad_input(&error))?, console)?;

        let balanced = Balanced {
            rules: &rules,
            lobby: &lobby,
            outcome: &outcome,
            seed: options.seed,
            roster: Some(&roster),
            win_chances: &[],
            lang: console.lang,
        };
        if let Some(path) = self.save.as_ref().filter(|_| !outcome.splits().is_empty()) {
            self.save(path, &balanced, console)?;
        }
        print(&balanced, self.format, console)
    }

    fn earlier_games(&self, rules: &Rules, console: &Console) -> Result<Vec<PlayedGame>, Failure> {
        let mut games = Vec::new();
        for path in &self.after {
            let bytes = console.read(path, MAX_EARLIER_BYTES)?;
            games.extend(earlier::read(&bytes, rules).map_err(|error| console.bad_file(path, &error))?);
        }
        Ok(games)
    }

    fn picked(&self, mut outcome: Outcome, console: &Console) -> Result<Outcome, Failure> {
        if let (Some(number), Outcome::Balanced(solution)) = (self.pick, &mut outcome) {
            let count = solution.splits.len();
            let no_such_split =
                || Failure::BadInput(say!(WORDS, console.lang, "no-such-split", number, count));
            *solution = solution.only(number as usize - 1).ok_or_else(no_such_split)?;
        }
        Ok(outcome)
    }

    fn save(&self, path: &Path, balanced: &Balanced<'_>, console: &Console) -> Result<(), Failure> {
        console
            .save(path, serde_json::to_string(&balanced.view()).expect("a view has only string keys") + "\n")
    }
}

/// Prints an outcome, and fails if it has no split.
pub(crate) fn print(balanced: &Balanced<'_>, format: Format, console: &Console) -> Result<(), Failure> {
    match format {
        Format::Text => console.print(balanced.text()),
        Format::Chat => console.print(balanced.chat()),
        Format::Csv => console.print(balanced.csv()),
        Format::Json => console.print_json(&balanced.view()),
    }?;
    if matches!(format, Format::Chat | Format::Csv) {
        balanced.footer().iter().for_each(|remark| console.note(remark));
    }
    match balanced.outcome {
        Outcome::Balanced(_) => Ok(()),
        Outcome::NoSplit(no_split) => {
            if matches!(format, Format::Csv | Format::Json) {
                console.note(balanced.conflict(&no_split.conflict));
            }
            Err(Failure::NoAnswer)
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
