//! The logistic curve. It goes through `libm`, which gives the same bits on every platform.

use std::f64::consts::{LN_10, PI};

use crate::real::Real;

/// Points on the Elo-like scale for one unit of log odds.
pub(crate) const POINTS_PER_LOGIT: f64 = 400.0 / LN_10;

/// Glickman's factor: a variance `v` in log odds flattens the curve by `sqrt(1 + FLATTENING v)`.
pub(crate) const FLATTENING: f64 = 3.0 / (PI * PI);

#[inline]
pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

pub(crate) fn logit(chance: f64) -> f64 {
    libm::log(chance / (1.0 - chance))
}

/// Stretches long odds by up to `bend` of themselves, and leaves the slope at even odds alone.
#[inline]
pub(crate) fn bent<T: Real>(log_odds: T, bend: T) -> T {
    let (value, reach) = (log_odds.value(), 2.0 / (2.0 + log_odds.value().abs()));
    log_odds + log_odds.through(value * (1.0 - reach), 1.0 - reach * reach) * bend
}
