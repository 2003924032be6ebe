//! Hostile bullets in flight.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use crate::rules::{
    content::stage::{Belief, Colour, Split, Trajectory},
    sim::{
        base::clock::TICK,
        physics::{
            angle,
            body::{Acceleration, Lifetime, Velocity},
        },
    },
};

/// No more are fired while this many are in flight.
pub const MAX_BULLETS: usize = 10_000;

#[derive(Component, Clone, Copy, Serialize)]
pub struct Bullet {
    /// Only the bullet that lies on the aim has one. The rest are a pattern.
    pub belief: Option<Belief>,
    pub colour: Colour,
}

#[derive(Component, Clone, Serialize)]
pub struct Splits(pub Split);

/// A shell that ends at its mark, in a blast.
#[derive(Component, Clone, Serialize)]
pub struct Explodes {
    pub at: DVec2,
    pub radius: f64,
}

/// Turns and changes speed for the first part of its flight.
#[derive(Component, Clone, Serialize)]
pub struct Bend {
    /// One tick's turn, as a unit vector.
    turn: DVec2,
    speed_step: f64,
    until: f64,
}

impl Bend {
    /// Whether a bullet of this age may yet turn back.
    pub fn is_turning(&self, age: f64) -> bool {
        self.turn != DVec2::X && age < self.until
    }

    pub fn of(trajectory: &Trajectory, speed: f64, side: f64) -> Option<Self> {
        let gain = speed * (trajectory.end_speed / trajectory.speed - 1.0);
        (trajectory.curve != 0.0 || gain != 0.0).then(|| Self {
            turn: angle::direction(trajectory.curve * side * TICK),
            speed_step: gain * TICK / trajectory.ease,
            until: trajectory.ease,
        })
    }
}

pub fn bend_bullets(mut bullets: Query<(&Bend, &Lifetime, &Velocity, &mut Acceleration)>) {
    for (bend, lifetime, velocity, mut acceleration) in &mut bullets {
        let wanted = match lifetime.age + TICK <= bend.until {
            true => bend
                .turn
                .rotate(velocity.0 + velocity.0.normalize_or_zero() * bend.speed_step),
            false => velocity.0,
        };
        acceleration.0 = (wanted - velocity.0) / TICK;
    }
}
