//! Teams and matches from Python's own lists.

use std::borrow::Cow;

use evenmatch_ops::rating::{Batch, Particulars, in_match};
use evenmatch_rating::Time;
use evenmatch_words::{Lang, Problem};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFrozenSet, PyList, PyMapping, PySet, PyString, PyTuple};

use crate::exception;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

const ROLES: &str = "a team's mapping gives each name a role, which is a str or None";
const LONE_NAMES: &str = "in a history, write a duel as Match(['Ash', 'Birch']), and a table's rows as dicts";

/// Both are large and rare, so a seat's result stays small.
enum Failure {
    Python(Box<PyErr>),
    Refused(Box<Problem>),
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(Box::new(error))
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(Box::new(problem))
    }
}

impl Failure {
    fn raise(self, py: Python<'_>, place: impl FnOnce(Problem) -> Problem) -> PyErr {
        match self {
            Self::Python(error) => *error,
            Self::Refused(problem) => exception(py, &place(*problem), Lang::En),
        }
    }
}

/// One match.
pub(crate) fn one(teams: &Object<'_>, particulars: Particulars) -> PyResult<Batch> {
    let mut batch = Batch::default();
    add_match(&mut batch, teams, particulars)
        .map_err(|failure| failure.raise(teams.py(), |problem| problem))?;
    Ok(batch)
}

/// Each is a `Match`, or just its teams in the order of their finish.
pub(crate) fn several(matches: &Object<'_>) -> PyResult<Batch> {
    let mut batch = Batch::default();
    for (number, game) in (1..).zip(matches.try_iter()?) {
        let added = add_game(&mut batch, &game?);
        added.map_err(|failure| failure.raise(matches.py(), |problem| in_match(number, problem)))?;
    }
    Ok(batch)
}

fn add_game(batch: &mut Batch, game: &Object<'_>) -> Result<(), Failure> {
    let first = match (game.cast::<PyList>(), game.cast::<PyTuple>()) {
        (Ok(teams), _) => teams.iter().next(),
        (_, Ok(teams)) => teams.iter().next(),
        _ => return add_dataclass(batch, game),
    };
    // A row of a table, its header included, would pass for a duel.
    if first.is_some_and(|first| is_text(&first)) {
        return Err(PyTypeError::new_err(LONE_NAMES).into());
    }
    add_match(batch, game, Particulars::default())
}

fn add_dataclass(batch: &mut Batch, game: &Object<'_>) -> Result<(), Failure> {
    let py = game.py();
    let teams =
        game.getattr(intern!(py, "teams")).map_err(|_| wrong_type("a match is a Match or a list", game))?;
    let read = || {
        particulars(
            game.getattr(intern!(py, "ranks"))?.extract()?,
            game.getattr(intern!(py, "scores"))?.extract()?,
            game.getattr(intern!(py, "first_side"))?.extract()?,
            game.getattr(intern!(py, "at"))?.extract()?,
        )
    };
    add_match(batch, &teams, read()?)
}

fn add_match(batch: &mut Batch, teams: &Object<'_>, particulars: Particulars) -> Result<(), Failure> {
    if let Ok(teams) = teams.cast_exact::<PyList>() {
        teams.iter().try_for_each(|team| add_team(batch, &team))?;
    } else if is_text(teams) || is_unordered(teams) {
        return Err(
            wrong_type("teams are a list, such as [['Ash', 'Birch'], ['Cedar', 'Elm']]", teams).into()
        );
    } else {
        teams.try_iter()?.try_for_each(|team| add_team(batch, &team?))?;
    }
    Ok(batch.end_match(particulars)?)
}

/// Several names, a mapping from names to roles, or one name alone.
fn add_team(batch: &mut Batch, team: &Object<'_>) -> Result<(), Failure> {
    if let Ok(players) = team.cast_exact::<PyList>() {
        for player in players {
            add_player(batch, &player)?;
        }
    } else if let Ok(players) = team.cast_exact::<PyTuple>() {
        players.iter_borrowed().try_for_each(|player| add_player(batch, &player))?;
    } else if is_text(team) {
        add_player(batch, team)?;
    } else if let Ok(roles) = team.cast::<PyMapping>() {
        for pair in roles.items()? {
            let (player, role): (Object<'_>, Option<Object<'_>>) = pair.extract()?;
            let word =
                role.as_ref().map(|role| name(role).map_err(|_| wrong_type(ROLES, role))).transpose()?;
            batch.seat(&name(&player)?, word.as_deref())?;
        }
    } else if let Ok(mut players) = team.try_iter() {
        players.try_for_each(|player| add_player(batch, &player?))?;
    } else {
        add_player(batch, team)?;
    }
    Ok(batch.end_team()?)
}

fn add_player(batch: &mut Batch, player: &Object<'_>) -> Result<(), Failure> {
    // Nearly every name is a plain str, which this way is not moved about.
    if let Ok(text) = player.cast_exact::<PyString>() {
        return Ok(batch.seat(text.to_str()?, None)?);
    }
    Ok(batch.seat(&name(player)?, None)?)
}

/// A whole number is the name that it spells.
pub(crate) fn name<'a>(name: &'a Object<'_>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = name.cast::<PyString>() {
        return text.to_str().map(Cow::Borrowed);
    }
    match name.extract::<i128>() {
        Ok(number) if !name.is_instance_of::<PyBool>() => Ok(number.to_string().into()),
        _ => Err(wrong_type("a name is a str or an int", name)),
    }
}

pub(crate) fn particulars(
    ranks: Option<Vec<f64>>,
    scores: Option<Vec<f64>>,
    first_side: Option<i64>,
    at: Option<Object<'_>>,
) -> PyResult<Particulars> {
    // A negative side is refused as any other that no team has.
    let first_side = first_side.map(|side| usize::try_from(side).unwrap_or(usize::MAX));
    Ok(Particulars { ranks, scores, first_side, time: at.map(time).transpose()? })
}

fn time(at: Object<'_>) -> PyResult<Time> {
    static SECONDS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let seconds = SECONDS.import(at.py(), "evenmatch._input", "seconds")?.call1((at,))?;
    seconds.extract().map(Time::from_seconds)
}

fn is_text(object: &Object<'_>) -> bool {
    object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>()
}

/// The order of teams is their result, and these have none that could mean one.
fn is_unordered(object: &Object<'_>) -> bool {
    object.is_instance_of::<PyDict>()
        || object.is_instance_of::<PySet>()
        || object.is_instance_of::<PyFrozenSet>()
}

fn wrong_type(expected: &str, given: &Object<'_>) -> PyErr {
    let kind = given.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{expected}, not {kind}"))
}
