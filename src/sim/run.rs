//! The arguments of `evenmatch sim`, and a run from start to finish.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use evenmatch_import::matches;
use evenmatch_lab::{Cost, Scenario};
use evenmatch_ops::lab::{Data, ScenarioChoice, SimulateRequest, Study};
use evenmatch_words::say;
use itertools::Itertools;

use super::progress::Progress;
use super::{WORDS, browse};
use crate::arguments::{MAX_TOML_BYTES, looks_like_file};
use crate::console::{Console, Failure};

/// In seconds.
pub(crate) const WORK_LIMIT: u32 = 1800;
/// In megabytes.
pub(crate) const MEMORY_LIMIT: u32 = 900;

#[derive(Args)]
pub(crate) struct Sim {
    /// A built-in study or a TOML file. Several are set side by side [default: list the studies]
    #[arg(value_name = "NAME|FILE.toml")]
    scenarios: Vec<String>,
    /// Change a setting, such as tax=12 or cuts=[500]
    #[arg(long, value_name = "KEY=VALUE", requires = "scenarios")]
    set: Vec<String>,
    /// Run once for each value of a setting: a list (tax=0,7,20) or a range (tax=0..20:2). Give two for a grid
    #[arg(long, value_name = "KEY=VALUES", requires = "scenarios")]
    sweep: Vec<String>,
    /// Your own data: a histogram (rating, players) or a match file for `calibrate`, or a match file for `league`
    #[arg(long, value_name = "FILE", requires = "scenarios")]
    observed: Option<PathBuf>,
    /// How many times to run each case, for confidence intervals [default: the scenario's]
    #[arg(long, value_name = "N")]
    replicates: Option<u32>,
    /// The seed of the random numbers [default: the scenario's, or 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads to use. The result is the same with any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Refuse work that is estimated to need more processor time than this
    #[arg(long, value_name = "SECONDS", default_value_t = WORK_LIMIT)]
    work_limit: u32,
    /// Refuse work that is estimated to need more memory than this
    #[arg(long, value_name = "MB", default_value_t = MEMORY_LIMIT)]
    memory_limit: u32,
    /// Write the answer, charts and scenario to one HTML file
    #[arg(long, value_name = "OUT.html", requires = "scenarios")]
    report: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print the scenario as TOML, to start your own from, and run nothing
    #[arg(long, requires = "scenarios", conflicts_with_all = ["settings", "report"])]
    print: bool,
    /// List the scenario's settings, and run nothing
    #[arg(long, requires = "scenarios", conflicts_with = "report")]
    settings: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

impl Sim {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        if self.scenarios.is_empty() {
            return browse::studies(console);
        }
        let request = SimulateRequest {
            set: self.changes(console)?,
            scenarios: self.scenarios.iter().map(|word| scenario(word, console)).try_collect()?,
            observed: self
                .observed
                .as_ref()
                .map(|path| console.read(path, matches::MAX_BYTES))
                .transpose()?,
            charts: self.report.is_some(),
        };
        let is_unchanged = request.set.is_empty() && request.observed.is_none();
        let study = request.read(limit(self.work_limit, self.memory_limit))?;
        console.notes(&study.notes);
        match study.scenarios.as_slice() {
            [one] if self.settings => browse::settings(one, console),
            [one] if self.print => match Scenario::builtin_toml(&self.scenarios[0]) {
                Ok(commented) if is_unchanged => console.print(commented),
                _ => console.print(one.to_toml()),
            },
            _ if self.settings || self.print => Err(Failure::BadInput(say!(WORDS, console.lang, "only-one"))),
            _ => self.simulate(&study, console),
        }
    }

    /// What the flags change in each scenario, as keys and values.
    fn changes(&self, console: &Console) -> Result<Vec<(String, String)>, Failure> {
        let sets = self.set.iter().map(|text| ("", text));
        let pairs = sets.chain(self.sweep.iter().map(|text| ("sweep.", text))).map(|(prefix, text)| {
            let pair =
                text.split_once('=').map(|(key, value)| (format!("{prefix}{}", key.trim()), value.into()));
            pair.ok_or_else(|| Failure::BadInput(say!(WORDS, console.lang, "not-a-pair", text)))
        });
        let counts = [("replicates", self.replicates.map(u64::from)), ("seed", self.seed)];
        let counts =
            counts.into_iter().filter_map(|(key, count)| Some(Ok((key.to_owned(), count?.to_string()))));
        pairs.chain(counts).collect()
    }

    fn simulate(&self, study: &Study, console: &Console) -> Result<(), Failure> {
        if let Some(threads) = self.threads {
            // Failing that, the work runs on the usual pool, with the same result.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        }
        show(study, self.format, self.report.as_deref(), console)
    }
}

pub(crate) fn limit(seconds: u32, megabytes: u32) -> Cost {
    Cost { seconds: seconds.into(), bytes: f64::from(megabytes) * 1e6 }
}

/// Runs a study, prints its findings and saves any report.
pub(crate) fn show(
    study: &Study,
    format: Format,
    report: Option<&Path>,
    console: &Console,
) -> Result<(), Failure> {
    console.check_output(report)?;
    let progress = Progress::start();
    let findings = study.run(&|share| progress.show(share));
    drop(progress);
    let Study { scenarios, plan, .. } = study;
    let study = evenmatch_report::lab::Study { scenarios, plan, findings: &findings, lang: console.lang };
    // A report that cannot be saved must not cost the result too.
    let saved = report.map(|path| console.save(path, study.report().to_string()).map(|()| path));
    let printed = match format {
        Format::Text => console.print(study.text()),
        Format::Csv => console.print(evenmatch_report::lab::csv(&findings)),
        Format::Json => console.print_json(&Data(&findings)),
    };
    if let Some(path) = saved.transpose()? {
        console.note(say!(WORDS, console.lang, "report-written", path = path.display()));
    }
    printed
}

/// A study by its name, or a scenario from a file.
fn scenario(word: &str, console: &Console) -> Result<ScenarioChoice, Failure> {
    if Scenario::builtin_toml(word).is_err() && looks_like_file(word) {
        return Ok(ScenarioChoice::Toml(console.read(Path::new(word), MAX_TOML_BYTES)?));
    }
    Ok(ScenarioChoice::Name(word.to_owned()))
}
