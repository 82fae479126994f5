//! `evenmatch compare`.

use std::path::PathBuf;

use clap::Args;
use evenmatch_rating::{Rater, System};
use evenmatch_report::rating::{compare, comparison_report};
use evenmatch_report::say;
use itertools::Itertools;

use super::input::{Input, find_player};
use super::{Format, WORDS, system};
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
    format: Format,
    #[command(flatten)]
    input: Input,
}

impl Compare {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let raters = self.raters(console)?;
        let (file, rules) = self.input.read(&self.matches, console)?;
        let replay = self.input.replay(&file, &rules, console)?;
        console.check_output(self.report.as_deref())?;
        let players: Vec<_> =
            self.player.iter().map(|name| find_player(&file, name, console)).try_collect()?;
        let view = compare(&replay, &raters).map_err(|error| console.bad_input(&error))?;
        let is_best = |rater: &Rater| {
            view.systems.first().is_some_and(|best| best.system == rater.settings().system().name())
        };
        if let Some((path, best)) = self.report.zip(raters.into_iter().find(is_best)) {
            let report = comparison_report(&replay, &view, best, &players, console.lang);
            console.save(&path, report.map_err(|error| console.bad_input(&error))?.to_string())?;
            console.note(say!(WORDS, console.lang, "report-written", path = path.display()));
        }
        self.format.print(&view, view.text(console.lang), console)
    }

    fn raters(&self, console: &Console) -> Result<Vec<Rater>, Failure> {
        let named: Vec<_> = self.systems.iter().map(|name| system::parse(name, console)).try_collect()?;
        let systems = if named.is_empty() { System::ALL } else { &named };
        let owned = |setting| {
            let found = system::split_owner(setting).filter(|(owner, _)| systems.contains(owner));
            found.ok_or_else(|| Failure::BadInput(say!(WORDS, console.lang, "whose-setting", setting)))
        };
        let settings: Vec<_> = self.set.iter().map(String::as_str).map(owned).try_collect()?;
        let raters = systems.iter().unique().map(|&system| {
            let own =
                settings.iter().filter(|(owner, _)| *owner == system).map(|(_, assignment)| *assignment);
            system::rater(system, own).map_err(|error| console.bad_input(&error))
        });
        raters.collect()
    }
}
