//! The quantities that ratings are made of. Only meaningful arithmetic between them compiles.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A place on a rating scale.
///
/// Every system but the ladder uses an Elo-like scale around [`Rating::CENTRE`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(pub f64);

impl Rating {
    /// An average player on the Elo-like scale, where a lead of 400 means odds of ten to one.
    pub const CENTRE: Self = Self(1500.0);
}

/// A distance on a rating scale: a gap, a change or an uncertainty.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub f64);

impl Sub for Rating {
    type Output = Points;
    #[inline]
    fn sub(self, other: Self) -> Points {
        Points(self.0 - other.0)
    }
}

macro_rules! moves_by_points {
    ($($unit:ident),*) => {$(
        impl Add<Points> for $unit {
            type Output = Self;
            #[inline]
            fn add(self, points: Points) -> Self {
                Self(self.0 + points.0)
            }
        }

        impl Sub<Points> for $unit {
            type Output = Self;
            #[inline]
            fn sub(self, points: Points) -> Self {
                Self(self.0 - points.0)
            }
        }

        impl AddAssign<Points> for $unit {
            #[inline]
            fn add_assign(&mut self, points: Points) {
                self.0 += points.0;
            }
        }
    )*};
}
moves_by_points!(Rating, Points);

impl Neg for Points {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Points {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

macro_rules! share {
    ($(#[$doc:meta])* $unit:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
        #[serde(transparent)]
        pub struct $unit(pub(crate) f64);

        impl $unit {
            /// Returns `None` unless the value is from 0 to 1.
            #[inline]
            pub fn new(value: f64) -> Option<Self> {
                (0.0..=1.0).contains(&value).then_some(Self(value))
            }

            /// The value, from 0 to 1.
            #[inline]
            pub fn get(self) -> f64 {
                self.0
            }

            /// The same thing as the opponent sees it.
            #[inline]
            #[must_use]
            pub fn opposite(self) -> Self {
                Self(1.0 - self.0)
            }
        }
    };
}

share! {
    /// A chance. In a forecast, it is the chance of a win plus half the chance of a draw.
    Probability
}

share! {
    /// A result: 1 for a win, a half for a draw, 0 for a loss. Among many, the share of them beaten.
    Score
}

impl Score {
    /// Beat every opponent.
    pub const WIN: Self = Self(1.0);
    /// Tied.
    pub const DRAW: Self = Self(0.5);
    /// Lost to every opponent.
    pub const LOSS: Self = Self(0.0);
}

/// A moment, in whole seconds from any origin that the caller keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(i64);

const SECONDS_PER_DAY: f64 = 86_400.0;

impl Time {
    /// From a count of seconds, such as a Unix timestamp.
    pub const fn from_seconds(seconds: i64) -> Self {
        Self(seconds)
    }

    /// From a count of days, to the second.
    pub fn from_days(days: f64) -> Self {
        Self((days * SECONDS_PER_DAY) as i64)
    }

    /// Seconds since the origin.
    pub const fn seconds(self) -> i64 {
        self.0
    }

    /// Zero if `earlier` is in fact later: a clock that steps back must not undo any drift.
    pub(crate) fn days_since(self, earlier: Self) -> f64 {
        self.0.saturating_sub(earlier.0).max(0) as f64 / SECONDS_PER_DAY
    }
}
