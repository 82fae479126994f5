//! A normal belief about many unknowns, and the Kalman filter's update of it.

use serde::{Deserialize, Serialize};

/// A belief about one number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Normal {
    pub(crate) mean: f64,
    pub(crate) variance: f64,
}

/// What an observation says about a sum of unknowns. Whatever has a covariance `c` with that sum moves by
/// `c step`, and its variance falls by `c² shrink`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Update {
    pub(crate) step: f64,
    pub(crate) shrink: f64,
}

/// Where an unknown is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Among those whose covariances are known.
    Joint(usize),
    /// Among those that are taken to be independent.
    Apart(usize),
}

/// What was observed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Result,
    Mark,
}

/// The belief about one unknown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Estimate {
    pub(crate) normal: Normal,
    /// The part of its mean that came from marks.
    pub(crate) from_marks: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Belief {
    means: Vec<f64>,
    from_marks: Vec<f64>,
    /// The lower triangle, row by row.
    covariances: Vec<f64>,
    apart: Vec<Estimate>,
}

impl From<Normal> for Estimate {
    fn from(normal: Normal) -> Self {
        Self { normal, from_marks: 0.0 }
    }
}

impl Normal {
    pub(crate) fn new(mean: f64, deviation: f64) -> Self {
        Self { mean, variance: deviation * deviation }
    }

    /// Takes an update of a sum in which this number counts `weight` times.
    pub(crate) fn update(&mut self, weight: f64, update: Update) {
        let covariance = weight * self.variance;
        self.mean += covariance * update.step;
        self.variance -= covariance * covariance * update.shrink;
    }
}

impl Update {
    /// From seeing `gain` times the sum, with normal noise. It also gives the variance of what was seen.
    pub(crate) fn linear(sum: Normal, gain: f64, seen: f64, noise: f64) -> (Self, f64) {
        let variance = gain * gain * sum.variance + noise;
        (Self { step: gain * (seen - gain * sum.mean) / variance, shrink: gain * gain / variance }, variance)
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { step: self.step * factor, shrink: self.shrink * factor }
    }
}

fn cell(row: usize, column: usize) -> usize {
    let (row, column) = (row.max(column), row.min(column));
    row * (row + 1) / 2 + column
}

impl Belief {
    pub(crate) fn get(&self, place: Place) -> Estimate {
        match place {
            Place::Joint(index) => Estimate {
                normal: Normal { mean: self.means[index], variance: self.covariances[cell(index, index)] },
                from_marks: self.from_marks[index],
            },
            Place::Apart(index) => self.apart[index],
        }
    }

    /// Puts an independent unknown in a place, which may be the first past the end.
    pub(crate) fn set(&mut self, place: Place, estimate: Estimate) {
        match place {
            Place::Joint(index) => {
                if index == self.means.len() {
                    self.means.push(0.0);
                    self.from_marks.push(0.0);
                    self.covariances.resize(cell(index, index) + 1, 0.0);
                }
                for other in 0..self.means.len() {
                    self.covariances[cell(index, other)] = 0.0;
                }
                self.covariances[cell(index, index)] = estimate.normal.variance;
                self.means[index] = estimate.normal.mean;
                self.from_marks[index] = estimate.from_marks;
            }
            Place::Apart(index) if index == self.apart.len() => self.apart.push(estimate),
            Place::Apart(index) => self.apart[index] = estimate,
        }
    }

    /// Adds independent noise to an unknown.
    pub(crate) fn widen(&mut self, place: Place, variance: f64) {
        match place {
            Place::Joint(index) => self.covariances[cell(index, index)] += variance,
            Place::Apart(index) => self.apart[index].normal.variance += variance,
        }
    }

    /// Shows `judge` the belief about a weighted sum of unknowns, and takes the update that it returns.
    pub(crate) fn observe(
        &mut self,
        source: Source,
        terms: &[(Place, f64)],
        judge: impl FnOnce(Normal) -> Update,
    ) -> Update {
        let mut with_sum = vec![0.0; self.means.len()];
        for &(place, weight) in terms {
            let Place::Joint(index) = place else { continue };
            let (before, after) = with_sum.split_at_mut(index);
            for (total, covariance) in before.iter_mut().zip(&self.covariances[cell(index, 0)..]) {
                *total += weight * covariance;
            }
            for (other, total) in (index..).zip(after) {
                *total += weight * self.covariances[cell(other, index)];
            }
        }
        let mut sum = Normal::new(0.0, 0.0);
        for &(place, weight) in terms {
            let own = self.get(place).normal;
            sum.mean += weight * own.mean;
            sum.variance += match place {
                Place::Joint(index) => weight * with_sum[index],
                Place::Apart(_) => weight * weight * own.variance,
            };
        }

        let update = judge(sum);
        let step_of_marks = if source == Source::Mark { update.step } else { 0.0 };
        for (index, &own) in with_sum.iter().enumerate() {
            self.means[index] += own * update.step;
            self.from_marks[index] += own * step_of_marks;
            let shrink = own * update.shrink;
            let row = &mut self.covariances[cell(index, 0)..=cell(index, index)];
            for (covariance, other) in row.iter_mut().zip(&with_sum) {
                *covariance -= shrink * other;
            }
        }
        for &(place, weight) in terms {
            if let Place::Apart(index) = place {
                let Estimate { normal, from_marks } = &mut self.apart[index];
                *from_marks += weight * normal.variance * step_of_marks;
                normal.update(weight, update);
            }
        }
        update
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_exact_observations_solve_two_equations() {
        let mut belief = Belief::default();
        let [x, y] = [0, 1].map(Place::Joint);
        belief.set(x, Normal::new(0.0, 3.0).into());
        belief.set(y, Normal::new(1.0, 2.0).into());
        for (terms, seen) in [([(x, 1.0), (y, 1.0)], 7.0), ([(x, 2.0), (y, -1.0)], 2.0)] {
            belief.observe(Source::Result, &terms, |sum| Update::linear(sum, 1.0, seen, 0.0).0);
        }
        for (place, solution) in [(x, 3.0), (y, 4.0)] {
            let found = belief.get(place).normal;
            assert!((found.mean - solution).abs() < 1e-12 && found.variance.abs() < 1e-12, "{found:?}");
        }
    }

    #[test]
    fn an_unknown_apart_takes_its_first_update_as_a_joint_one_does() {
        let [joint, apart] = [Place::Joint(1), Place::Apart(0)].map(|place| {
            let mut belief = Belief::default();
            belief.set(Place::Joint(0), Normal::new(1.0, 1.0).into());
            belief.set(place, Normal::new(1.0, 1.0).into());
            belief.widen(place, 3.0);
            belief.observe(Source::Mark, &[(Place::Joint(0), 1.0), (place, -1.0)], |sum| {
                Update::linear(sum, 1.0, 8.0, 3.0).0
            });
            belief.get(place)
        });
        assert_eq!(
            [joint, apart],
            [Estimate { normal: Normal { mean: -3.0, variance: 2.0 }, from_marks: -4.0 }; 2]
        );
    }
}
