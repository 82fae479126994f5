//! The lab's studies: a form for each, and its findings.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::{Extension, Json};
use evenmatch_app::StudyTeams;
use evenmatch_lab::Cost;
use evenmatch_ops::lab::{self, Data, Form, ScenarioChoice, SimulateRequest, Studies};
use evenmatch_ops::{Document, Interest};
use evenmatch_report::html::Report;
use evenmatch_report::lab::Study;
use evenmatch_words::Lang;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::Server;
use crate::access::Allowed;
use crate::failure::{Answer, Language};

const LIMIT: Cost = Cost { seconds: 60.0, bytes: 5e8 };
/// A scenario that is too large for this server can still be saved, and run elsewhere.
const NO_LIMIT: Cost = Cost { seconds: f64::MAX, bytes: f64::MAX };

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_studies))
        .routes(routes!(describe_scenario))
        .routes(routes!(run_study))
        .routes(routes!(study_league))
}

/// List the built-in studies
#[utoipa::path(get, path = "/lab/studies", responses((status = OK, body = Studies)))]
async fn list_studies(Language(lang): Language) -> Json<Studies> {
    Json(Studies::list(lang))
}

/// A study, with changes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StudyRequest {
    /// The name of a built-in study, or a scenario as TOML.
    study: String,
    /// More of the same, to set beside it.
    #[serde(default)]
    beside: Vec<String>,
    /// Values by key, `seed` and `replicates` among them. `sweep.KEY` sweeps a setting, two of them make a grid, and an empty `sweep` ends the sweep.
    #[serde(default)]
    set: BTreeMap<String, serde_json::Value>,
    /// As text: the histogram or match file that a calibration fits, or the match file for the study `league`.
    #[schema(value_type = Option<String>)]
    observed: Option<Document>,
}

impl From<StudyRequest> for SimulateRequest {
    fn from(request: StudyRequest) -> Self {
        let choice = |(number, text): (usize, String)| match text.contains('=') {
            true => ScenarioChoice::Toml(Document { name: format!("{number}.toml"), ..Document::new(text) }),
            false => ScenarioChoice::Name(text),
        };
        let typed =
            |value: serde_json::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Self {
            scenarios: (1..).zip([request.study].into_iter().chain(request.beside)).map(choice).collect(),
            set: request.set.into_iter().map(|(key, value)| (key, typed(value))).collect(),
            observed: request.observed,
            charts: true,
        }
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
        SimulateRequest::from(request).read(NO_LIMIT).map(|study| Form::of(&study, LIMIT.seconds, lang))
    };
    server.work.search.compute(describe).await.map(Json)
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
    /// What was assumed.
    notes: Vec<String>,
}

/// Run a study, of up to 60 estimated processor seconds and 500 MB
#[utoipa::path(post, path = "/lab/run", request_body = StudyRequest, responses((status = OK, body = StudyResult)))]
async fn run_study(
    State(server): State<Server>,
    Language(lang): Language,
    Extension(interest): Extension<Interest>,
    Json(request): Json<StudyRequest>,
) -> Answer<StudyResult> {
    findings(server, lang, interest, |study| study.report(), || SimulateRequest::from(request).read(LIMIT))
        .await
}

/// Compare the league's own teams with the balancer's, captains' and random ones
#[utoipa::path(get, path = "/leagues/{league}/study", responses((status = OK, body = StudyResult)))]
async fn study_league(
    State(server): State<Server>,
    Language(lang): Language,
    Extension(interest): Extension<Interest>,
    Allowed(permit): Allowed<StudyTeams>,
) -> Answer<StudyResult> {
    let group = server.work.bulk.run(permit.run(StudyTeams)).await?;
    findings(server, lang, interest, |study| study.summary(), move || group.read(true, LIMIT)).await
}

async fn findings(
    server: Server,
    lang: Lang,
    interest: Interest,
    body: fn(&Study<'_>) -> Report,
    read: impl FnOnce() -> evenmatch_words::Result<lab::Study> + Send + 'static,
) -> Answer<StudyResult> {
    let shared = server.clone();
    let run = move || -> Answer<StudyResult> {
        let study = read()?;
        let findings = &shared.work.lab_threads.install(|| study.run(&|_| interest.unwind_if_lost()));
        let shown = Study { scenarios: &study.scenarios, plan: &study.plan, findings, lang };
        Ok(Json(StudyResult {
            findings: serde_json::to_value(Data(findings)).unwrap_or_default(),
            idle: study.plan.idle_keys().to_vec(),
            body: body(&shown).body(),
            report: shown.report().to_string(),
            notes: study.notes.iter().map(|note| note.say(lang)).collect(),
        }))
    };
    server.work.lab.compute(run).await
}

#[test]
fn a_study_that_nobody_waits_for_is_left_unfinished() {
    let study =
        StudyRequest { study: "channels".into(), beside: Vec::new(), set: BTreeMap::new(), observed: None };
    let study = SimulateRequest::from(study).read(LIMIT).unwrap();
    let interest = Interest::default();
    interest.lose();
    let run = std::panic::AssertUnwindSafe(|| study.run(&|_| interest.unwind_if_lost()));
    assert!(std::panic::catch_unwind(run).is_err_and(|payload| payload.is::<()>()));
}

#[test]
fn the_limit_admits_every_built_in_study() {
    use evenmatch_lab::{Plan, Scenario};
    for name in Scenario::builtin_names() {
        assert!(Plan::new(&[Scenario::builtin(name).unwrap()], LIMIT).is_ok(), "{name}");
    }
}
