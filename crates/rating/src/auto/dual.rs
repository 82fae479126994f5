//! Forward differentiation by every knob at once.

use std::ops::{Add, Mul, Sub};

use super::tuning::KNOBS;
use crate::real::Real;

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
        Self { slopes: [0.0; KNOBS], value }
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
    Add<f64>::add(a, b) = Dual { value: a.value + b, ..a };
    Sub<f64>::sub(a, b) = Dual { value: a.value - b, ..a };
    Mul<f64>::mul(a, b) = a.through(a.value * b, b);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn formula<T: Real>(x: T, y: T) -> T {
        let (chance, spread) = (x * y - 0.3).logistic();
        let scale = (x.squared() + y.exp() + 1.0).recip_sqrt();
        crate::curve::bent(chance.complement() * scale - y.abs(), x * 0.2) + spread.recip()
    }

    #[test]
    fn slopes_agree_with_finite_differences() {
        let h = 1e-6;
        for (x, y) in [(0.7, -1.2), (-2.0, 0.1), (0.1, 3.0)] {
            let dual = formula(Dual::variable(0, x), Dual::variable(1, y));
            let by_x = (formula(x + h, y) - formula(x - h, y)) / (2.0 * h);
            let by_y = (formula(x, y + h) - formula(x, y - h)) / (2.0 * h);
            assert_eq!(dual.value, formula(x, y));
            assert!((dual.slopes[0] - by_x).abs() < 1e-6 && (dual.slopes[1] - by_y).abs() < 1e-6);
        }
    }
}
