//! Numbers that may carry derivatives, so that a formula is written once and fitted as it stands.

use std::ops::{Add, Mul, Sub};

/// The arithmetic of a formula that may be fitted.
pub(crate) trait Real:
    Copy
    + From<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    fn value(&self) -> f64;

    /// A function of this number, given the function's value and slope here.
    fn through(self, value: f64, slope: f64) -> Self;

    #[inline(always)]
    fn exp(self) -> Self {
        let value = libm::exp(self.value());
        self.through(value, value)
    }

    #[inline(always)]
    fn recip(self) -> Self {
        let value = 1.0 / self.value();
        self.through(value, -value * value)
    }

    #[inline(always)]
    fn recip_sqrt(self) -> Self {
        let value = 1.0 / self.value().sqrt();
        self.through(value, -0.5 * value * value * value)
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self.through(self.value() * self.value(), 2.0 * self.value())
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.through(self.value().abs(), self.value().signum())
    }

    /// One minus this.
    #[inline(always)]
    fn complement(self) -> Self {
        self.through(1.0 - self.value(), -1.0)
    }

    #[inline(always)]
    fn total(terms: impl Iterator<Item = Self>) -> Self {
        terms.fold(Self::from(0.0), |sum, term| sum + term)
    }

    /// The logistic curve and its slope.
    #[inline(always)]
    fn logistic(self) -> (Self, Self) {
        let chance = crate::curve::logistic(self.value());
        let slope = chance * (1.0 - chance);
        (self.through(chance, slope), self.through(slope, slope * (1.0 - 2.0 * chance)))
    }
}

impl Real for f64 {
    #[inline(always)]
    fn value(&self) -> f64 {
        *self
    }

    #[inline(always)]
    fn through(self, value: f64, _: f64) -> f64 {
        value
    }
}
