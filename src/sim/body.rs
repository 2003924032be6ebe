//! What ships, missiles and bullets have in common.

use bevy::{math::DVec2, prelude::*};

#[derive(Component, Clone, Copy, Default)]
pub struct Position(pub DVec2);

#[derive(Component, Clone, Copy, Default)]
#[require(Acceleration)]
pub struct Velocity(pub DVec2);

#[derive(Component, Clone, Copy, Default)]
pub struct Acceleration(pub DVec2);

/// Where the nose points, in radians.
#[derive(Component, Clone, Copy, Default)]
pub struct Heading(pub f64);

#[derive(Component, Clone, Copy, Default)]
pub struct Radius(pub f64);

/// Comes back by the opposite edge, where anything else would leave.
#[derive(Component, Default)]
pub struct Wraps;

#[derive(Component, Default)]
pub struct SpeedCap {
    pub limit: f64,
    /// Whether it threw away some of this tick's thrust.
    pub biting: bool,
}

/// In seconds.
#[derive(Component)]
pub struct Lifetime {
    pub age: f64,
    pub limit: f64,
}

impl Lifetime {
    pub fn new(limit: f64) -> Self {
        Self { age: 0.0, limit }
    }

    pub fn left(&self) -> f64 {
        (self.limit - self.age).max(0.0)
    }
}

/// A spawn number. Unlike an `Entity` it is never reused, so it breaks ties and names things.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serial(pub u32);

#[derive(Resource, Default)]
pub struct Serials(u32);

impl Serials {
    pub fn issue(&mut self) -> Serial {
        self.0 = self.0.wrapping_add(1);
        Serial(self.0)
    }
}
