//! Numbers that can carry their derivatives, so that the filter is written once and fitted as it is.

use std::ops::{Add, Div, Mul, Sub};

use super::tuning::KNOBS;

/// The arithmetic of the filter.
pub(super) trait Real:
    Copy
    + From<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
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

    /// The logistic curve and its slope.
    #[inline(always)]
    fn logistic(self) -> (Self, Self) {
        let chance = crate::curve::logistic(self.value());
        let slope = chance * (1.0 - chance);
        (
            self.through(chance, slope),
            self.through(slope, slope * (1.0 - 2.0 * chance)),
        )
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

/// A number with its derivative by every knob.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dual {
    pub(super) slopes: [f64; KNOBS],
    value: f64,
}

impl Dual {
    /// The position of one knob.
    pub(super) fn variable(knob: usize, value: f64) -> Self {
        let mut variable = Self::from(value);
        variable.slopes[knob] = 1.0;
        variable
    }

    #[inline(always)]
    fn joined(self, other: Self, value: f64, slope: impl Fn(f64, f64) -> f64) -> Self {
        let mut slopes = self.slopes;
        for (ours, theirs) in slopes.iter_mut().zip(other.slopes) {
            *ours = slope(*ours, theirs);
        }
        Self { slopes, value }
    }
}

impl Real for Dual {
    #[inline(always)]
    fn value(&self) -> f64 {
        self.value
    }

    #[inline(always)]
    fn through(mut self, value: f64, slope: f64) -> Self {
        for ours in &mut self.slopes {
            *ours *= slope;
        }
        Self { value, ..self }
    }
}

impl From<f64> for Dual {
    #[inline(always)]
    fn from(value: f64) -> Self {
        Self {
            slopes: [0.0; KNOBS],
            value,
        }
    }
}

macro_rules! operators {
    ($($operator:ident<$right:ty>::$method:ident($a:ident, $b:ident) = $body:expr;)*) => {$(
        impl $operator<$right> for Dual {
            type Output = Self;
            #[inline(always)]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "the rules of derivatives")]
            fn $method(self, $b: $right) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}

operators! {
    Add<Dual>::add(a, b) = a.joined(b, a.value + b.value, |da, db| da + db);
    Sub<Dual>::sub(a, b) = a.joined(b, a.value - b.value, |da, db| da - db);
    Mul<Dual>::mul(a, b) = a.joined(b, a.value * b.value, |da, db| da * b.value + db * a.value);
    Div<Dual>::div(a, b) = a * b.recip();
    Add<f64>::add(a, b) = Dual { value: a.value + b, ..a };
    Sub<f64>::sub(a, b) = Dual { value: a.value - b, ..a };
    Mul<f64>::mul(a, b) = a.through(a.value * b, b);
}
