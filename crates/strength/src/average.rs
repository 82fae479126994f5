//! What is usual, and how far a value lies from it.

use serde::{Deserialize, Serialize};

/// One freak figure or one leaver must not outweigh a month. In standard deviations.
const MAX_DEVIATION: f64 = 3.0;
/// What is usual is taken from about this many values, as a game's patches change it.
const REMEMBERED: f64 = 2000.0;

/// A running mean.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Average {
    pub(crate) mean: f64,
    pub(crate) count: f64,
}

impl Average {
    /// As if `mean` had been seen `count` times.
    pub(crate) fn assumed(mean: f64, count: f64) -> Self {
        Self { mean, count }
    }

    pub(crate) fn add(&mut self, value: f64) {
        self.count = (self.count + 1.0).min(REMEMBERED);
        self.mean += (value - self.mean) / self.count;
    }
}

/// `None` if such values have never varied.
pub(crate) fn standardised(value: f64, variance: f64) -> Option<f64> {
    (variance > 1e-12).then(|| (value / variance.sqrt()).clamp(-MAX_DEVIATION, MAX_DEVIATION))
}
