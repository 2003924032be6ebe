//! Steps bodies, and finds where they touch.

use std::array::from_fn;

use crate::vector::{add_scaled, dot};

/// A body's position and velocity `dt` later. It is exact for a steady acceleration, so bodies fly
/// what the solver predicts.
pub fn advance<const N: usize>(
    position: [f64; N],
    velocity: [f64; N],
    acceleration: [f64; N],
    dt: f64,
) -> ([f64; N], [f64; N]) {
    (
        add_scaled(position, add_scaled(velocity, acceleration, 0.5 * dt), dt),
        add_scaled(velocity, acceleration, dt),
    )
}

/// The fraction in `0..=1` at which `offset + fraction × travel` first comes within `radius` of
/// zero. Sweeping the whole step stops a fast body from tunnelling through a small one.
pub fn first_touch<const N: usize>(offset: [f64; N], travel: [f64; N], radius: f64) -> Option<f64> {
    let outside = dot(offset, offset) - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -dot(offset, travel);
    let discriminant = closing * closing - dot(travel, travel) * outside;
    (closing > 0.0 && discriminant >= 0.0)
        .then(|| outside / (closing + discriminant.sqrt()))
        .filter(|&fraction| fraction <= 1.0)
}

/// The shortest way to cover `offset` in an arena that may wrap.
pub fn shortest<const N: usize>(offset: [f64; N], arena: Option<[f64; N]>) -> [f64; N] {
    from_fn(|i| match arena {
        Some(size) if offset[i].abs() > 0.5 * size[i] => {
            offset[i] - size[i] * (offset[i] / size[i]).round()
        }
        _ => offset[i],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_small_steps_fly_the_same_path_as_one() {
        let thrust = [600.0];
        let stepped = (0..128).fold(([0.0], [5.0]), |(x, v), _| {
            advance(x, v, thrust, 1.0 / 64.0)
        });
        assert_eq!(stepped, ([1210.0], [1205.0]));
    }

    #[test]
    fn a_fast_body_cannot_tunnel() {
        assert_eq!(first_touch([-50.0, 3.0], [100.0, 0.0], 5.0), Some(0.46));
        assert_eq!(first_touch([-50.0, 6.0], [100.0, 0.0], 5.0), None);
        assert_eq!(first_touch([-50.0, 0.0], [40.0, 0.0], 5.0), None);
        assert_eq!(first_touch([1.0, 0.0], [0.0, 0.0], 5.0), Some(0.0));
    }
}
