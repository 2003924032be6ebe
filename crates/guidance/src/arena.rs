//! A wrapping arena, unrolled: the target has an image in every tile of an endless grid.

use std::array::from_fn;

use crate::Scenario;
use crate::vector::{dot, length, scale, sub};

pub(crate) const MAX_IMAGES: u32 = 100_000;

/// Which image: how many arena sides it is shifted along each axis.
pub(crate) type Laps<const N: usize> = [f64; N];

/// The target's images, as the shooter sees them. Without an arena there is one.
pub(crate) struct Images<const N: usize> {
    pub(crate) shooter: [f64; N],
    pub(crate) target: [f64; N],
    pub(crate) size: [f64; N],
}

impl<const N: usize> Images<N> {
    #[inline]
    pub(crate) fn of(scenario: &Scenario<N>) -> Self {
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
    pub(crate) fn offset(&self, laps: Laps<N>) -> [f64; N] {
        from_fn(|i| self.target[i] - self.shooter[i] + laps[i] * self.size[i])
    }

    /// The image that is nearest now, if both bodies are in the same tile. It is only a first guess.
    #[inline]
    pub(crate) fn nearest(&self) -> Laps<N> {
        from_fn(|i| {
            let (apart, half) = (self.target[i] - self.shooter[i], 0.5 * self.size[i]);
            f64::from(i8::from(apart < -half) - i8::from(apart > half))
        })
    }

    /// Every image that starts in the catchment's box.
    #[inline]
    pub(crate) fn within(&self, catchment: &Catchment<N>) -> Tiles<N> {
        let (mut first, mut last) = ([0.0; N], [0.0; N]);
        for i in 0..N {
            let (low, high) = catchment.along(i);
            let apart = self.target[i] - self.shooter[i];
            // The ceiling keeps an endless side's inverse from being subnormal, which is slow.
            let laps_per_unit = 1.0 / self.size[i].min(1e200);
            first[i] = -floor((apart - low) * laps_per_unit);
            last[i] = floor((high - apart) * laps_per_unit);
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

/// Where an image must start if it is to be touched by some time.
///
/// Along any line, with the target's thrust counted only where it helps, the distance that the two
/// can close is convex in time. So it is greatest at launch or at the end, and only those are tested.
pub(crate) struct Catchment<const N: usize> {
    first_reach: f64,
    last_reach: f64,
    /// How far the target's velocity moves it from the shooter, and how far its thrust does.
    drift: [f64; N],
    push: [f64; N],
}

impl<const N: usize> Catchment<N> {
    #[inline]
    pub(crate) fn new(scenario: &Scenario<N>, cap_time: f64, time: f64, margin: f64) -> Self {
        let Scenario {
            shooter,
            target,
            projectile,
            ..
        } = scenario;
        // Rounding must not lose an image that is reached at the very first or last moment.
        let (time, slack) = (time * (1.0 + 1e-9), 1.0 + 1e-9);
        let thrusting = time.min(cap_time);
        Self {
            first_reach: (projectile.offset + margin) * slack,
            last_reach: (projectile.reach(time) + margin) * slack,
            drift: scale(sub(target.velocity, shooter.velocity), time),
            push: scale(target.acceleration, thrusting * (time - 0.5 * thrusting)),
        }
    }

    /// Anywhere within `radius` of the shooter.
    pub(crate) fn ball(radius: f64) -> Self {
        let reach = radius * (1.0 + 1e-9);
        Self {
            first_reach: reach,
            last_reach: reach,
            drift: [0.0; N],
            push: [0.0; N],
        }
    }

    /// A projectile that falls gets no farther than one whose reach grew by the same distance.
    pub(crate) fn widened_by_fall(self, gravity: [f64; N], time: f64) -> Self {
        Self {
            last_reach: self.last_reach + length(gravity) * time * time * (0.5 + 1e-9),
            ..self
        }
    }

    /// The least and greatest offset on one axis.
    #[inline]
    fn along(&self, axis: usize) -> (f64, f64) {
        let (drift, push) = (self.drift[axis], self.push[axis]);
        let low = (-self.last_reach - drift - push.max(0.0)).min(-self.first_reach);
        let high = (self.last_reach - drift - push.min(0.0)).max(self.first_reach);
        (low, high)
    }

    /// The same test along the line of sight to one image, which rules out the box's corners.
    #[inline]
    pub(crate) fn excludes(&self, offset: [f64; N]) -> bool {
        let distance = length(offset);
        let closed = -dot(offset, self.drift) - dot(offset, self.push).min(0.0);
        (distance * (distance - self.last_reach) > closed) & (distance > self.first_reach)
    }

    #[inline]
    pub(crate) fn has_too_many_images(&self, size: [f64; N]) -> bool {
        !self.last_reach.is_finite() || self.most_images(size) > f64::from(MAX_IMAGES)
    }

    #[inline]
    pub(crate) fn most_images(&self, size: [f64; N]) -> f64 {
        let count = |i: usize| {
            let (low, high) = self.along(i);
            // The cast saturates, so a span that overflows counts as too many.
            f64::from(((high - low) / size[i].min(1e200)) as u32) + 1.0
        };
        (0..N).map(count).product()
    }
}

/// A box of tiles, counted through like an odometer.
pub(crate) struct Tiles<const N: usize> {
    first: Laps<N>,
    last: Laps<N>,
    next: Option<Laps<N>>,
}

impl<const N: usize> Tiles<N> {
    pub(crate) fn only(laps: Laps<N>) -> Self {
        Self {
            first: laps,
            last: laps,
            next: Some(laps),
        }
    }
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
