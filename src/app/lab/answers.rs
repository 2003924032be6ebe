//! What the solver says about the scenario, and the curves that explain it.

use bevy::math::DVec2;

use super::axis::Axis;
use crate::guidance::{
    Intercept, Scenario,
    motion::{self, shortest},
};

/// Only this many of the target's images are drawn.
const MAX_IMAGES: usize = 5;
/// With solutions this many times farther apart, the axes are squeezed to show them all.
const WIDE_SPREAD: f64 = 40.0;
const IDLE_SPAN: f64 = 10.0;

pub struct Answers {
    pub scenario: Scenario<2>,
    pub intercepts: Result<Vec<Intercept<2>>, String>,
    pub first_contact: Option<f64>,
    /// The shifts, by whole arenas, of the target's nearest image and of those that are hit.
    pub images: Vec<DVec2>,
    pub time_axis: Axis,
}

impl Answers {
    pub fn to(scenario: &Scenario<2>) -> Self {
        let mut answers = Self {
            scenario: *scenario,
            intercepts: scenario.intercepts().map_err(|error| error.to_string()),
            first_contact: scenario.first_contact().ok().flatten(),
            images: Vec::new(),
            time_axis: Axis::linear(0.0, IDLE_SPAN.min(scenario.horizon.max(f64::MIN_POSITIVE))),
        };

        let shift_to = |seen: DVec2, time| {
            let miss = seen - answers.separation(time, DVec2::ZERO);
            (miss - DVec2::from(shortest(miss.into(), scenario.arena))).round()
        };
        let hit = |hit: &Intercept<2>| {
            shift_to(
                DVec2::from(hit.direction) * scenario.projectile.reach(hit.time),
                hit.time,
            )
        };
        let mut images = vec![shift_to(DVec2::ZERO, 0.0)];
        for image in answers.hits().iter().map(hit) {
            if images.len() < MAX_IMAGES && !images.contains(&image) {
                images.push(image);
            }
        }
        answers.images = images;

        let times = || {
            answers
                .hits()
                .iter()
                .map(|hit| hit.time)
                .chain(answers.first_contact)
                .filter(|&time| time > 0.0)
        };
        if let Some((first, last)) = times().reduce(f64::min).zip(times().reduce(f64::max)) {
            let end = (last * 1.35).min(scenario.horizon);
            answers.time_axis = match last > first * WIDE_SPREAD && answers.hits().len() > 1 {
                true => Axis::squeezed(0.0, end, first * 2.0),
                false => Axis::linear(0.0, end),
            };
        }
        answers
    }

    pub fn hits(&self) -> &[Intercept<2>] {
        self.intercepts.as_deref().unwrap_or_default()
    }

    /// Where the shooter has drifted to, which is the centre of the circle of reach.
    pub fn centre(&self, time: f64) -> DVec2 {
        let shooter = self.scenario.shooter;
        DVec2::from(shooter.position) + DVec2::from(shooter.velocity) * time
    }

    pub fn separation(&self, time: f64, image: DVec2) -> DVec2 {
        DVec2::from(self.scenario.target.position_at(time)) + image - self.centre(time)
    }

    /// How far the target is outside the circle of reach.
    pub fn gap(&self, time: f64, image: DVec2) -> f64 {
        self.separation(time, image).length() - self.scenario.projectile.reach(time)
    }

    pub fn gap_slope(&self, time: f64, image: DVec2) -> f64 {
        let Scenario {
            shooter,
            target,
            projectile,
            ..
        } = self.scenario;
        let velocity = DVec2::from(target.after(time).velocity) - DVec2::from(shooter.velocity);
        let opening = self
            .separation(time, image)
            .normalize_or_zero()
            .dot(velocity);
        opening - projectile.speed - projectile.acceleration * time.min(projectile.burn)
    }

    /// Flies a solution with the game's own motion: one step of burn, and one of coast.
    pub fn projectile(&self, hit: &Intercept<2>, time: f64) -> DVec2 {
        let (launch, burnt) = (
            self.scenario.launch(hit.direction),
            time.min(self.scenario.projectile.burn),
        );
        let (position, velocity) =
            motion::advance(launch.position, launch.velocity, launch.acceleration, burnt);
        motion::advance(position, velocity, [0.0; 2], time - burnt)
            .0
            .into()
    }

    pub fn is_burning(&self, time: f64) -> bool {
        self.scenario.projectile.acceleration > 0.0 && time < self.scenario.projectile.burn
    }
}
