//! What effects are made of: shards, sparks, ripples, flashes and shake.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    Effects,
    flash_guard::LARGE_FLASH,
    sizes::{Ripple, Sparks},
};
use crate::app::view::{
    batch::Ink,
    outlines::{Outline, Placement},
    palette::{FLAME, WHITE},
    particles::{Particle, Shape},
};

impl Effects<'_> {
    pub(super) fn explode(&mut self, outline: &Outline, hull: Placement, velocity: Vec2, ink: Ink) {
        self.shatter(outline, hull, velocity, ink);
        self.fireball(hull.centre, hull.radius, ink);
    }

    pub(super) fn fireball(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.flash(centre, radius * 7.0, ink.mix(WHITE, 0.5));
        self.flash(centre, (radius * 3.5).min(LARGE_FLASH - 1.0), WHITE);
        let sparks = Sparks {
            count: radius as u32,
            speed: 240.0 + radius * 7.0,
        };
        self.sparks(centre, sparks, FLAME);
    }

    /// Each edge of the outline flies off on its own.
    pub(super) fn shatter(&mut self, outline: &Outline, hull: Placement, velocity: Vec2, ink: Ink) {
        let corners = outline.corners(hull);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (place, jitter) = (from.midpoint(to), self.scatter());
            self.particles.add(Particle {
                shape: Shape::Shard {
                    half: (to - from) / 2.0,
                    spin: jitter.x * 7.0,
                },
                place,
                velocity: velocity * 0.6 + (place - hull.centre) * 8.0 + jitter * 45.0,
                ink,
                life: (hull.radius / 16.0).min(0.9 + hull.radius / 50.0) + jitter.y * 0.2,
            });
        }
    }

    pub(super) fn sparks(&mut self, place: Vec2, Sparks { count, speed }: Sparks, ink: Ink) {
        for _ in 0..count {
            let (velocity, life) = (
                self.scatter() * speed,
                self.state.rng.random_range(0.3..0.7),
            );
            self.particles.add(Particle {
                shape: Shape::Spark,
                place,
                velocity,
                ink,
                life,
            });
        }
    }

    pub(super) fn ripple(&mut self, place: Vec2, ripple: Ripple, ink: Ink) {
        let Ripple {
            radius,
            width,
            seconds,
        } = ripple;
        self.particles.add(Particle {
            shape: Shape::Ripple { radius, width },
            place,
            velocity: Vec2::ZERO,
            ink,
            life: seconds,
        });
    }

    pub(super) fn flash(&mut self, place: Vec2, radius: f32, ink: Ink) {
        if self.state.flashes.allows(
            radius,
            self.time.elapsed_secs_f64(),
            self.settings.reduced_flashing,
        ) {
            self.particles.add(Particle {
                shape: Shape::Flash { radius },
                place,
                velocity: Vec2::ZERO,
                ink,
                life: 0.35,
            });
        }
    }

    pub(super) fn shake(&mut self, strength: f32) {
        self.state.shake = self.state.shake.max(strength);
    }

    /// Any direction, with a length from 0.3 to 1.
    pub(super) fn scatter(&mut self) -> Vec2 {
        let rng = &mut self.state.rng;
        Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random_range(0.3..1.0)
    }
}
