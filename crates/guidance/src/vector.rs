//! The little linear algebra that the solver needs, on plain arrays.

use std::array::from_fn;

#[inline]
pub fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|i| a[i] * b[i]).sum()
}

#[inline]
pub fn length<const N: usize>(a: [f64; N]) -> f64 {
    dot(a, a).sqrt()
}

/// At least the length, and cheaper.
#[inline]
pub(crate) fn size<const N: usize>(a: [f64; N]) -> f64 {
    a.iter().map(|part| part.abs()).sum()
}

#[inline]
pub fn sub<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    from_fn(|i| a[i] - b[i])
}

#[inline]
pub fn scale<const N: usize>(a: [f64; N], factor: f64) -> [f64; N] {
    from_fn(|i| a[i] * factor)
}

/// `a + b × factor`.
#[inline]
pub fn add_scaled<const N: usize>(a: [f64; N], b: [f64; N], factor: f64) -> [f64; N] {
    from_fn(|i| a[i] + b[i] * factor)
}

/// The unit vector along `a`. Where `a` has no direction any will do, so it is the first axis.
#[inline]
pub fn unit<const N: usize>(a: [f64; N]) -> [f64; N] {
    let squared = dot(a, a);
    if squared.is_normal() {
        scale(a, 1.0 / squared.sqrt())
    } else {
        from_fn(|i| if i == 0 { 1.0 } else { 0.0 })
    }
}
