//! The account of a sweep or of variants that any model gets.

use itertools::Itertools;

use crate::case::{lines, parts};
use crate::figure::{Axis, Figure, Mark, Plot, Scale};
use crate::grid::heat_maps;
use crate::outcome::{Case, Metric, Outcome, Reading};
use crate::text::Text;

/// More lines than this in one chart cannot be told apart.
const MOST_OVERLAID: usize = 6;
const MOST_SENTENCES: usize = 6;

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
    let measures = headlines
        .iter()
        .flat_map(|&metric| parts(cases, &metric.key).into_iter().map(move |part| (metric, part)));
    let (whole, parted): (Vec<_>, Vec<_>) = measures.partition(|(_, part)| part.is_none());
    let told = if whole.is_empty() { parted } else { whole };
    let sentences = told.into_iter().filter_map(|(metric, part)| extremes(metric, part, cases, swept));
    let grids = headlines.iter().flat_map(|metric| heat_maps(metric, cases, swept)).collect_vec();
    // A grid shows everything, so its lines are drawn only while they can be told apart.
    let is_legible = |figure: &Figure| grids.is_empty() || figure.plots.len() <= MOST_OVERLAID;
    let charts = headlines.iter().map(|metric| metric_figure(metric, cases, swept)).filter(is_legible);
    let overlaid = cases[0].outcome.figures.iter().filter(|figure| figure.overlaid && grids.is_empty());
    Outcome {
        answer: sentences.take(MOST_SENTENCES).collect(),
        figures: charts.chain(overlaid.map(|figure| overlay(figure, cases, swept))).collect(),
        grids,
        assumptions,
        ..Outcome::default()
    }
}

/// A metric's place in the last case that has it, so that those which the first lacks keep their order.
fn place(metric: &Metric, cases: &[Case]) -> Option<usize> {
    cases.iter().rev().find_map(|case| case.outcome.metrics.iter().position(|own| own.key == metric.key))
}

/// Where a single number is lowest and highest, and whether luck could explain the difference.
fn extremes(metric: &Metric, part: Option<&Text>, cases: &[Case], swept: Option<&str>) -> Option<Text> {
    let readings = cases.iter().filter_map(|case| Some((case, case.reading(&metric.key, part)?)));
    let ((lowest, low), (highest, high)) =
        readings.minmax_by_key(|(_, reading)| reading.value).into_option()?;
    let margin = low.margin.zip(high.margin).map_or(0.0, |(a, b)| (a * a + b * b).sqrt());
    let id = match high.value - low.value {
        0.0 if cases.iter().any(|case| case.reading(&metric.key, part).is_none()) => "compare-some",
        0.0 => "compare-equal",
        gap if gap < margin => "compare-unclear",
        _ => "compare-range",
    };
    let sentence = Text::id(id).with("metric", Text::list([metric.name()].into_iter().chain(part.cloned())));
    let sentence =
        sentence.with("low", Text::Number(low.value, metric.unit)).with("lowest", lowest.label(swept));
    Some(sentence.with("high", Text::Number(high.value, metric.unit)).with("highest", highest.label(swept)))
}

/// A metric against the swept setting, with a line for each variant; or bars if nothing numeric is swept.
fn metric_figure(metric: &Metric, cases: &[Case], swept: Option<&str>) -> Figure {
    let place = |case: &'_ Case| case.value.clone().or_else(|| case.variant.clone()).unwrap_or_default();
    let places = cases.iter().map(place).unique().collect_vec();
    let numeric = cases.iter().all(|case| case.number().is_some());
    let label = swept.map_or(Text::id("axis-variant"), Text::setting);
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
    let y = Scale::for_unit(metric.unit);
    let mut figure = Figure::new(metric.name(), Axis { label, scale }, y.of(metric.name()));

    figure.about = cases[0]
        .crossed
        .as_ref()
        .map(|step| Text::id("about-lines").with("setting", Text::setting(&step.key)));
    for line in lines(cases) {
        for part in parts(cases, &metric.key) {
            let readings = line.iter().filter_map(|case| Some((x(case), case.reading(&metric.key, part)?)));
            let readings = readings.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
            let name = Text::list(swept.and(line[0].line_name()).into_iter().chain(part.cloned()));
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
    let about = swept.map(|key| Text::id("about-sweep").with("setting", Text::setting(key)));
    Figure { about, hues: &[], plots: plots.collect(), ..figure.clone() }
}
