//! The operations that keep nothing between two calls.

use std::ops::ControlFlow;
use std::sync::Arc;

use evenmatch_lab::Cost;
use evenmatch_ops::balance::{RosterBalanceRequest, Search, Seating, Teams};
use evenmatch_ops::lab::{Data, ScenarioChoice, SimulateRequest, Studies, Study};
use evenmatch_ops::rating::{CompareRequest, Noted, RateRequest, Systems};
use evenmatch_ops::rules::RuleSets;
use evenmatch_ops::strength::StrengthRequest;
use evenmatch_ops::{Host, Interest};
use evenmatch_report::balance::Layout;
use evenmatch_report::rating::{comparison_report, comparison_text, ratings_text};
use evenmatch_words::{Lang, Text};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::input::{File, History, Lobby, System, language};
use crate::{exception, json, voice, work};

/// What any operation answers.
#[derive(Default, IntoPyObject)]
pub(crate) struct Answer {
    /// The command's JSON.
    json: String,
    /// The command's text.
    text: String,
    notes: Vec<String>,
    /// JSON of whatever else the result has.
    extra: String,
}

impl Answer {
    fn new(view: &impl serde::Serialize, text: String, notes: &[Text], lang: Lang, extra: &Value) -> Self {
        Self { json: json(view), text, notes: said(notes, lang), extra: json(extra) }
    }

    /// `earlier` are the notes that the command prints before it searches, and so leaves out of its JSON.
    fn of_teams(teams: &Teams, earlier: &[Text], lang: Lang) -> Self {
        let no_split = teams.no_split();
        let extra = json!({
            "chats": Layout::new(teams, lang).chats(),
            "no_split": no_split.as_ref().map(|problem| problem.view(voice(lang))),
        });
        let notes = [earlier, &teams.notes].concat();
        Self::new(&teams.told(lang).view(), Layout::new(teams, voice(lang)).text(), &notes, lang, &extra)
    }
}

pub(crate) fn said(notes: &[Text], lang: Lang) -> Vec<String> {
    notes.iter().map(|note| note.say(voice(lang))).collect()
}

#[pyfunction]
pub(crate) fn balance(py: Python<'_>, lobby: Lobby, lang: &str) -> PyResult<Answer> {
    let lang = language(py, lang)?;
    let interest = Interest::default();
    let watched = interest.clone();
    let host = Host {
        entropy: getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()))?,
        watcher: Some(Arc::new(move |_| match watched.is_lost() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })),
        ..Host::default()
    };
    let read = || {
        let (roster, rules, rest) = lobby.parts()?;
        let request = RosterBalanceRequest { roster, rules, ..rest };
        let search = request.read(&host)?;
        Ok((Search::is_quick(search.lobby.players.len(), &request.steering), search))
    };
    let (is_quick, mut search) = py.detach(read).map_err(|problem| exception(py, &problem, lang))?;
    work::run(py, usize::from(is_quick), lang, &interest, move || {
        let notes = std::mem::take(&mut search.notes);
        Ok(Answer::of_teams(&search.run()?, &notes, lang))
    })
}

#[pyfunction]
pub(crate) fn evaluate(py: Python<'_>, lobby: Lobby, lang: &str) -> PyResult<Answer> {
    let lang = language(py, lang)?;
    work::run(py, 1, lang, &Interest::default(), || {
        let (roster, rules, rest) = lobby.parts()?;
        Ok(Answer::of_teams(&Seating { roster, rules, ..rest }.run()?, &[], lang))
    })
}

#[pyfunction]
pub(crate) fn rate(
    py: Python<'_>,
    history: History,
    system: System,
    predictions: bool,
    lang: &str,
) -> PyResult<Answer> {
    let (lang, interest) = (language(py, lang)?, Interest::default());
    work::run(py, 1, lang, &interest, || {
        let rated =
            RateRequest { history: history.input(&interest)?, system: system.into(), predictions }.run()?;
        let text = ratings_text(&rated.view, &rated.replay, usize::MAX, lang);
        let extra = json!({ "predictions": rated.predictions().collect::<Vec<_>>() });
        Ok(Answer::new(&rated.view, text, &rated.replay.notes, lang, &extra))
    })
}

#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    history: History,
    systems: Vec<String>,
    settings: Vec<String>,
    report: bool,
    lang: &str,
) -> PyResult<Answer> {
    let (lang, interest) = (language(py, lang)?, Interest::default());
    work::run(py, 1, lang, &interest, || {
        let history = history.input(&interest)?;
        let compared =
            CompareRequest { history, systems, set: settings, charted: report.then(Vec::new) }.run()?;
        let extra = json!({ "report": comparison_report(&compared, lang).map(|report| report.to_string()) });
        Ok(Answer::new(
            &compared.view,
            comparison_text(&compared.view, lang),
            &compared.replay.notes,
            lang,
            &extra,
        ))
    })
}

#[pyfunction]
pub(crate) fn strengths(py: Python<'_>, history: History, lang: &str) -> PyResult<Answer> {
    let (lang, interest) = (language(py, lang)?, Interest::default());
    work::run(py, 1, lang, &interest, || {
        let Noted { view, notes } = StrengthRequest { history: history.input(&interest)? }.run()?;
        Ok(Answer::new(&view, String::new(), &notes, lang, &json!({})))
    })
}

/// A built-in study's name, or a scenario's file.
#[derive(FromPyObject)]
enum Scenario {
    Name(String),
    File(File),
}

#[derive(FromPyObject)]
pub(crate) struct Simulation {
    scenarios: Vec<Scenario>,
    settings: Vec<(String, String)>,
    observed: Option<File>,
    report: bool,
    threads: usize,
    work_limit: f64,
    memory_limit: f64,
}

#[pyfunction]
pub(crate) fn simulate(py: Python<'_>, simulation: Simulation, lang: &str) -> PyResult<Answer> {
    let (lang, interest) = (language(py, lang)?, Interest::default());
    let Simulation { scenarios, settings, observed, report, threads, work_limit, memory_limit } = simulation;
    let choice = |scenario| match scenario {
        Scenario::Name(name) => ScenarioChoice::Name(name),
        Scenario::File(file) => ScenarioChoice::Toml(file.into()),
    };
    let request = SimulateRequest {
        scenarios: scenarios.into_iter().map(choice).collect(),
        set: settings,
        observed: observed.map(Into::into),
        charts: report,
    };
    work::run(py, threads, lang, &interest, || {
        let study = request.read(Cost { seconds: work_limit, bytes: memory_limit * 1e6 })?;
        let findings = &study.run(&|_| interest.unwind_if_lost());
        let Study { scenarios, plan, notes } = &study;
        let shown = evenmatch_report::lab::Study { scenarios, plan, findings, lang };
        let extra = json!({
            "report": report.then(|| shown.report().to_string()),
            "csv": evenmatch_report::lab::csv(findings),
        });
        Ok(Answer::new(&Data(findings), shown.text(), notes, lang, &extra))
    })
}

/// The rule sets, the rating systems and the studies, as JSON.
#[pyfunction]
pub(crate) fn lists(py: Python<'_>, lang: &str) -> PyResult<String> {
    let lang = language(py, lang)?;
    let rules = RuleSets::list(lang).map_err(|problem| exception(py, &problem, lang))?.rules;
    Ok(json(
        &json!({ "rules": rules, "systems": Systems::list().systems, "studies": Studies::list(lang).studies }),
    ))
}
