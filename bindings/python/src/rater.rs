//! A rater that Python keeps. Threads may share it: each call has it alone.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use evenmatch_ops::Interest;
use evenmatch_ops::rating::{NamedRater, NamedRating};
use evenmatch_words::{Lang, Result};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use serde_json::json;

use crate::input::{History, System};
use crate::operations::said;
use crate::teams::Object;
use crate::{exception, json, teams, work};

/// A match of more seats may take a millisecond.
const QUICK_SEATS: usize = 1000;

/// The fields of the package's `Rating`, in its order.
type Rating = (String, f64, Option<f64>, u32, Option<f64>, BTreeMap<String, f64>);

/// No Python code runs while it is locked, since that might call it again.
#[pyclass(frozen, module = "evenmatch._native")]
pub(crate) struct Rater(Mutex<NamedRater>);

#[pyclass(frozen, module = "evenmatch._native")]
pub(crate) struct Forecast(evenmatch_rating::Forecast);

#[pymethods]
impl Rater {
    #[new]
    fn new(py: Python<'_>, system: System) -> PyResult<Self> {
        raising(py, NamedRater::new(&system.into())).map(Self::from)
    }

    #[staticmethod]
    fn restore(py: Python<'_>, saved: &str) -> PyResult<Self> {
        raising(py, py.detach(|| NamedRater::restore(saved))).map(Self::from)
    }

    fn save(&self, py: Python<'_>) -> String {
        py.detach(|| {
            let copy = self.lock_detached().clone();
            copy.save()
        })
    }

    fn record(
        &self,
        teams: &Object<'_>,
        ranks: Option<Vec<f64>>,
        scores: Option<Vec<f64>>,
        first_side: Option<i64>,
        at: Option<Object<'_>>,
    ) -> PyResult<()> {
        let py = teams.py();
        let batch = teams::one(teams, teams::particulars(ranks, scores, first_side, at)?)?;
        let mut named = self.lock(py);
        // Getting the interpreter's lock back can take a thousand times as long as a usual match.
        let recorded = if batch.seat_count() <= QUICK_SEATS && !named.rater().refits_next() {
            let recorded = named.record(&batch, &Interest::default());
            drop(named);
            recorded
        } else {
            drop(named);
            py.detach(|| self.lock_detached().record(&batch, &Interest::default()))
        };
        raising(py, recorded)
    }

    fn record_all(&self, matches: &Object<'_>) -> PyResult<()> {
        let batch = teams::several(matches)?;
        let interest = Interest::default();
        work::run(matches.py(), 1, Lang::En, &interest, || self.lock_detached().record(&batch, &interest))
    }

    fn record_file(&self, py: Python<'_>, history: History) -> PyResult<Vec<String>> {
        let interest = Interest::default();
        let record = || self.lock_detached().record_file(history.input(&interest)?);
        Ok(said(&work::run(py, 1, Lang::En, &interest, record)?, Lang::En))
    }

    fn forecast(
        &self,
        teams: &Object<'_>,
        first_side: Option<i64>,
        at: Option<Object<'_>>,
    ) -> PyResult<Forecast> {
        let batch = teams::one(teams, teams::particulars(None, None, first_side, at)?)?;
        let forecasts = self.lock(teams.py()).forecast(&batch);
        Ok(Forecast(raising(teams.py(), forecasts)?.swap_remove(0)))
    }

    fn set_prior(&self, py: Python<'_>, name: Object<'_>, prior: f64) -> PyResult<()> {
        let name = teams::name(&name)?;
        let set = self.lock(py).set_prior(&name, prior);
        raising(py, set)
    }

    fn set_rating(
        &self,
        py: Python<'_>,
        name: Object<'_>,
        rating: f64,
        uncertainty: Option<f64>,
    ) -> PyResult<()> {
        let name = teams::name(&name)?;
        let set = self.lock(py).set_rating(&name, rating, uncertainty);
        raising(py, set)
    }

    fn rating(&self, py: Python<'_>, name: Object<'_>) -> PyResult<Option<Rating>> {
        let name = teams::name(&name)?;
        Ok(self.lock(py).rating(&name).map(fields))
    }

    fn standings(&self, py: Python<'_>) -> Vec<Rating> {
        py.detach(|| self.lock_detached().standings().into_iter().map(fields).collect())
    }

    fn players(&self, py: Python<'_>) -> Vec<String> {
        self.lock(py).players().map(str::to_owned).collect()
    }

    /// How many players and matches it has.
    fn counts(&self, py: Python<'_>) -> (usize, u64) {
        let named = self.lock(py);
        (named.players().len(), named.rater().matches_recorded())
    }

    /// Its settings and what it has learned, as JSON.
    fn about(&self, py: Python<'_>) -> String {
        let named = self.lock(py);
        json(&json!({ "settings": named.rater().settings(), "learned": named.rater().learned() }))
    }
}

impl From<NamedRater> for Rater {
    fn from(rater: NamedRater) -> Self {
        Self(Mutex::new(rater))
    }
}

impl Rater {
    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, NamedRater> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_detached(&self) -> MutexGuard<'_, NamedRater> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The package checks the teams' numbers.
#[pymethods]
impl Forecast {
    fn teams(&self) -> usize {
        self.0.team_count()
    }

    fn chance(&self, team: usize, opponent: usize) -> f64 {
        self.0.chance(team, opponent).get()
    }

    fn expected(&self, py: Python<'_>) -> Vec<f64> {
        let each = || (0..self.teams()).map(|team| self.0.expected(team).get()).collect();
        if self.teams().pow(2) > QUICK_SEATS { py.detach(each) } else { each() }
    }
}

fn fields(NamedRating { name, rating, uncertainty, matches, visible, roles }: NamedRating) -> Rating {
    (name, rating, uncertainty, matches, visible, roles)
}

fn raising<T>(py: Python<'_>, result: Result<T>) -> PyResult<T> {
    result.map_err(|problem| exception(py, &problem, Lang::En))
}
