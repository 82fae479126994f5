//! Running a study.

mod data;
mod form;
mod group;
mod observed;
mod wording;

use evenmatch_import::file;
use evenmatch_lab::{Cost, Findings, Plan, Scenario, ScenarioError};
use evenmatch_words::{Code, Problem, Result, Text, problem, text};

pub use self::data::Data;
pub use self::form::{Form, Studies, StudyName};
pub use self::group::GroupStudy;
pub use self::wording::{WORDS, Wording, number};
use crate::{Describe, Document};

const MAX_CHANGES: usize = 200;

/// A scenario, as a request names it.
pub enum ScenarioChoice {
    /// A built-in study.
    Name(String),
    /// Someone's own. The file's name labels it beside others.
    Toml(Document),
}

/// One scenario or several side by side, with changes.
pub struct SimulateRequest {
    /// At least one.
    pub scenarios: Vec<ScenarioChoice>,
    /// Keys and values for each. `sweep.KEY` sweeps a setting, two of them make a grid, and an empty `sweep` ends the sweep.
    pub set: Vec<(String, String)>,
    /// What a calibration fits, a histogram or a match file; or the match file of a study of a league.
    pub observed: Option<Document>,
    /// Whether the findings should have figures and maps.
    pub charts: bool,
}

/// Scenarios that have been checked, and are ready to run.
pub struct Study {
    /// What was asked for. There is at least one.
    pub scenarios: Vec<Scenario>,
    /// How it will be run.
    pub plan: Plan,
    /// What was assumed, the settings that have no effect, and the variants that do not differ.
    pub notes: Vec<Text>,
}

impl SimulateRequest {
    /// Reads and checks everything, and refuses more work than `limit`.
    pub fn read(mut self, limit: Cost) -> Result<Study> {
        if self.set.len().max(self.scenarios.len()) > MAX_CHANGES {
            return Err(problem!(TooMany, limit = MAX_CHANGES));
        }
        // Setting a value ends its sweep, so the sweep comes last.
        self.set.sort_by_key(|(key, _)| key.starts_with("sweep."));
        let swept = self.set.iter().filter_map(|(key, _)| key.strip_prefix("sweep."));
        let overridden = swept.filter(|&swept| self.set.iter().any(|(key, _)| key == swept));
        let mut notes: Vec<_> = overridden.map(|key| text!(WORDS, "set-and-swept", key)).collect();
        let scenarios = self.scenarios.iter().map(|choice| self.scenario(choice, &mut notes));
        let scenarios = scenarios.collect::<Result<Vec<_>>>()?;
        let plan = Plan::new(&scenarios, limit).map_err(bad)?.with_charts(self.charts);
        notes.extend(plan.notes().iter().map(|note| Text::translated(|lang| Wording(lang).say(note))));
        for names in scenarios.iter().flat_map(Scenario::alike_variants) {
            notes.push(text!(WORDS, "alike-variants", names = names.join(", ")));
        }
        Ok(Study { scenarios, plan, notes })
    }

    fn scenario(&self, choice: &ScenarioChoice, notes: &mut Vec<Text>) -> Result<Scenario> {
        let mut scenario = match choice {
            ScenarioChoice::Name(name) => Scenario::builtin(name).map_err(bad)?,
            ScenarioChoice::Toml(toml) => Scenario::from_toml(&toml.name, &file::decode(&toml.bytes))
                .map_err(|fault| toml.problem(Code::BadScenario, &fault))?,
        };
        // The first sweep takes the place of the scenario's own, and the next crosses it.
        let mut is_swept = false;
        for (key, value) in &self.set {
            match key.strip_prefix("sweep.") {
                Some(crossed) if is_swept => scenario.cross(crossed, value).map_err(bad)?,
                swept => {
                    is_swept = swept.is_some();
                    scenario.set(key, value).map_err(bad)?;
                }
            }
        }
        let Some(observed) = &self.observed else { return Ok(scenario) };
        let settings = match scenario.kind() {
            "calibration" => observed::settings(observed, &scenario, notes)?,
            group::KIND => GroupStudy::of_file(observed, notes)?.settings(notes)?,
            _ => return Err(problem!(NotACalibration)),
        };
        for (key, value) in settings {
            if self.set.iter().all(|(stated, _)| stated != key) {
                scenario.set(key, &value).map_err(bad)?;
            }
        }
        Ok(scenario)
    }
}

impl Study {
    /// Runs it. `progress` hears what share of the work is done, from any thread.
    pub fn run(&self, progress: &(dyn Fn(f64) + Sync)) -> Findings {
        self.plan.run(progress)
    }
}

fn bad(fault: ScenarioError) -> Problem {
    fault.problem(Code::BadScenario)
}
