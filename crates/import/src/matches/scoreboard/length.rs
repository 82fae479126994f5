//! How long a game took.

use itertools::Itertools;

use super::figure::figure;
use crate::matches::columns::Columns;
use crate::matches::header::{Field, plain};
use crate::matches::{Note, Problem, date, result};
use crate::name;
use crate::statistics::count;

const HOUR: f64 = 3600.0;
const MINUTE: f64 = 60.0;
/// The words for each unit, with its seconds. `ms` comes before `s`, with which it ends.
const UNITS: [(&str, f64); 4] = [
    ("milliseconds millis ms", 0.001),
    ("hours hour hrs hr h 시간", HOUR),
    ("minutes minute mins min m 분", MINUTE),
    ("seconds second secs sec s 초", 1.0),
];
/// Headers that may as well be a time of day, or each runner's own time.
const VAGUE: [&str; 5] = ["time", "시간", "경기시간", "gametime", "matchtime"];
/// Where no header gives the unit, numbers that all stay below this are minutes.
const MOST_MINUTES: f64 = 180.0;
/// A spreadsheet takes `31:20` for hours, and saves `31:20:00`. No game has this many.
const TOO_MANY_HOURS: f64 = 5.0;

/// The column with the games' lengths.
pub(super) struct Length {
    pub(super) column: usize,
    /// The seconds in a bare number.
    unit: f64,
    /// What was assumed about that.
    pub(super) note: Option<Note>,
}

impl Length {
    pub(super) fn find(columns: &Columns) -> Option<Self> {
        let fits = |&column: &usize| {
            let values = || columns.values(column);
            !VAGUE.contains(&columns.all[column].key.as_str())
                || Some(column) != columns.date()
                    && values().all(|text| spelled_out(text).is_some())
                    && values().any(|text| date::clock(text).is_none())
        };
        let column = columns.candidates(Field::Length).find(fits)?;
        let header = &columns.all[column].header;
        let stated = unit_of(&columns.all[column].key).or_else(|| unit_of(&plain(header)));
        let longest = columns.values(column).filter_map(figure).reduce(f64::max);
        let in_minutes = longest.is_some_and(|longest| longest <= MOST_MINUTES);
        let note = (stated.is_none() && in_minutes).then(|| Note::Minutes { header: header.clone() });
        Some(Self { column, unit: stated.unwrap_or(if in_minutes { MINUTE } else { 1.0 }), note })
    }

    /// Whether most of its cells are lengths.
    pub(super) fn is_sound(&self, columns: &Columns) -> bool {
        columns.mostly(self.column, |text| self.read(text).is_ok())
    }

    /// In seconds.
    pub(super) fn read(&self, text: &str) -> Result<Option<u32>, Problem> {
        if result::is_blank(text) {
            return Ok(None);
        }
        let seconds = figure(text).map(|number| number * self.unit).or_else(|| spelled_out(text));
        let seconds = seconds.and_then(|seconds| count(seconds.round()));
        seconds.map(Some).ok_or_else(|| Problem::BadLength { text: text.to_owned() })
    }
}

/// The seconds in the unit that a plain header ends with, as `duration_min` does.
fn unit_of(key: &str) -> Option<f64> {
    let is_named = |words: &str| words.split(' ').any(|word| key.ends_with(word));
    // `length` and `게임시간` only seem to end with hours, and `mm:ss` with seconds.
    let unit = UNITS.iter().find(|(words, unit)| *unit != HOUR && is_named(words));
    unit.map(|(_, unit)| *unit).filter(|_| !key.ends_with("mmss"))
}

/// The seconds in `31:20`, `1:02:03`, `31m 20s` or `31분 20초`.
pub(super) fn spelled_out(text: &str) -> Option<f64> {
    let time = name::key(text);
    if time.contains(':') { on_a_clock(&time) } else { in_units(&time) }
}

fn on_a_clock(text: &str) -> Option<f64> {
    let number =
        |part: &str| part.parse::<f64>().ok().filter(|_| part.starts_with(|c: char| c.is_ascii_digit()));
    let parts: Vec<f64> = text.split(':').map(number).collect::<Option<_>>()?;
    if parts[1..].iter().any(|&part| part >= MINUTE) {
        return None;
    }
    match parts[..] {
        [minutes, seconds] => Some(MINUTE * minutes + seconds),
        [minutes, seconds, 0.0] if minutes >= TOO_MANY_HOURS => Some(MINUTE * minutes + seconds),
        [hours, minutes, seconds] => Some(HOUR * hours + MINUTE * minutes + seconds),
        _ => None,
    }
}

fn in_units(text: &str) -> Option<f64> {
    let runs = text.chars().chunk_by(|c| c.is_ascii_digit() || *c == '.');
    let runs: Vec<String> = runs.into_iter().map(|(_, run)| run.collect()).collect();
    let part = |pair: &[String]| {
        let [number, word] = pair else { return None };
        let (_, unit) = UNITS.iter().find(|(words, _)| words.split(' ').contains(&word.as_str()))?;
        Some(number.parse::<f64>().ok()? * unit)
    };
    runs.chunks(2).map(part).sum::<Option<f64>>().filter(|_| !runs.is_empty())
}
