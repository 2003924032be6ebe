//! Numbers with twice the digits of an `f64`, for the subtractions that cancel.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// A sum this much smaller than its terms (2⁻⁹⁶) is rounding error: 106 bits are carried, and a
/// few dozen operations can spoil the last ten.
const NOISE: f64 = 1.0 / (1u128 << 96) as f64;

/// The unevaluated sum `high + low`, where `low` is what rounding `high` lost.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide {
    high: f64,
    low: f64,
}

impl Wide {
    pub(crate) fn rounded(self) -> f64 {
        self.high
    }

    /// One Newton step from the `f64` root doubles its digits.
    pub(crate) fn sqrt_or_zero(self) -> Self {
        if self.high <= 0.0 {
            return Self::default();
        }
        let root = self.high.sqrt();
        Self::exact_sum(root, (self - Self::from(root) * root).high / (2.0 * root))
    }

    /// `a + b` with nothing lost (Knuth's two-sum).
    fn exact_sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let b_kept = high - a;
        let low = (a - (high - b_kept)) + (b - b_kept);
        Self { high, low }
    }
}

impl From<f64> for Wide {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Add for Wide {
    type Output = Self;

    /// A sum that cancels down to rounding error is exactly zero. This one rule is how a tangent
    /// counts as a root, and how equal speeds lower an equation's degree.
    fn add(self, other: Self) -> Self {
        let sum = Self::exact_sum(self.high, other.high);
        let sum = Self::exact_sum(sum.high, sum.low + (self.low + other.low));
        if sum.high.abs() < NOISE * self.high.abs() {
            Self::default()
        } else {
            sum
        }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            high: -self.high,
            low: -self.low,
        }
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<T: Into<Wide>> Mul<T> for Wide {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        let product = self.high * other.high;
        let lost = self.high.mul_add(other.high, -product);
        Self::exact_sum(
            product,
            lost + (self.high * other.low + self.low * other.high),
        )
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let quotient = self.high / other.high;
        Self::exact_sum(quotient, (self - other * quotient).high / other.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_keeps_the_digits_that_f64_drops() {
        let small = 1.0 / f64::from(1 << 30);
        let product = Wide::from(1.0 + small) * (1.0 - small);
        assert_eq!((product - 1.0.into()).rounded(), -small * small);
    }
}
