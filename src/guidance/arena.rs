//! A wrapping arena, unrolled: the target has an image in every tile of an endless grid.

use std::array::from_fn;

use super::Scenario;

pub(super) const MAX_IMAGES: u32 = 100_000;

/// Which image: how many arena sides it is shifted along each axis.
pub(super) type Laps<const N: usize> = [f64; N];

/// The target's images, as the shooter sees them. Without an arena there is one.
pub(super) struct Images<const N: usize> {
    pub(super) shooter: [f64; N],
    pub(super) target: [f64; N],
    pub(super) size: [f64; N],
}

impl<const N: usize> Images<N> {
    #[inline]
    pub(super) fn of(scenario: &Scenario<N>) -> Self {
        // An endless side is kept finite, so that zero laps of it come to zero.
        let size = scenario
            .arena
            .map_or([f64::MAX; N], |size| from_fn(|i| size[i].min(f64::MAX)));
        // The remainder is exact, and keeps the lap counts small.
        let near_origin = |at: [f64; N]| {
            from_fn(|i| {
                if at[i].abs() > size[i] {
                    at[i] % size[i]
                } else {
                    at[i]
                }
            })
        };
        Self {
            shooter: near_origin(scenario.shooter.position),
            target: near_origin(scenario.target.position),
            size,
        }
    }

    /// From the shooter to one image.
    #[inline]
    pub(super) fn offset(&self, laps: Laps<N>) -> [f64; N] {
        from_fn(|i| self.target[i] - self.shooter[i] + laps[i] * self.size[i])
    }

    /// The image that is nearest now, if both bodies are in the same tile. It is only a first guess.
    #[inline]
    pub(super) fn nearest(&self) -> Laps<N> {
        from_fn(|i| {
            let (apart, half) = (self.target[i] - self.shooter[i], 0.5 * self.size[i]);
            f64::from(i8::from(apart < -half) - i8::from(apart > half))
        })
    }

    /// Every image that could come within `margin` of the projectile by `time`, and some others.
    #[inline]
    pub(super) fn in_reach(&self, scenario: &Scenario<N>, time: f64, margin: f64) -> Tiles<N> {
        let (mut first, mut last) = ([0.0; N], [0.0; N]);
        if scenario.arena.is_some() {
            for (i, (low, high)) in catchment(scenario, time, margin).into_iter().enumerate() {
                let apart = self.target[i] - self.shooter[i];
                // Rounding must not lose an image that is reached at the very last moment.
                let slack = 1e-9 * (high - low + apart.abs());
                let laps_per_unit = 1.0 / self.size[i].min(1e200);
                first[i] = -floor((apart - low + slack) * laps_per_unit);
                last[i] = floor((high - apart + slack) * laps_per_unit);
            }
        }
        let next = (0..N).all(|i| first[i] <= last[i]).then_some(first);
        Tiles { first, last, next }
    }
}

/// `f64::floor` for a count of laps, without the library call that it costs on plain x86-64.
#[inline]
fn floor(laps: f64) -> f64 {
    let whole = f64::from(laps as i32);
    whole - f64::from(u8::from(whole > laps))
}

/// On each axis, the offsets at which an image must start if it is to be touched by `time`.
///
/// With the target's thrust counted only where it helps, each bound is convex in time, and so is
/// widest at launch or at `time`.
#[inline]
fn catchment<const N: usize>(scenario: &Scenario<N>, time: f64, margin: f64) -> [(f64, f64); N] {
    let Scenario {
        shooter,
        target,
        projectile,
        ..
    } = scenario;
    let (at_launch, reach) = (projectile.offset + margin, projectile.reach(time) + margin);
    let thrusting = time.min(target.cap_time());
    from_fn(|i| {
        let drift = (target.velocity[i] - shooter.velocity[i]) * time;
        let push = target.acceleration[i] * thrusting * (time - 0.5 * thrusting);
        let low = (-reach - drift - push.max(0.0)).min(-at_launch);
        let high = (reach - drift - push.min(0.0)).max(at_launch);
        (low, high)
    })
}

#[inline]
pub(super) fn has_too_many_images<const N: usize>(scenario: &Scenario<N>, size: [f64; N]) -> bool {
    let catchment = catchment(scenario, scenario.horizon, scenario.tolerance);
    let along = |i: usize| {
        let (low, high) = catchment[i];
        // The cast saturates, so a span that overflows counts as too many.
        f64::from(((high - low) / size[i].min(f64::MAX)) as u32) + 1.0
    };
    (0..N).map(along).product::<f64>() > f64::from(MAX_IMAGES)
}

/// A box of tiles, counted through like an odometer.
pub(super) struct Tiles<const N: usize> {
    first: Laps<N>,
    last: Laps<N>,
    next: Option<Laps<N>>,
}

impl<const N: usize> Iterator for Tiles<N> {
    type Item = Laps<N>;

    #[inline]
    fn next(&mut self) -> Option<Laps<N>> {
        let current = self.next?;
        self.next = (0..N).find(|&i| current[i] < self.last[i]).map(|turning| {
            from_fn(|i| match i.cmp(&turning) {
                std::cmp::Ordering::Less => self.first[i],
                std::cmp::Ordering::Equal => current[i] + 1.0,
                std::cmp::Ordering::Greater => current[i],
            })
        });
        Some(current)
    }
}
