//! The most probable position, by Gauss-Newton steps.
//!
//! Each step is solved by conjugate gradients. A game touches few of the unknowns, so that needs no
//! matrix, and a league of thousands of players costs no more than one of twenty.

use super::model::{Model, Point, Sample};
use crate::yardstick::logistic;

const MAX_STEPS: usize = 12;
const MAX_ITERATIONS: usize = 40;
/// In standard deviations: a step this short ends the fit.
const SETTLED: f64 = 0.01;

/// A game's pull on the fit near one position.
struct Row {
    slopes: Vec<(usize, f64)>,
    curvature: f64,
}

pub(super) fn fit(model: &Model, samples: &[&Sample], weights_free: bool) -> Point {
    let mut at = model.point(vec![0.0; model.len()]);
    for _ in 0..MAX_STEPS {
        let mut downhill: Vec<f64> = at.position.iter().map(|value| -value).collect();
        let mut rows = Vec::with_capacity(samples.len());
        for sample in samples {
            let mut slopes = Vec::new();
            let chance = logistic(model.log_odds(&at, sample, &mut slopes));
            slopes.retain(|(unknown, _)| weights_free || !model.weight_unknowns().contains(unknown));
            slopes.iter().for_each(|&(unknown, slope)| downhill[unknown] += (sample.score - chance) * slope);
            rows.push(Row { slopes, curvature: chance * (1.0 - chance) });
        }
        let step = solve(&rows, downhill);
        let longest = step.iter().fold(0.0, |longest: f64, value| longest.max(value.abs()));
        // The model is only nearly linear, so no unknown moves more than one deviation at a time.
        at = model.point(
            at.position.iter().zip(step).map(|(value, step)| value + step / longest.max(1.0)).collect(),
        );
        if longest < SETTLED {
            break;
        }
    }
    at
}

/// Solves `(I + sum of curvature x slopes x slopes') step = residual`.
fn solve(rows: &[Row], mut residual: Vec<f64>) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (mut step, mut direction) = (vec![0.0; residual.len()], residual.clone());
    let mut error = dot(&residual, &residual);
    for _ in 0..MAX_ITERATIONS {
        if error < 1e-6 {
            break;
        }
        let mut bent = direction.clone();
        for row in rows {
            let along: f64 = row.slopes.iter().map(|&(unknown, slope)| slope * direction[unknown]).sum();
            row.slopes.iter().for_each(|&(unknown, slope)| bent[unknown] += row.curvature * along * slope);
        }
        let length = error / dot(&direction, &bent);
        for unknown in 0..step.len() {
            step[unknown] += length * direction[unknown];
            residual[unknown] -= length * bent[unknown];
        }
        let previous = std::mem::replace(&mut error, dot(&residual, &residual));
        direction
            .iter_mut()
            .zip(&residual)
            .for_each(|(own, residual)| *own = residual + *own * error / previous);
    }
    step
}
