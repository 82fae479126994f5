//! The account of a sweep or of variants that any model gets.

use itertools::Itertools;

use crate::figure::{Axis, Figure, Mark, Plot, Scale};
use crate::outcome::{Case, Metric, Outcome, Reading};
use crate::text::{Text, Unit};

/// More lines than this in one chart cannot be told apart.
const MOST_OVERLAID: usize = 6;
const MOST_SENTENCES: usize = 4;

impl Case {
    /// What sets it apart from the other cases.
    pub fn label(&self, swept: Option<&str>) -> Text {
        let step = swept.zip(self.value_name()).map(|(key, value)| {
            Text::id("value-of-setting")
                .with("setting", Text::id(format!("setting-{key}")))
                .with("value", value)
        });
        self.variant_at(step)
    }

    /// The same without the swept setting's name, for a table or a legend, which has little room.
    pub fn short_label(&self) -> Text {
        self.variant_at(self.value_name())
    }

    fn value_name(&self) -> Option<Text> {
        self.value.clone().map(Text::Name)
    }

    fn variant_at(&self, step: Option<Text>) -> Text {
        match (self.variant_name(), step) {
            (Some(variant), Some(step)) => Text::id("variant-at").with("variant", variant).with("step", step),
            (variant, step) => variant.or(step).unwrap_or(Text::plain("")),
        }
    }

    /// Its variant's name, which is translated if it is one of a built-in scenario's.
    pub fn variant_name(&self) -> Option<Text> {
        self.variant.clone().map(Text::Name)
    }

    /// The value of the swept setting, if that is a number.
    pub fn number(&self) -> Option<f64> {
        self.value.as_ref()?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    fn reading(&self, key: &str, part: Option<&Text>) -> Option<&Reading> {
        let readings = &self.outcome.metric(key)?.readings;
        readings.iter().find(|reading| reading.part.as_ref() == part && reading.value.is_finite())
    }
}

pub(crate) fn compare(cases: &[Case], swept: Option<&str>) -> Outcome {
    let metrics = cases.iter().flat_map(|case| &case.outcome.metrics);
    let headlines = metrics.filter(|metric| metric.headline).unique_by(|metric| &metric.key).collect_vec();
    let mut assumptions = Vec::new();
    for assumption in cases.iter().flat_map(|case| &case.outcome.assumptions) {
        if !assumptions.contains(assumption) {
            assumptions.push(assumption.clone());
        }
    }
    let headlines = headlines.into_iter().sorted_by_key(|metric| place(metric, cases)).collect_vec();
    let sentences = headlines.iter().filter_map(|metric| extremes(metric, cases, swept));
    let charts = headlines.iter().map(|metric| metric_figure(metric, cases, swept));
    let overlaid = cases[0].outcome.figures.iter().filter(|figure| figure.overlaid);
    Outcome {
        answer: sentences.take(MOST_SENTENCES).collect(),
        figures: charts.chain(overlaid.map(|figure| overlay(figure, cases, swept))).collect(),
        assumptions,
        ..Outcome::default()
    }
}

/// A metric's place in the last case that has it, so that those which the first lacks keep their order.
fn place(metric: &Metric, cases: &[Case]) -> Option<usize> {
    cases.iter().rev().find_map(|case| case.outcome.metrics.iter().position(|own| own.key == metric.key))
}

/// Where a single number is lowest and highest, and whether luck could explain the difference.
fn extremes(metric: &Metric, cases: &[Case], swept: Option<&str>) -> Option<Text> {
    let readings = cases.iter().filter_map(|case| Some((case, case.reading(&metric.key, None)?)));
    let ((lowest, low), (highest, high)) =
        readings.minmax_by_key(|(_, reading)| reading.value).into_option()?;
    let margin = low.margin.zip(high.margin).map_or(0.0, |(a, b)| (a * a + b * b).sqrt());
    let id = match high.value - low.value {
        0.0 if cases.iter().any(|case| case.reading(&metric.key, None).is_none()) => "compare-some",
        0.0 => "compare-equal",
        gap if gap < margin => "compare-unclear",
        _ => "compare-range",
    };
    let sentence = Text::id(id).with("metric", metric.name());
    let sentence =
        sentence.with("low", Text::Number(low.value, metric.unit)).with("lowest", lowest.label(swept));
    Some(sentence.with("high", Text::Number(high.value, metric.unit)).with("highest", highest.label(swept)))
}

/// A metric against the swept setting, with a line for each variant; or bars if nothing numeric is swept.
fn metric_figure(metric: &Metric, cases: &[Case], swept: Option<&str>) -> Figure {
    let place = |case: &'_ Case| case.value.clone().or_else(|| case.variant.clone()).unwrap_or_default();
    let places = cases.iter().map(place).unique().collect_vec();
    let numeric = cases.iter().all(|case| case.number().is_some());
    let label = swept.map_or(Text::id("axis-variant"), |key| Text::id(format!("setting-{key}")));
    let scale = if !numeric {
        Scale::Categories(places.iter().cloned().map(Text::Name).collect())
    } else if cases.iter().filter_map(Case::number).all(|number| number.fract() == 0.0) {
        Scale::Whole
    } else {
        Scale::Number
    };
    let x = |case: &Case| match case.number() {
        Some(number) if numeric => number,
        _ => places.iter().position(|name| *name == place(case)).unwrap_or(0) as f64,
    };
    let y = if matches!(metric.unit, Unit::Percent(_)) { Scale::Percent } else { Scale::Number };
    let mut figure = Figure::new(metric.name(), Axis { label, scale }, y.of(metric.name()));

    let mut parts = Vec::new();
    for reading in cases.iter().filter_map(|case| case.outcome.metric(&metric.key)).flat_map(|m| &m.readings)
    {
        if !parts.contains(&reading.part) {
            parts.push(reading.part.clone());
        }
    }
    for group in cases.chunk_by(|a, b| swept.is_none() || a.variant == b.variant) {
        for part in &parts {
            let readings =
                group.iter().filter_map(|case| Some((x(case), case.reading(&metric.key, part.as_ref())?)));
            let readings = readings.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
            let name = match (swept.and(group[0].variant_name()), part.clone()) {
                (Some(variant), Some(part)) => {
                    Text::id("variant-at").with("variant", variant).with("step", part)
                }
                (variant, part) => variant.or(part).unwrap_or(Text::plain("")),
            };
            let span = |(x, reading): &(f64, &Reading)| {
                reading.margin.map(|margin| (*x, reading.value - margin, reading.value + margin))
            };
            figure.plots.push(Plot {
                name,
                mark: if numeric { Mark::Estimates } else { Mark::Bars },
                points: readings.iter().map(|(x, reading)| (*x, reading.value)).collect(),
                band: readings.iter().filter_map(span).collect(),
            });
        }
    }
    figure
}

/// One figure's first plot, for evenly spaced cases.
fn overlay(figure: &Figure, cases: &[Case], swept: Option<&str>) -> Figure {
    let shown = cases.len().min(MOST_OVERLAID);
    let picked = (0..shown).map(|index| &cases[index * (cases.len() - 1) / (shown - 1).max(1)]);
    let plots = picked.filter_map(|case| {
        let plot = case.outcome.figures.iter().find(|other| other.title == figure.title)?.plots.first()?;
        let outline = plot.mark == Mark::Bars && !matches!(figure.x.scale, Scale::Categories(_));
        let mark = if outline { Mark::Line } else { plot.mark };
        Some(Plot { name: case.short_label(), mark, points: plot.points.clone(), band: Vec::new() })
    });
    let about = swept.map(|key| Text::id("about-sweep").with("setting", Text::id(format!("setting-{key}"))));
    Figure { about, hues: &[], plots: plots.collect(), ..figure.clone() }
}
