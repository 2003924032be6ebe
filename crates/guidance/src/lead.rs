//! The simple case in one call.

use crate::vector::unit;
use crate::{Projectile, Scenario, Target};

/// Where to fire a bullet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead<const N: usize> {
    /// The unit vector to fire along.
    pub direction: [f64; N],
    /// When the bullet hits. `None` means that it cannot, and `direction` is straight at the target.
    pub time: Option<f64>,
}

impl Lead<2> {
    /// The direction in radians, anticlockwise from the x axis.
    ///
    /// This uses the platform's `atan2`, whose last bit varies. A lockstep game should use
    /// `direction`, or a portable `atan2` such as `libm`'s.
    #[allow(
        clippy::disallowed_methods,
        reason = "the solver has no dependencies, so no libm"
    )]
    pub fn angle(&self) -> f64 {
        self.direction[1].atan2(self.direction[0])
    }
}

/// Leads a target that holds its course. Its `position` and `velocity` are relative to the shooter.
///
/// ```
/// let aim = feint_guidance::lead([400.0, 0.0], [0.0, 30.0], 50.0);
/// assert_eq!(aim.time, Some(10.0));
/// assert!((aim.angle().to_degrees() - 36.87).abs() < 0.01);
///
/// let hopeless = feint_guidance::lead([400.0, 0.0], [80.0, 0.0], 50.0);
/// assert_eq!((hopeless.time, hopeless.direction), (None, [1.0, 0.0]));
/// ```
pub fn lead<const N: usize>(position: [f64; N], velocity: [f64; N], bullet_speed: f64) -> Lead<N> {
    let scenario = Scenario {
        target: Target {
            position,
            velocity,
            ..Target::default()
        },
        projectile: Projectile {
            speed: bullet_speed,
            ..Projectile::default()
        },
        ..Scenario::default()
    };
    let hit = scenario.earliest_hit();
    Lead {
        direction: hit.map_or_else(|| unit(position), |hit| hit.direction),
        time: hit.map(|hit| hit.time),
    }
}
