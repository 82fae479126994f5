//! Results, in a form that is the same for every model.

use crate::figure::{Figure, HeatMap, TileMap};
use crate::text::{Text, Unit};

/// What a plan found.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The seed of the first replicate.
    pub seed: u64,
    /// How many times each case was run.
    pub replicates: u32,
    /// The setting that was swept.
    pub swept: Option<String>,
    /// A second setting that was swept across it.
    pub crossed: Option<String>,
    /// The result of the only case, or the comparison of them all.
    pub outcome: Outcome,
    /// The cases of a comparison, or none.
    pub cases: Vec<Case>,
}

/// One variant at one value of a sweep.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The variant's name, or the scenario's when several are set side by side.
    pub variant: Option<String>,
    /// The value of the swept setting, as it would be typed.
    pub value: Option<String>,
    /// Its place in a second sweep.
    pub crossed: Option<Step>,
    /// Its result, over its replicates.
    pub outcome: Outcome,
}

/// One value of a swept setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The setting.
    pub key: String,
    /// Its value, as it would be typed.
    pub value: String,
}

/// The result of a run, of its replicates together, or of a comparison.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The answer to the study's question, in a few sentences.
    pub answer: Vec<Text>,
    /// What was measured.
    pub metrics: Vec<Metric>,
    /// Tables that belong to the answer.
    pub tables: Vec<Table>,
    /// Charts.
    pub figures: Vec<Figure>,
    /// The leading measures over the grid of two sweeps.
    pub grids: Vec<HeatMap>,
    /// Maps, of the first run.
    pub maps: Vec<TileMap>,
    /// The first run's raw rows.
    pub series: Series,
    /// What the model takes for granted.
    pub assumptions: Vec<Text>,
}

/// A measure: one number, or one for each of several parts. Its name is the message `metric-KEY`.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    /// Its key for scripts.
    pub key: String,
    /// How it is shown.
    pub unit: Unit,
    /// Its value, or its parts' values.
    pub readings: Vec<Reading>,
    /// Whether it rests on assumed behaviour.
    pub assumed: bool,
    /// Whether it is among the few that a comparison charts.
    pub headline: bool,
}

/// A measured number.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The part that it measures, if its metric is a list.
    pub part: Option<Text>,
    /// How many replicates could not measure it.
    pub unmeasured: u32,
    /// The mean over the others. It is NaN unless they are at least half.
    pub value: f64,
    /// Half the width of the mean's 95% confidence interval, given two replicates or more.
    pub margin: Option<f64>,
}

/// A table with a header.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its heading.
    pub title: Text,
    /// The header.
    pub columns: Vec<Text>,
    /// The cells.
    pub rows: Vec<Vec<Text>>,
}

/// Rows of numbers, for scripts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// The keys. In JSON, neighbours such as `valves.r` and `valves.c` become one object.
    pub columns: Vec<String>,
    /// The values, row after row.
    pub values: Vec<f64>,
}

impl Series {
    pub(crate) fn new<const N: usize>(columns: [&str; N], rows: impl IntoIterator<Item = [f64; N]>) -> Self {
        Self { columns: columns.map(String::from).into(), values: rows.into_iter().flatten().collect() }
    }

    /// The rows.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.values.chunks(self.columns.len().max(1))
    }
}

impl Metric {
    /// One number. NaN stands for one that this run could not measure.
    pub(crate) fn new(key: impl Into<String>, unit: Unit, value: f64) -> Self {
        let readings = vec![Reading { part: None, unmeasured: 0, value, margin: None }];
        Self { key: key.into(), unit, readings, assumed: false, headline: false }
    }

    /// A number for each of several named parts: a list in JSON.
    pub(crate) fn list(key: &str, unit: Unit, parts: impl IntoIterator<Item = (Text, f64)>) -> Self {
        let readings = parts.into_iter().map(|(part, value)| Reading {
            part: Some(part),
            unmeasured: 0,
            value,
            margin: None,
        });
        Self { readings: readings.collect(), ..Self::new(key, unit, 0.0) }
    }

    #[must_use]
    pub(crate) fn assumed(self) -> Self {
        Self { assumed: true, ..self }
    }

    #[must_use]
    pub(crate) fn headline(self) -> Self {
        Self { headline: true, ..self }
    }

    /// What it is called.
    pub fn name(&self) -> Text {
        Text::id(format!("metric-{}", self.key))
    }
}

impl Outcome {
    /// The metric of this key.
    pub fn metric(&self, key: &str) -> Option<&Metric> {
        self.metrics.iter().find(|metric| metric.key == key)
    }

    /// A metric's first number, or NaN.
    pub fn value(&self, key: &str) -> f64 {
        self.metric(key).and_then(|metric| metric.readings.first()).map_or(f64::NAN, |reading| reading.value)
    }

    /// A metric's first number in its unit, as the argument of a message.
    pub(crate) fn shown(&self, key: &str) -> Text {
        Text::Number(self.value(key), self.metric(key).map_or(Unit::Decimals(0), |metric| metric.unit))
    }
}
