//! The lab's studies: a form for each, and its findings.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use evenmatch_lab::{Cost, Fault, Plan, Scenario, Setting, Shape, Text};
use evenmatch_report::lab::{Data, Study, Wording};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::failure::{Answer, Failure, Language};

const LIMIT: Cost = Cost { seconds: 60.0, bytes: 5e8 };
const MAX_CHANGES: usize = 200;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_studies)).routes(routes!(describe_scenario)).routes(routes!(run_study))
}

#[derive(Serialize, ToSchema)]
struct Studies {
    studies: Vec<StudyName>,
}

#[derive(Serialize, ToSchema)]
struct StudyName {
    name: &'static str,
    /// The question that it answers.
    title: String,
}

/// List the built-in studies
#[utoipa::path(get, path = "/lab/studies", responses((status = OK, body = Studies)))]
async fn list_studies(Language(lang): Language) -> Json<Studies> {
    let studies = Scenario::builtin_names().map(|name| StudyName { name, title: Wording(lang).title(name) });
    Json(Studies { studies: studies.collect() })
}

/// A built-in study, with changes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StudyRequest {
    study: String,
    /// Values as `--set` takes them. `sweep.KEY` sweeps a setting, and an empty `sweep` ends the sweep.
    #[serde(default)]
    set: BTreeMap<String, serde_json::Value>,
}

impl StudyRequest {
    fn scenario(&self) -> Result<Scenario, Failure> {
        if self.set.len() > MAX_CHANGES {
            return Err(Failure::quoting("too-many", MAX_CHANGES));
        }
        let mut scenario = Scenario::builtin(&self.study).map_err(bad)?;
        // Setting a value ends its sweep, so the sweep comes last.
        let (sweeps, values): (Vec<_>, Vec<_>) =
            self.set.iter().partition(|(key, _)| key.starts_with("sweep"));
        if sweeps.len() > 1 {
            return Err(bad(Fault::BadSweep.into()));
        }
        for (key, value) in values.into_iter().chain(sweeps) {
            scenario.set(key, value.as_str().unwrap_or(&value.to_string())).map_err(bad)?;
        }
        Ok(scenario)
    }
}

fn bad(error: evenmatch_lab::ScenarioError) -> Failure {
    Failure::bad("bad-scenario", &error)
}

/// A scenario, as a form shows it.
#[derive(Serialize, ToSchema)]
struct Form {
    title: String,
    seed: String,
    replicates: u32,
    /// The setting that is swept, and its values.
    sweep: Option<(String, String)>,
    /// The name of each variant, with what it changes.
    variants: Vec<(String, String)>,
    /// The settings that have an effect.
    fields: Vec<Field>,
    /// The scenario as a file for `evenmatch sim`.
    toml: String,
    /// The estimated processor time, and the most that this server allows.
    seconds: (f64, f64),
}

#[derive(Serialize, ToSchema)]
struct Field {
    key: String,
    label: String,
    value: String,
    /// `number`, `numbers`, `flag`, `choice` or `text`.
    kind: &'static str,
    /// Each choice, with its name.
    choices: Vec<(&'static str, String)>,
    /// Whether the scenario gives it a value itself.
    stated: bool,
}

fn field(setting: Setting, words: Wording) -> Field {
    let (kind, choices) = match &setting.shape {
        Shape::Whole(_) | Shape::Number(_) => ("number", &[][..]),
        Shape::Numbers(_) => ("numbers", &[][..]),
        Shape::Flag => ("flag", &[][..]),
        Shape::Lines => ("text", &[][..]),
        Shape::Choice(names) => ("choice", &names[..]),
    };
    let choices = choices.iter().map(|&name| (name, words.say(&Text::Name(name.to_owned())))).collect();
    Field {
        label: words.setting(&setting.key),
        value: setting.text(),
        stated: setting.stated,
        key: setting.key,
        kind,
        choices,
    }
}

/// Check a scenario, and give its form and its TOML
#[utoipa::path(post, path = "/lab/scenario", request_body = StudyRequest, responses((status = OK, body = Form)))]
async fn describe_scenario(
    State(server): State<Server>,
    Language(lang): Language,
    Json(request): Json<StudyRequest>,
) -> Answer<Form> {
    let describe = move || {
        let (scenario, words) = (request.scenario()?, Wording(lang));
        // A scenario that is too large for this server can still be saved, and run elsewhere.
        let plan = Plan::new(std::slice::from_ref(&scenario), Cost { seconds: f64::MAX, bytes: f64::MAX })
            .map_err(bad)?;
        let variants = scenario.variants().map(|(name, changes)| {
            let changes: Vec<_> = changes.iter().map(|(key, value)| format!("{key} = {value}")).collect();
            (words.say(&Text::Name(name.to_owned())), changes.join(", "))
        });
        Ok(Json(Form {
            title: words.title(scenario.name()),
            seed: scenario.seed().to_string(),
            replicates: scenario.replicates(),
            sweep: scenario.sweep().map(|(key, values)| (key.to_owned(), values)),
            variants: variants.collect(),
            fields: scenario
                .settings()
                .into_iter()
                .filter(|own| own.active)
                .map(|own| field(own, words))
                .collect(),
            toml: scenario.to_toml(),
            seconds: (plan.cost().seconds, LIMIT.seconds),
        }))
    };
    server.work.search.compute(describe).await
}

#[derive(Serialize, ToSchema)]
struct StudyResult {
    /// The JSON of `evenmatch sim`.
    findings: serde_json::Value,
    /// The answer, charts and tables as HTML without styles, for a page.
    body: String,
    /// The settings that were changed, but have no effect given the others.
    idle: Vec<String>,
    /// All of it as one HTML file.
    report: String,
}

/// Run a study, of up to 60 estimated processor seconds and 500 MB
#[utoipa::path(post, path = "/lab/run", request_body = StudyRequest, responses((status = OK, body = StudyResult)))]
async fn run_study(
    State(server): State<Server>,
    Language(lang): Language,
    Json(request): Json<StudyRequest>,
) -> Answer<StudyResult> {
    let shared = server.clone();
    let run = move || {
        let scenarios = &[request.scenario()?];
        let plan = &Plan::new(scenarios, LIMIT).map_err(bad)?;
        let findings = &shared.work.lab_threads.install(|| plan.run(&|_| ()));
        let report = Study { scenarios, plan, findings, lang }.report();
        let findings = serde_json::to_value(Data(findings)).unwrap_or_default();
        Ok(Json(StudyResult {
            findings,
            idle: plan.idle_keys().to_vec(),
            body: report.body(),
            report: report.to_string(),
        }))
    };
    server.work.lab.compute(run).await
}

#[test]
fn the_limit_admits_every_built_in_study() {
    for name in Scenario::builtin_names() {
        assert!(Plan::new(&[Scenario::builtin(name).unwrap()], LIMIT).is_ok(), "{name}");
    }
}
