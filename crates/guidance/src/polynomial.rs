//! Polynomials in time, and all their roots.
//!
//! A polynomial is monotonic between the roots of its derivative, so each such piece holds at most
//! one root, which guarded Newton steps find (Cem Yuksel, "High-Performance Polynomial Root Finding
//! for Graphics", 2022). Nothing is divided by the leading coefficient, so it may vanish.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

use crate::wide::Wide;

/// The gap's turning points need degree six, and nothing needs more.
const TERMS: usize = 7;

/// Coefficients, constant first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Polynomial([Wide; TERMS]);

impl Polynomial {
    pub(crate) fn new<const K: usize>(coefficients: [Wide; K]) -> Self {
        Self(from_fn(|power| {
            coefficients.get(power).copied().unwrap_or_default()
        }))
    }

    /// The coefficients up to the last that is not zero.
    fn terms(&self) -> &[Wide] {
        let last = self.0.iter().rposition(|term| term.rounded() != 0.0);
        &self.0[..last.map_or(0, |last| last + 1)]
    }

    pub(crate) fn derivative(&self) -> Self {
        let mut derivative = Self::default();
        for (power, &term) in self.terms().iter().enumerate().skip(1) {
            derivative.0[power - 1] = term * power as f64;
        }
        derivative
    }

    /// The value at `time ≥ 0`, to ten digits or more however much its terms cancel.
    pub(crate) fn at(&self, time: f64) -> f64 {
        let terms = self.terms().iter().rev();
        let (rough, size) = terms.clone().fold((0.0, 0.0), |(value, size), term| {
            (
                value * time + term.rounded(),
                size * time + term.rounded().abs(),
            )
        });
        // An overflow still has the right sign, which is all that bisection asks.
        if rough.abs() > 1e-5 * size || !size.is_finite() {
            return rough;
        }
        terms
            .fold(Wide::default(), |value, &term| value * time + term)
            .rounded()
    }

    /// Every root in `start..=end`, once each and in order, for `0 ≤ start ≤ end ≤ f64::MAX`.
    /// A constant has none.
    pub(crate) fn roots(&self, start: f64, end: f64) -> Roots {
        let mut roots = Roots::default();
        if self.terms().len() < 2 || self.0.iter().any(|term| !term.rounded().is_finite()) {
            return roots;
        }
        let slope = self.derivative();
        let (mut left, mut left_value) = (start, self.at(start));
        if left_value == 0.0 {
            roots.push(start);
        }
        for right in slope.roots(start, end).iter().chain([end]) {
            let right_value = self.at(right);
            if right_value == 0.0 {
                roots.push(right);
            } else if left_value != 0.0 && (left_value < 0.0) != (right_value < 0.0) {
                roots.push(self.root_between(&slope, left, right, left_value < 0.0));
            }
            (left, left_value) = (right, right_value);
        }
        roots
    }

    /// The one root in a bracket: Newton steps while they shrink fast, and bisection otherwise.
    fn root_between(&self, slope: &Self, mut low: f64, mut high: f64, rising: bool) -> f64 {
        let mut time = low.midpoint(high);
        let mut last_step = f64::INFINITY;
        let mut by_magnitude = false;
        while low < time && time < high {
            let (value, slope) = (self.at(time), slope.at(time));
            let newton = time - value / slope;
            if value == 0.0 || (newton == time && slope.is_finite()) {
                break;
            }
            if (value < 0.0) == rising {
                low = time;
            } else {
                high = time;
            }
            let next = if low < newton && newton < high && (newton - time).abs() < 0.4 * last_step {
                newton
            } else {
                // Halving the bit patterns crosses any range of magnitudes in 64 steps, while
                // plain halving suits an ordinary bracket, so they take turns.
                by_magnitude = !by_magnitude;
                if by_magnitude {
                    f64::from_bits(low.abs().to_bits().midpoint(high.to_bits()))
                } else {
                    low.midpoint(high)
                }
            };
            last_step = (next - time).abs();
            time = next;
        }
        time
    }
}

impl Add for Polynomial {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|power| self.0[power] + other.0[power]))
    }
}

impl Sub for Polynomial {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|power| self.0[power] - other.0[power]))
    }
}

impl Mul for Polynomial {
    type Output = Self;

    /// The product, whose degree must be at most six.
    fn mul(self, other: Self) -> Self {
        let mut product = Self::default();
        for (power, &a) in self.terms().iter().enumerate() {
            for (sum, &b) in product.0[power..].iter_mut().zip(other.terms()) {
                *sum = *sum + a * b;
            }
        }
        product
    }
}

/// Rising times, held without allocating.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roots {
    times: [f64; TERMS],
    count: usize,
}

impl Roots {
    fn push(&mut self, time: f64) {
        if self.count < TERMS && self.times[..self.count].last() != Some(&time) {
            self.times[self.count] = time;
            self.count += 1;
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = f64> {
        self.times.into_iter().take(self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roots_of_product(roots: &[f64]) -> Vec<f64> {
        let factors = roots
            .iter()
            .map(|&root| Polynomial::new([-root, 1.0].map(Wide::from)));
        factors
            .reduce(Mul::mul)
            .unwrap()
            .roots(0.0, f64::MAX)
            .iter()
            .collect()
    }

    #[test]
    fn finds_roots_of_very_different_sizes() {
        let roots = [1e-30, 1e-3, 1.0, 7.0, 1e12, 1e40];
        assert_eq!(roots_of_product(&roots), roots);
    }

    #[test]
    fn separates_roots_that_nearly_coincide() {
        let roots = [1.0, 1.0 + 1e-12, 5.0];
        assert_eq!(roots_of_product(&roots), roots);
    }

    #[test]
    fn reports_a_repeated_root_once() {
        assert_eq!(roots_of_product(&[0.1, 0.1, 3.0, 3.0, 3.0]), [0.1, 3.0]);
    }
}
