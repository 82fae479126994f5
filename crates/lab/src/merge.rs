//! Many replicates into one outcome.

use itertools::Itertools;

use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::figure::{Mark, Plot};
use crate::outcome::Outcome;

/// The share of runs on each side of a band.
const BAND_TAIL: f64 = 0.1;

/// Merges replicates, in their order, so that sums do not depend on which finished first.
pub(crate) fn merge(mut runs: Vec<Outcome>) -> Outcome {
    if runs.len() <= 1 {
        return runs.pop().unwrap_or_default();
    }
    let mut merged = runs[0].clone();
    for metric in &mut merged.metrics {
        let same = runs.iter().filter_map(|run| run.metric(&metric.key)).collect_vec();
        for (index, reading) in metric.readings.iter_mut().enumerate() {
            let values = same.iter().filter_map(|metric| Some(metric.readings.get(index)?.value));
            let unmeasured = runs.len() - values.clone().filter(|value| value.is_finite()).count();
            reading.unmeasured = unmeasured as u32;
            // The few runs that reach a level say nothing about the many that do not.
            (reading.value, reading.margin) =
                if 2 * unmeasured > runs.len() { (f64::NAN, None) } else { estimate(values) };
        }
    }
    for (index, figure) in merged.figures.iter_mut().enumerate() {
        for (layer, plot) in figure.plots.iter_mut().enumerate() {
            merge_plot(plot, runs.iter().filter_map(|run| run.figures.get(index)?.plots.get(layer)));
        }
    }
    merged
}

fn merge_plot<'a>(plot: &mut Plot, runs: impl Iterator<Item = &'a Plot>) {
    if !matches!(plot.mark, Mark::Line | Mark::Trace | Mark::Bars) {
        return;
    }
    let runs = runs.collect_vec();
    let points = runs.iter().flat_map(|run| &run.points).filter(|(x, y)| (x + y).is_finite());
    let sorted = points.sorted_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).collect_vec();
    let columns = || sorted.chunk_by(|a, b| a.0 == b.0);
    if plot.mark != Mark::Trace {
        // A bar that a run lacks has no height there, whereas a line's missing point is unknown.
        let count =
            |column: &[&(f64, f64)]| if plot.mark == Mark::Bars { runs.len() } else { column.len() } as f64;
        let mean = |column: &[&(f64, f64)]| column.iter().map(|point| point.1).sum::<f64>() / count(column);
        plot.points = columns().map(|column| (column[0].0, mean(column))).collect();
    }
    if plot.mark != Mark::Bars {
        let quantile = |column: &[&(f64, f64)], share: f64| {
            let at = share * (column.len() - 1) as f64;
            let (below, above) = (column[at.floor() as usize].1, column[at.ceil() as usize].1);
            below + (above - below) * at.fract()
        };
        let span = |column| (quantile(column, BAND_TAIL), quantile(column, 1.0 - BAND_TAIL));
        plot.band = columns().map(|column| (column[0].0, span(column).0, span(column).1)).collect();
    }
}

/// The mean of the finite values, and the margin of its 95% confidence interval.
fn estimate(values: impl Iterator<Item = f64>) -> (f64, Option<f64>) {
    let values = values.filter(|value| value.is_finite()).collect_vec();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
    (mean, (values.len() > 1).then(|| student(values.len() - 1) * (variance / count).sqrt()))
}

/// The 97.5th percentile of Student's t.
fn student(freedom: usize) -> f64 {
    StudentsT::new(0.0, 1.0, freedom as f64).map_or(f64::NAN, |curve| curve.inverse_cdf(0.975))
}

#[test]
fn intervals_follow_the_t_table_and_skip_what_was_not_measured() {
    for (freedom, table) in [(6, 2.447), (10, 2.228), (30, 2.042), (120, 1.980)] {
        assert!((student(freedom) - table).abs() < 0.002, "{freedom}");
    }
    let (mean, margin) = estimate([1.0, f64::NAN, 2.0, 3.0].into_iter());
    assert_eq!(mean, 2.0);
    assert!((margin.unwrap() - 2.484).abs() < 0.001);
    assert_eq!(estimate([5.0].into_iter()), (5.0, None));
}
