//! Artificial crowds, for benchmarks.

use std::f64::consts::TAU;

use bevy::{math::DVec2, prelude::*};

use super::{
    Serial, ShotKind, Sim, angle, arena,
    body::{Lifetime, Position, Radius, Serials, Velocity, Wraps},
    bullet::{Bullet, Hostile},
    missile::{self, Missile},
    player::Player,
    setup::Dice,
};
use crate::{
    data::Named,
    stage::{self, Belief, Colour},
};

/// Launchers that the missiles pretend to come from, so that they can hit each other.
const LAUNCHERS: u32 = 8;

impl Sim {
    pub fn entity_count(&self) -> usize {
        self.world.entities().count_spawned() as usize
    }

    pub fn restore_lives(&mut self) {
        self.world.resource_mut::<super::Tally>().lives = self.rules().player.lives.max(2);
    }

    /// Tops the arena up to this many wrapping bullets and guided missiles, scattered evenly.
    /// The player is kept alive and open to hits, so that collisions and feints do their work.
    pub fn crowd(&mut self, bullets: usize, missiles: usize) {
        let rules = self.rules().clone();
        self.restore_lives();
        let world = &mut self.world;
        for mut player in world.query::<&mut Player>().iter_mut(world) {
            player.safe_for = 0.0;
        }
        let kind = stage::duel().waves[0].squads[0].kind.clone();
        let scatter = |world: &mut World, belief| {
            let serial = world.resource_mut::<Serials>().issue();
            let mut dice = world.resource_mut::<Dice>();
            let position = (DVec2::new(dice.roll(), dice.roll()) - 0.5) * arena::SIZE;
            let shooter = Serial(u32::MAX - serial.0 % LAUNCHERS);
            let hostile = Hostile {
                shooter,
                kind: kind.clone(),
                belief,
                grazed: false,
            };
            (
                serial,
                hostile,
                position,
                angle::direction(dice.roll() * TAU),
            )
        };

        for _ in world.query::<&Bullet>().query(world).count()..bullets {
            let (serial, hostile, position, direction) = scatter(world, None);
            let colour = Colour::ALL[serial.0 as usize % Colour::ALL.len()];
            let bullet = Bullet {
                kind: ShotKind::Pattern,
                colour,
            };
            let body = (
                Position(position),
                Velocity(direction * 150.0),
                Radius(4.0),
                Wraps,
            );
            world.spawn((serial, hostile, bullet, body, Lifetime::new(f64::INFINITY)));
        }
        for _ in world.query::<&Missile>().query(world).count()..missiles {
            let (serial, hostile, position, direction) = scatter(world, Some(Belief::Acceleration));
            world.spawn((
                serial,
                hostile,
                missile::launched(&rules, position, DVec2::ZERO, direction),
            ));
        }
    }
}
