//! Exact decimal numbers, so that a tie is a tie on every machine.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Points come in to the hundredth and meet at most three factors: the role's weight, the
/// off-role factor and the lane weight. Eight decimals hold every such product.
const UNITS_PER_POINT: i64 = 100_000_000;
const UNITS_PER_HUNDREDTH: i64 = UNITS_PER_POINT / 100;

/// An amount on the tier scale: a player's points, a strength, a gap or a cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub(crate) i64);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);
    /// The most that one player may have, either side of zero.
    pub const MAX: Self = Self(1_000_000 * UNITS_PER_POINT);

    /// Rounds to the hundredth. `None` if the value is not finite or is beyond [`Points::MAX`].
    pub fn new(value: f64) -> Option<Self> {
        (value.abs() <= Self::MAX.to_f64())
            .then(|| Self((value * 100.0).round() as i64 * UNITS_PER_HUNDREDTH))
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNITS_PER_POINT as f64
    }

    /// Halfway between two amounts, to the hundredth.
    #[must_use]
    pub fn midpoint(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0)).rounded()
    }

    /// How far these amounts are from their mean, on average.
    pub(crate) fn mean_deviation(amounts: &[Self]) -> Self {
        let count = amounts.len().max(1) as i64;
        let mean = amounts.iter().map(|amount| amount.0).sum::<i64>() / count;
        Self(amounts.iter().map(|amount| (amount.0 - mean).abs()).sum::<i64>() / count)
    }

    /// To the hundredth, halves away from zero.
    pub(crate) fn rounded(self) -> Self {
        let half = UNITS_PER_HUNDREDTH / 2 * self.0.signum();
        Self((self.0 + half) / UNITS_PER_HUNDREDTH * UNITS_PER_HUNDREDTH)
    }
}

impl From<i16> for Points {
    fn from(whole: i16) -> Self {
        Self(i64::from(whole) * UNITS_PER_POINT)
    }
}

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<Factor> for Points {
    type Output = Self;
    fn mul(self, factor: Factor) -> Self {
        Self(self.0 / 100 * i64::from(factor.0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// At most two decimals, without trailing zeros unless a precision is asked for.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().to_f64().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        Self::new(value)
            .filter(|points| points.to_f64() == value)
            .ok_or_else(|| out_of_range(value, "a number up to 1000000 with at most two decimals"))
    }
}

/// A multiplier from 0 to 10, to the hundredth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Factor(pub(crate) u16);

impl Factor {
    /// Changes nothing.
    pub const ONE: Self = Self(100);
    pub(crate) const MAX: Self = Self(1000);

    /// Rounds to the hundredth. `None` outside 0 to 10.
    pub fn new(value: f64) -> Option<Self> {
        (0.0..=Self::MAX.to_f64()).contains(&value).then(|| Self((value * 100.0).round() as u16))
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Factor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        Self::new(value)
            .filter(|factor| factor.to_f64() == value)
            .ok_or_else(|| out_of_range(value, "a number from 0 to 10 with at most two decimals"))
    }
}

fn out_of_range<E: de::Error>(value: f64, expected: &str) -> E {
    E::invalid_value(de::Unexpected::Float(value), &expected)
}
