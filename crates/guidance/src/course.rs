//! The ways in which a target can move, and what can be promised of each a little way ahead.

use std::fmt;

use crate::math::sin_cos;
use crate::polynomial::Polynomial;
use crate::vector::{add_scaled, dot, length, scale, size, sub};
use crate::wide::Wide;
use crate::{Encounter, Target};

/// A point of a target's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint<const N: usize> {
    /// When the target is there, counted from now.
    pub time: f64,
    /// Where that is.
    pub position: [f64; N],
}

/// A caller's own prediction.
#[derive(Clone, Copy)]
pub(crate) struct Function<'a, const N: usize> {
    pub(crate) position_at: &'a (dyn Fn(f64) -> [f64; N] + Sync),
    pub(crate) top_speed: f64,
}

impl<const N: usize> fmt::Debug for Function<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Function");
        fields
            .field("top_speed", &self.top_speed)
            .finish_non_exhaustive()
    }
}

impl<const N: usize> PartialEq for Function<'_, N> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self.position_at, other.position_at) && self.top_speed == other.top_speed
    }
}

pub(crate) enum Course<'a, const N: usize> {
    Thrusting {
        velocity: [f64; N],
        acceleration: [f64; N],
        jerk: [f64; N],
        cap_time: f64,
    },
    Turning {
        velocity: [f64; N],
        /// From the target to its circle's centre, at the start.
        inward: [f64; N],
        radius: f64,
        /// In radians a second.
        rate: f64,
    },
    Path([f64; N], &'a [Waypoint<N>]),
    Function([f64; N], Function<'a, N>),
}

/// The target at one time. Until `until`, it keeps to these derivatives but for `circle` and `slack`.
#[derive(Clone, Copy)]
pub(crate) struct Moment<const N: usize> {
    /// From where it started.
    pub(crate) moved: [f64; N],
    pub(crate) velocity: [f64; N],
    pub(crate) acceleration: [f64; N],
    pub(crate) jerk: [f64; N],
    pub(crate) until: f64,
    pub(crate) circle: Option<Circle<N>>,
    /// How far its true velocity may be from `velocity`.
    pub(crate) slack: f64,
    /// The size of the terms in `moved`, which sets its rounding error.
    pub(crate) size: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Circle<const N: usize> {
    /// From the centre to the target.
    pub(crate) arm: [f64; N],
    pub(crate) radius: f64,
    pub(crate) rate: f64,
}

impl<const N: usize> Moment<N> {
    const STILL: Self = Self {
        moved: [0.0; N],
        velocity: [0.0; N],
        acceleration: [0.0; N],
        jerk: [0.0; N],
        until: f64::INFINITY,
        circle: None,
        slack: 0.0,
        size: 0.0,
    };

    /// The acceleration that its turn takes.
    #[inline]
    pub(crate) fn swing(&self) -> f64 {
        (self.circle).map_or(0.0, |circle| circle.radius * circle.rate * circle.rate)
    }
}

impl<'a, const N: usize> Course<'a, N> {
    #[inline]
    pub(crate) fn of(encounter: &Encounter<'a, N>) -> Self {
        let (target, jerk) = (&encounter.scenario.target, encounter.jerk);
        if let Some(function) = encounter.function {
            Self::Function(target.position, function)
        } else if !encounter.path.is_empty() {
            Self::Path(target.position, encounter.path)
        } else if encounter.turning {
            Self::turning(target)
        } else {
            Self::Thrusting {
                velocity: target.velocity,
                acceleration: target.acceleration,
                jerk,
                cap_time: match jerk == [0.0; N] {
                    true => target.cap_time(),
                    false => cap_time_with_jerk(target, jerk),
                },
            }
        }
    }

    fn turning(
        &Target {
            velocity,
            acceleration,
            ..
        }: &Target<N>,
    ) -> Self {
        let speed_squared = dot(velocity, velocity);
        let along = dot(acceleration, velocity) / speed_squared;
        let across = add_scaled(acceleration, velocity, -along);
        let pull = length(across);
        let radius = speed_squared / pull;
        // A pull that is only rounding error has no direction to speak of.
        if pull > 1e-14 * size(acceleration) && (1e-100..1e100).contains(&radius) {
            return Self::Turning {
                velocity,
                inward: scale(across, radius / pull),
                radius,
                rate: pull / speed_squared.sqrt(),
            };
        }
        Self::Thrusting {
            velocity,
            acceleration: [0.0; N],
            jerk: [0.0; N],
            cap_time: f64::INFINITY,
        }
    }

    #[inline]
    pub(crate) fn at(&self, time: f64) -> Moment<N> {
        match *self {
            Self::Thrusting {
                velocity,
                acceleration,
                jerk,
                cap_time,
            } => {
                let t = time.min(cap_time);
                let gained = add_scaled(scale(acceleration, t), jerk, 0.5 * t * t);
                let pushed = add_scaled(scale(acceleration, 0.5 * t * t), jerk, t * t * t / 6.0);
                let pushed = add_scaled(pushed, gained, time - t);
                let coasting = Moment {
                    moved: add_scaled(pushed, velocity, time),
                    velocity: add_scaled(velocity, gained, 1.0),
                    size: (size(velocity) + (size(acceleration) + size(jerk) * t) * t) * time,
                    ..Moment::STILL
                };
                match time < cap_time {
                    true => Moment {
                        acceleration: add_scaled(acceleration, jerk, time),
                        jerk,
                        until: cap_time,
                        ..coasting
                    },
                    false => coasting,
                }
            }
            Self::Turning {
                velocity,
                inward,
                radius,
                rate,
            } => {
                // The half angle keeps the digits of a wide turn.
                let (half_sin, half_cos) = sin_cos(0.5 * rate * time);
                let (sin, versine) = (2.0 * half_sin * half_cos, 2.0 * half_sin * half_sin);
                let moved = add_scaled(scale(velocity, sin / rate), inward, versine);
                Moment {
                    moved,
                    velocity: add_scaled(scale(velocity, 1.0 - versine), inward, rate * sin),
                    circle: Some(Circle {
                        arm: sub(moved, inward),
                        radius,
                        rate,
                    }),
                    size: radius * rate * time,
                    ..Moment::STILL
                }
            }
            Self::Path(start, points) => {
                let passed = points.partition_point(|point| point.time <= time);
                let first = Waypoint {
                    time: 0.0,
                    position: start,
                };
                let from = passed.checked_sub(1).map_or(first, |last| points[last]);
                let (velocity, until) =
                    points.get(passed).map_or(([0.0; N], f64::INFINITY), |to| {
                        (
                            scale(sub(to.position, from.position), 1.0 / (to.time - from.time)),
                            to.time,
                        )
                    });
                let (before, along) =
                    (sub(from.position, start), scale(velocity, time - from.time));
                Moment {
                    moved: add_scaled(before, along, 1.0),
                    velocity,
                    until,
                    size: size(before) + size(along),
                    ..Moment::STILL
                }
            }
            Self::Function(start, function) => {
                let position = (function.position_at)(time);
                Moment {
                    moved: sub(position, start),
                    slack: function.top_speed,
                    size: size(position) + function.top_speed * time,
                    ..Moment::STILL
                }
            }
        }
    }

    /// It is never farther than this from where it started, up to `time`.
    pub(crate) fn range_by(&self, time: f64) -> f64 {
        match *self {
            Self::Thrusting {
                velocity,
                acceleration,
                jerk,
                cap_time,
            } => {
                let t = time.min(cap_time);
                (length(velocity) + (length(acceleration) + 0.5 * length(jerk) * t) * t) * time
            }
            Self::Turning { radius, rate, .. } => radius * (rate * time).min(2.0),
            Self::Path(start, points) => {
                let begun = points.partition_point(|point| point.time < time) + 1;
                let ranges = points
                    .iter()
                    .take(begun)
                    .map(|point| length(sub(point.position, start)));
                ranges.fold(0.0, f64::max)
            }
            Self::Function(_, function) => function.top_speed * time,
        }
    }
}

/// As for a plain cap: the first time that it is gaining speed, and is at or above the cap.
fn cap_time_with_jerk<const N: usize>(target: &Target<N>, jerk: [f64; N]) -> f64 {
    if target.max_speed > 1e100 {
        return f64::INFINITY;
    }
    let cap = Polynomial::new([Wide::from(target.max_speed)]);
    let excess = (0..N).fold(Polynomial::default() - cap * cap, |sum, i| {
        let terms = [target.velocity[i], target.acceleration[i], 0.5 * jerk[i]];
        let speed = Polynomial::new(terms.map(Wide::from));
        sum + speed * speed
    });
    // The first stretch between turning points that rises, and ends above the cap.
    let mut start = 0.0;
    for end in excess
        .derivative()
        .roots(0.0, f64::MAX)
        .iter()
        .chain([f64::MAX])
    {
        if excess.at(end) > excess.at(start).max(0.0) {
            return excess.roots(start, end).iter().next().unwrap_or(start);
        }
        start = end;
    }
    f64::INFINITY
}
