//! Findings for scripts.

use evenmatch_lab::{Case, Findings, Metric, Reading, Series, Step};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// Findings as JSON, which does not change with the language.
///
/// The JSON has `seed`, `replicates`, `metrics`, `intervals` and `series`. In a comparison the
/// metrics and series are the first case's, and `cases` has the metrics of them all. With two
/// sweeps, `crossed` names the second, and each case has its `crossed_value`.
pub struct Data<'a>(pub &'a Findings);

impl Serialize for Data<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Findings { seed, replicates, swept, crossed, outcome, cases } = self.0;
        let first = cases.first().map_or(outcome, |case| &case.outcome);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("seed", seed)?;
        map.serialize_entry("replicates", replicates)?;
        map.serialize_entry("metrics", &values(&first.metrics))?;
        map.serialize_entry("intervals", &intervals(&first.metrics))?;
        if !cases.is_empty() {
            map.serialize_entry("swept", swept)?;
            if crossed.is_some() {
                map.serialize_entry("crossed", crossed)?;
            }
            map.serialize_entry("cases", &Json::List(cases.iter().map(case).collect()))?;
        }
        map.serialize_entry("series", &Rows(&first.series))?;
        map.end()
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
    let mut entries = vec![
        ("variant", case.variant.as_deref().map_or(Json::Null, Json::Text)),
        ("value", value.unwrap_or(Json::Null)),
    ];
    entries.extend(case.crossed.as_ref().map(|crossed| ("crossed_value", step(crossed))));
    entries.push(("metrics", values(&case.outcome.metrics)));
    entries.push(("intervals", intervals(&case.outcome.metrics)));
    Json::Object(entries)
}

fn step(step: &Step) -> Json<'_> {
    step.number().map_or(Json::Text(&step.value), Json::Number)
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
