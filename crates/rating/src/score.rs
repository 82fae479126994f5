//! Judging a system by its forecasts.

use std::borrow::Borrow;

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::{Forecast, Match, Probability, Rater, RaterError, Score};

/// The ladder forecasts certainties, and one miss would make its loss infinite.
const LEAST_CHANCE: f64 = 1e-6;
/// Bins of the favourite's chance, from a half to 1.
const BINS: usize = 10;
/// A match with more pairs than this, about 1,400 teams, is scored on an even sample of them.
const MAX_PAIRS: usize = 1_000_000;

/// How well forecasts matched results. Each match counts once, shared among its pairs of teams.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    losses: Vec<f64>,
    bins: [Tally; BINS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    weight: f64,
    predicted: f64,
    observed: f64,
    decisive: f64,
    called: f64,
}

/// The forecasts whose favourite had a chance from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct CalibrationBin {
    /// Where the bin starts.
    pub low: Probability,
    /// Where it ends.
    pub high: Probability,
    /// The favourites' mean chance.
    pub predicted: Probability,
    /// Their mean result.
    pub observed: Score,
    /// How many matches' worth of pairs fell in the bin.
    pub matches: f64,
}

/// How one system's log loss stands to another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Lower, beyond what luck explains.
    Better,
    /// Higher, beyond what luck explains.
    Worse,
    /// These matches cannot tell the two apart.
    Tie,
}

/// A paired difference in log loss. Below zero, the first system predicts better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Comparison {
    /// The mean difference per match.
    pub difference: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Whether the interval leaves out zero, and on which side.
    pub verdict: Verdict,
}

impl Evaluation {
    /// The log loss of always saying fifty-fifty.
    pub const COIN_LOG_LOSS: f64 = std::f64::consts::LN_2;

    /// Records a history in order, and scores the forecast made before each match of its second
    /// half. The first half is left for the system to learn from.
    pub fn of(rater: &mut Rater, history: &[Match]) -> Result<Self, RaterError> {
        Self::of_each(rater, history.iter())
    }

    /// As [`Self::of`], for a history that is not held in memory whole.
    pub fn of_each(
        rater: &mut Rater,
        history: impl ExactSizeIterator<Item = impl Borrow<Match>>,
    ) -> Result<Self, RaterError> {
        let warm_up = history.len() / 2;
        let mut evaluation = Self::default();
        for (index, game) in history.enumerate() {
            let game = game.borrow();
            if index >= warm_up {
                evaluation.add(&rater.forecast(game.lineup()), game);
            }
            rater.record(game)?;
        }
        Ok(evaluation)
    }

    /// Scores one forecast. Panics if it was made for fewer teams than the match has.
    pub fn add(&mut self, forecast: &Forecast, game: &Match) {
        let order: Vec<usize> = game.places().flatten().copied().collect();
        let all_pairs = order.len() * (order.len() - 1) / 2;
        let stride = all_pairs.div_ceil(MAX_PAIRS);
        let weight = 1.0 / all_pairs.div_ceil(stride) as f64;
        let (mut loss, mut skip) = (0.0, 0);
        for (place, &team) in order.iter().enumerate() {
            let behind = &order[place + 1..];
            while let Some(&opponent) = behind.get(skip) {
                let (chance, score) = (forecast.chance(team, opponent), game.outcome(team, opponent));
                loss += weight * log_loss(chance.0, score.0);
                self.tally(chance, score, weight);
                skip += stride;
            }
            skip -= behind.len();
        }
        self.losses.push(loss);
    }

    /// Counts a pair from the favourite's side, so that the order of the teams cannot matter.
    fn tally(&mut self, chance: Probability, score: Score, weight: f64) {
        let (predicted, observed) = match chance.0.total_cmp(&0.5) {
            std::cmp::Ordering::Greater => (chance.0, score.0),
            std::cmp::Ordering::Less => (1.0 - chance.0, 1.0 - score.0),
            std::cmp::Ordering::Equal => (0.5, 0.5),
        };
        let bin = &mut self.bins[(((predicted - 0.5) * 2.0 * BINS as f64) as usize).min(BINS - 1)];
        bin.weight += weight;
        bin.predicted += weight * predicted;
        bin.observed += weight * observed;
        if score != Score::DRAW {
            bin.decisive += weight;
            bin.called += weight * observed;
        }
    }

    /// How many matches were scored.
    pub fn matches(&self) -> usize {
        self.losses.len()
    }

    /// The log loss of each match scored.
    pub fn losses(&self) -> &[f64] {
        &self.losses
    }

    /// The mean natural log loss, where a draw is the outcome 0.5. `None` if nothing was scored.
    pub fn log_loss(&self) -> Option<f64> {
        (!self.losses.is_empty()).then(|| mean(&self.losses))
    }

    /// How often the favourite won, leaving out draws. An even forecast is half right.
    /// `None` if nothing but draws was scored.
    pub fn accuracy(&self) -> Option<f64> {
        let decisive: f64 = self.bins.iter().map(|bin| bin.decisive).sum();
        let called: f64 = self.bins.iter().map(|bin| bin.called).sum();
        (decisive > 0.0).then(|| called / decisive)
    }

    /// Forecast against result for the favourite, in steps of 5% from 50%, without empty bins.
    pub fn calibration(&self) -> Vec<CalibrationBin> {
        let edge = |index: usize| Probability((BINS + index) as f64 / (2 * BINS) as f64);
        let used = self.bins.iter().enumerate().filter(|(_, bin)| bin.weight > 0.0);
        used.map(|(index, bin)| CalibrationBin {
            low: edge(index),
            high: edge(index + 1),
            predicted: Probability(bin.predicted / bin.weight),
            observed: Score(bin.observed / bin.weight),
            matches: bin.weight,
        })
        .collect()
    }

    /// The mean distance between forecast and result over the bins, weighted by their matches.
    pub fn calibration_error(&self) -> Option<f64> {
        let total: f64 = self.bins.iter().map(|bin| (bin.predicted - bin.observed).abs()).sum();
        (!self.losses.is_empty()).then(|| total / self.losses.len() as f64)
    }

    /// Sets this log loss against another on the same matches, match by match.
    ///
    /// `None` if the two scored different numbers of matches, or fewer than two.
    pub fn compare(&self, other: &Self) -> Option<Comparison> {
        let count = self.matches();
        if count != other.matches() || count < 2 {
            return None;
        }
        let differences: Vec<_> = self.losses.iter().zip(&other.losses).map(|(a, b)| a - b).collect();
        let difference = mean(&differences);
        let squares: f64 = differences.iter().map(|d| (d - difference) * (d - difference)).sum();
        let margin = student_95(count - 1) * (squares / (count - 1) as f64 / count as f64).sqrt();
        let (low, high) = (difference - margin, difference + margin);
        let verdict = if high < 0.0 {
            Verdict::Better
        } else if low > 0.0 {
            Verdict::Worse
        } else {
            Verdict::Tie
        };
        Some(Comparison { difference, low, high, verdict })
    }
}

pub(crate) fn log_loss(chance: f64, score: f64) -> f64 {
    let part = |share: f64, chance: f64| {
        if share > 0.0 { -share * libm::log(chance.max(LEAST_CHANCE)) } else { 0.0 }
    };
    part(score, chance) + part(1.0 - score, 1.0 - chance)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The two-sided 95% point of Student's t.
fn student_95(degrees: usize) -> f64 {
    StudentsT::new(0.0, 1.0, degrees as f64).map_or(f64::NAN, |curve| curve.inverse_cdf(0.975))
}
