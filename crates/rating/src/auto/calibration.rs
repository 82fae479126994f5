//! How far `auto`'s forecasts have held, and so how far to believe the next.
//!
//! A fit needs hundreds of matches to find that a game is nearly a coin, as it is between balanced
//! teams. This is one number, learned at every match from forecasts that were really made.

use serde::{Deserialize, Serialize};

use crate::curve::logistic;

/// Before any match, the factor is 1 give or take 0.4.
const FIRST_VARIANCE: f64 = 0.15;
/// It may wander by about 0.07 in a thousand matches.
const DRIFT: f64 = 5e-6;
/// The favourite stays the favourite, and a lucky run makes nobody a certainty.
const LEAST_FACTOR: f64 = 0.25;
const MOST_FACTOR: f64 = 1.2;
/// A refit mends up to this much of what the factor made up for, and half that at so many matches.
const MENDED_BY_REFIT: f64 = 0.5;
const MATCHES_TO_MEND: f64 = 500.0;

/// A normal belief about the factor by which a forecast's log odds should be scaled.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Calibration {
    pub(super) factor: f64,
    variance: f64,
}

impl Default for Calibration {
    fn default() -> Self {
        Self { factor: 1.0, variance: FIRST_VARIANCE }
    }
}

impl Calibration {
    /// Takes in a match's pairs, each as its log odds before scaling, its score and its weight.
    pub(super) fn learn(&mut self, pairs: &[(f64, f64, f64)]) {
        let (mut slope, mut curvature) = (0.0, 0.0);
        for &(log_odds, score, weight) in pairs {
            let chance = logistic(self.factor * log_odds);
            slope += weight * log_odds * (score - chance);
            curvature += weight * log_odds * log_odds * chance * (1.0 - chance);
        }
        self.variance = self.variance / (1.0 + self.variance * curvature) + DRIFT;
        self.factor = (self.factor + self.variance * slope).clamp(LEAST_FACTOR, MOST_FACTOR);
    }

    pub(super) fn refitted(&mut self, matches: u64) {
        let mended = MENDED_BY_REFIT * matches as f64 / (matches as f64 + MATCHES_TO_MEND);
        self.factor += (1.0 - self.factor) * mended;
    }
}
