//! A missile and its target at one moment, and how they move on from it.

use crate::{
    guidance::{
        Encounter, Error, Scenario, Shooter, Target,
        motion::shortest,
        vector::{add_scaled, dot, length, scale, sub, unit},
    },
    rules::content::scenario::Problem,
};

#[derive(Clone)]
pub(super) struct Engagement<const N: usize> {
    pub time: f64,
    /// Which way the missile thrusts.
    pub heading: [f64; N],
    /// What is left from this moment on, with the missile as its own shooter.
    now: Problem<N>,
    burnout: f64,
}

impl<const N: usize> Engagement<N> {
    /// At the moment of firing along `heading`. `evasions` before then have had their effect.
    pub(super) fn launch(
        problem: &Problem<N>,
        heading: [f64; N],
        evasions: &[(f64, [f64; N])],
    ) -> Self {
        let time = problem.encounter().launch_time(heading);
        let missile = problem.encounter().projectile_at(heading, time);
        let mut launched = Self {
            time,
            heading,
            now: Problem {
                delay: 0.0,
                turn_rate: f64::INFINITY,
                ..problem.clone()
            },
            burnout: time + problem.plain.projectile.burn,
        };
        let Scenario {
            shooter,
            projectile,
            ..
        } = &mut launched.now.plain;
        *shooter = Shooter {
            position: missile.position,
            velocity: missile.velocity,
        };
        (projectile.offset, projectile.speed) = (0.0, 0.0);
        let mut reached = 0.0;
        for &(at, acceleration) in evasions.iter().filter(|&&(at, _)| at < time) {
            launched
                .now
                .advance_target(at - std::mem::replace(&mut reached, at));
            launched.evade(acceleration);
        }
        launched.now.advance_target(time - reached);
        launched
    }

    pub(super) fn missile(&self) -> Shooter<N> {
        self.now.plain.shooter
    }

    pub(super) fn target(&self) -> Target<N> {
        self.now.encounter().target_at(0.0)
    }

    /// The target leaves any turn or path, and holds this acceleration.
    pub(super) fn evade(&mut self, acceleration: [f64; N]) {
        self.now.plain.target = Target {
            acceleration,
            ..self.target()
        }
        .after(0.0);
        (self.now.jerk, self.now.turning, self.now.path) = ([0.0; N], false, Vec::new());
    }

    /// Seconds of thrust left.
    pub(super) fn fuel(&self) -> f64 {
        if self.now.plain.projectile.acceleration > 0.0 {
            (self.burnout - self.time).max(0.0)
        } else {
            0.0
        }
    }

    /// From the missile to the target's nearest image.
    fn offset(&self) -> [f64; N] {
        shortest(
            sub(self.target().position, self.missile().position),
            self.now.plain.arena,
        )
    }

    pub(super) fn range(&self) -> f64 {
        length(self.offset())
    }

    pub(super) fn closing_speed(&self) -> f64 {
        dot(
            sub(self.missile().velocity, self.target().velocity),
            unit(self.offset()),
        )
    }

    /// The question that the missile puts to the solver.
    pub(super) fn question(&self, tolerance: f64, horizon: f64) -> Problem<N> {
        let mut question = self.now.clone();
        (question.plain.tolerance, question.plain.horizon) = (tolerance, horizon);
        question
    }

    /// When an acceleration next changes by itself: at burnout, or at the target's cap or next corner.
    pub(super) fn next_change(&self) -> f64 {
        let burnout = if self.fuel() > 0.0 {
            self.burnout
        } else {
            f64::INFINITY
        };
        let turn = match self.now.path.first() {
            Some(corner) => corner.time,
            None if self.now.turning || self.now.jerk != [0.0; N] => f64::INFINITY,
            None => self.now.plain.target.cap_time(),
        };
        burnout.min((self.time + turn).next_up())
    }

    /// Moves on to `time`, which must not be after the next change.
    pub(super) fn advance_to(&mut self, time: f64) {
        let dt = time - self.time;
        let missile = self.now.encounter().projectile_at(self.heading, dt);
        self.now.plain.shooter = Shooter {
            position: missile.position,
            velocity: missile.velocity,
        };
        self.now.advance_target(dt);
        let (mass, projectile) = (self.mass_after(dt), &mut self.now.plain.projectile);
        projectile.acceleration /= mass;
        projectile.burn = (self.burnout - time).max(0.0);
        self.now.mass_ratio = (self.now.mass_ratio * mass).max(1.0);
        self.time = time;
    }

    /// As a share of the missile's mass now.
    fn mass_after(&self, dt: f64) -> f64 {
        match self.fuel() > 0.0 && self.now.mass_ratio > 1.0 {
            true => (1.0 - (1.0 - 1.0 / self.now.mass_ratio) * dt / self.fuel())
                .max(1.0 / self.now.mass_ratio),
            false => 1.0,
        }
    }

    /// When the two first come within `radius`, if that is by `time`. It follows the curved path,
    /// so a long step cannot cut a corner.
    pub(super) fn contact_by(&self, time: f64, radius: f64) -> Result<Option<f64>, Error> {
        let wait = self.passing(time, radius, self.now.plain.arena, |passing| {
            passing.first_contact()
        })?;
        Ok(wait.map(|wait| self.time + wait))
    }

    /// The range at which the two next stop closing, if that is by `time`.
    pub(super) fn closest_by(&self, time: f64) -> Result<Option<f64>, Error> {
        let passes = self.passing(time, self.range(), None, |passing| passing.intercepts())?;
        Ok(passes.first().map(|pass| pass.miss))
    }

    /// How near the centres come on this pass, if neither changes its mind.
    pub(super) fn closest_on_this_pass(mut self) -> Result<f64, Error> {
        /// A pass is followed through this many changes at most.
        const MOST_CHANGES: usize = 1000;
        for _ in 0..MOST_CHANGES {
            if self.closing_speed() < 0.0 {
                break;
            }
            // Only a plain pass can be solved with no end in sight.
            let soon = self.time + 4.0 * self.range() / self.closing_speed().max(f64::MIN_POSITIVE);
            let until = self.next_change().min(if self.now.is_plain() {
                f64::INFINITY
            } else {
                soon.min(2.0 * self.time + 1.0)
            });
            if let Some(range) = self.closest_by(until)? {
                return Ok(range);
            } else if until == f64::INFINITY || until == self.time {
                break;
            }
            self.advance_to(until);
        }
        Ok(self.range())
    }

    /// Asks about the target as the missile sees it. With no projectile, the gap is simply the range.
    fn passing<T>(
        &self,
        until: f64,
        tolerance: f64,
        arena: Option<[f64; N]>,
        ask: impl Fn(Encounter<N>) -> T,
    ) -> T {
        let (dt, thrust) = (until - self.time, self.now.plain.projectile.acceleration);
        let thrust = if self.fuel() > 0.0 { thrust } else { 0.0 };
        let mut passing = self.question(tolerance, dt);
        let Scenario {
            shooter,
            target,
            projectile,
            ..
        } = &mut passing.plain;
        shooter.position = sub(target.position, self.offset());
        projectile.acceleration = 0.0;
        (passing.plain.arena, passing.mass_ratio) = (arena, 1.0);
        if self.now.mass_ratio == 1.0 || thrust == 0.0 {
            // To a missile that holds its heading, a steady thrust is more gravity.
            passing.gravity = add_scaled(passing.gravity, self.heading, thrust);
            return ask(passing.encounter());
        }
        // A thrust that grows is put on the target, the other way.
        let flight = self.now.encounter();
        let position_at = |time| {
            let pushed = scale(
                self.heading,
                flight.projectile_at(self.heading, time).radius,
            );
            sub(flight.target_at(time).position, pushed)
        };
        let (start, end) = (flight.target_at(0.0), flight.target_at(dt));
        let most_pull =
            length(start.acceleration) + length(self.now.jerk) * dt + thrust / self.mass_after(dt);
        let top_speed = length(start.velocity).max(length(end.velocity)) + most_pull * dt;
        let falling = Encounter::new(passing.plain).with_gravity(passing.gravity);
        ask(falling.with_target_function(&position_at, top_speed))
    }
}
