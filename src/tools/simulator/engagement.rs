//! A missile and its target at one moment, and how they move on from it.

use crate::guidance::{
    Error, Projectile, Scenario, Shooter, Target,
    motion::{advance, shortest},
    vector::{dot, length, scale, sub, unit},
};

#[derive(Clone, Copy)]
pub(super) struct Engagement<const N: usize> {
    pub time: f64,
    pub missile: Shooter<N>,
    /// Which way the missile thrusts.
    pub heading: [f64; N],
    pub target: Target<N>,
    projectile: Projectile,
    arena: Option<[f64; N]>,
}

impl<const N: usize> Engagement<N> {
    pub(super) fn launch(scenario: &Scenario<N>, heading: [f64; N]) -> Self {
        let launch = scenario.launch(heading);
        Self {
            time: 0.0,
            missile: Shooter {
                position: launch.position,
                velocity: launch.velocity,
            },
            heading,
            target: scenario.target.after(0.0),
            projectile: scenario.projectile,
            arena: scenario.arena,
        }
    }

    /// Seconds of thrust left.
    pub(super) fn fuel(&self) -> f64 {
        if self.projectile.acceleration > 0.0 {
            (self.projectile.burn - self.time).max(0.0)
        } else {
            0.0
        }
    }

    /// From the missile to the target's nearest image.
    fn offset(&self) -> [f64; N] {
        shortest(sub(self.target.position, self.missile.position), self.arena)
    }

    pub(super) fn range(&self) -> f64 {
        length(self.offset())
    }

    pub(super) fn closing_speed(&self) -> f64 {
        dot(
            sub(self.missile.velocity, self.target.velocity),
            unit(self.offset()),
        )
    }

    /// The question that the missile puts to the solver, with itself as the shooter.
    pub(super) fn scenario(&self, tolerance: f64, horizon: f64) -> Scenario<N> {
        let projectile = Projectile {
            offset: 0.0,
            speed: 0.0,
            burn: self.fuel(),
            ..self.projectile
        };
        let Self {
            missile: shooter,
            target,
            arena,
            ..
        } = *self;
        Scenario {
            shooter,
            target,
            projectile,
            tolerance,
            horizon,
            arena,
        }
    }

    /// When an acceleration next changes by itself: at burnout, or at the target's cap.
    pub(super) fn next_change(&self) -> f64 {
        let burnout = if self.fuel() > 0.0 {
            self.projectile.burn
        } else {
            f64::INFINITY
        };
        burnout.min((self.time + self.target.cap_time()).next_up())
    }

    /// Moves on to `time`, which must not be after the next change.
    pub(super) fn advance_to(&mut self, time: f64) {
        let (dt, thrust) = (time - self.time, self.thrust());
        let Shooter { position, velocity } = &mut self.missile;
        (*position, *velocity) = advance(*position, *velocity, thrust, dt);
        self.target = self.target.after(dt);
        self.time = time;
    }

    /// When the two first come within `radius`, if that is by `time`. It follows the curved path,
    /// so a long step cannot cut a corner.
    pub(super) fn contact_by(&self, time: f64, radius: f64) -> Result<Option<f64>, Error> {
        let passing = Scenario {
            arena: self.arena,
            ..self.passing(time, radius)
        };
        Ok(passing.first_contact()?.map(|wait| self.time + wait))
    }

    /// The range at which the two next stop closing, if that is by `time`.
    pub(super) fn closest_by(&self, time: f64) -> Result<Option<f64>, Error> {
        let passes = self.passing(time, self.range()).intercepts()?;
        Ok(passes.first().map(|pass| pass.miss))
    }

    /// How near the centres come on this pass, if neither changes its mind.
    pub(super) fn closest_on_this_pass(mut self) -> Result<f64, Error> {
        while self.closing_speed() >= 0.0 {
            let until = self.next_change();
            if let Some(range) = self.closest_by(until)? {
                return Ok(range);
            } else if until == f64::INFINITY {
                break;
            }
            self.advance_to(until);
        }
        Ok(self.range())
    }

    fn thrust(&self) -> [f64; N] {
        scale(
            self.heading,
            if self.fuel() > 0.0 {
                self.projectile.acceleration
            } else {
                0.0
            },
        )
    }

    /// The target as the missile sees it. With no projectile, the solver's gap is simply the range.
    fn passing(&self, until: f64, tolerance: f64) -> Scenario<N> {
        let target = Target {
            position: self.offset(),
            velocity: sub(self.target.velocity, self.missile.velocity),
            acceleration: sub(self.target.acceleration, self.thrust()),
            max_speed: f64::INFINITY,
        };
        Scenario {
            target,
            tolerance,
            horizon: until - self.time,
            ..Scenario::default()
        }
    }
}
