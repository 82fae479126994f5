//! Findings for scripts and spreadsheets.

use evenmatch_lab::{Case, Findings, Metric, Reading, Series};
use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::safe::{self, Cell};

/// Findings as JSON or CSV. Neither changes with the language.
///
/// The JSON has `seed`, `replicates`, `metrics`, `intervals` and `series`. In a comparison the
/// metrics and series are the first case's, and `cases` has the metrics of them all.
pub struct Data<'a>(pub &'a Findings);

impl Serialize for Data<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Findings { seed, replicates, swept, outcome, cases } = self.0;
        let first = cases.first().map_or(outcome, |case| &case.outcome);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("seed", seed)?;
        map.serialize_entry("replicates", replicates)?;
        map.serialize_entry("metrics", &values(&first.metrics))?;
        map.serialize_entry("intervals", &intervals(&first.metrics))?;
        if !cases.is_empty() {
            map.serialize_entry("swept", swept)?;
            map.serialize_entry("cases", &Json::List(cases.iter().map(case).collect()))?;
        }
        map.serialize_entry("series", &Rows(&first.series))?;
        map.end()
    }
}

impl Data<'_> {
    /// The series of a single case, or else a row for each number measured in each case.
    pub fn csv(&self) -> String {
        let Findings { swept, outcome, cases, .. } = self.0;
        let cell = |value: f64| if value.is_finite() { Cell::Number(value) } else { "".into() };
        if cases.is_empty() && !outcome.series.columns.is_empty() {
            let header = outcome.series.columns.iter().map(String::as_str).collect_vec();
            return safe::csv(&header, outcome.series.rows().map(|row| row.iter().copied().map(cell)));
        }
        let only = cases.is_empty().then_some((None, outcome));
        let mut rows = Vec::new();
        for (case, outcome) in cases.iter().map(|case| (Some(case), &case.outcome)).chain(only) {
            let variant = Cell::from(case.and_then(|case| case.variant.as_deref()).unwrap_or_default());
            let text = case.and_then(|case| case.value.as_deref()).unwrap_or_default();
            let step = case.and_then(Case::number).map_or(text.into(), Cell::Number);
            for metric in &outcome.metrics {
                for (index, reading) in metric.readings.iter().enumerate() {
                    let suffix = reading.part.as_ref().map(|_| format!(".{index}")).unwrap_or_default();
                    let margin = reading.margin.unwrap_or(f64::NAN);
                    let labels = [variant.clone(), step.clone(), format!("{}{suffix}", metric.key).into()];
                    let numbers = [0.0, -margin, margin].map(|offset| cell(reading.value + offset));
                    rows.push(labels.into_iter().chain(numbers));
                }
            }
        }
        safe::csv(&["variant", swept.as_deref().unwrap_or("sweep"), "metric", "value", "low", "high"], rows)
    }
}

/// JSON whose keys keep their order, and whose whole numbers have no decimal point.
enum Json<'a> {
    Null,
    Number(f64),
    Text(&'a str),
    List(Vec<Json<'a>>),
    Object(Vec<(&'a str, Json<'a>)>),
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) if number.is_finite() => serializer.serialize_f64(*number),
            Self::Null | Self::Number(_) => serializer.serialize_none(),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

fn case(case: &Case) -> Json<'_> {
    let value = case.number().map(Json::Number).or(case.value.as_deref().map(Json::Text));
    Json::Object(vec![
        ("variant", case.variant.as_deref().map_or(Json::Null, Json::Text)),
        ("value", value.unwrap_or(Json::Null)),
        ("metrics", values(&case.outcome.metrics)),
        ("intervals", intervals(&case.outcome.metrics)),
    ])
}

fn values(metrics: &[Metric]) -> Json<'_> {
    by_key(metrics.iter(), |reading| Json::Number(reading.value))
}

fn intervals(metrics: &[Metric]) -> Json<'_> {
    let estimated = metrics.iter().filter(|metric| metric.readings.iter().any(|one| one.margin.is_some()));
    by_key(estimated, |Reading { value, margin, .. }| {
        margin.map_or(Json::Null, |margin| {
            Json::List([value - margin, value + margin].map(Json::Number).into())
        })
    })
}

fn by_key<'a>(metrics: impl Iterator<Item = &'a Metric>, view: fn(&Reading) -> Json<'a>) -> Json<'a> {
    let entry = |metric: &'a Metric| match metric.readings.as_slice() {
        [only] if only.part.is_none() => (metric.key.as_str(), view(only)),
        parts => (metric.key.as_str(), Json::List(parts.iter().map(view).collect())),
    };
    Json::Object(metrics.map(entry).collect())
}

struct Rows<'a>(&'a Series);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows().map(|row| {
            let mut entries = Vec::new();
            for (key, &value) in self.0.columns.iter().zip(row) {
                match (key.split_once('.'), entries.last_mut()) {
                    (Some((outer, inner)), Some((last, Json::Object(fields)))) if *last == outer => {
                        fields.push((inner, Json::Number(value)));
                    }
                    (Some((outer, inner)), _) => {
                        entries.push((outer, Json::Object(vec![(inner, Json::Number(value))])));
                    }
                    (None, _) => entries.push((key.as_str(), Json::Number(value))),
                }
            }
            Json::Object(entries)
        }))
    }
}
