//! The game's rules, as ECS systems in a world of their own: no window, clock, file or sound.
//!
//! A [`Setup`] and one [`Intent`] a tick fix every bit of a run. What comes out is
//! [`SimEvent`]s and [`Snapshot`]s, so nothing that draws or plays the game can change it.

mod aim;
pub mod angle;
pub mod arena;
mod body;
mod bullet;
mod capture;
mod collision;
mod damage;
mod director;
mod enemy;
mod event;
mod feint;
mod forecast;
mod grid;
mod gun;
mod habit;
mod handling;
mod hash;
mod intent;
#[cfg(not(target_family = "wasm"))]
mod load;
mod missile;
mod motion;
mod navigation;
mod pattern;
mod player;
mod radar;
mod schedule;
mod score;
mod setup;
pub mod snapshot;
mod special;
mod upgrade;
mod volley;
mod weapon;

use bevy::prelude::*;

pub use self::{
    body::Serial,
    bullet::ShotKind,
    damage::Killer,
    director::Outcome,
    event::{EventKind, SimEvent},
    habit::Dodge,
    handling::{Handling, Pose},
    intent::Intent,
    score::Tally,
    setup::{Mode, Setup},
    snapshot::Snapshot,
    upgrade::Upgrade,
};
use crate::config::Rules;

pub const TICKS_PER_SECOND: u32 = 120;
/// The length of a tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}

/// What to tell the author of a stage that asks for too much.
pub fn limits_in_words() -> String {
    use self::{bullet::MAX_BULLETS, director::MAX_ENEMIES, missile::MAX_MISSILES};
    format!(
        "the stage was capped at the limit of {MAX_BULLETS} bullets, {MAX_MISSILES} missiles or {MAX_ENEMIES} enemies at once"
    )
}

/// How many ticks have been completed.
#[derive(Resource, Default)]
struct Clock(u64);

impl Clock {
    fn now(&self) -> f64 {
        self.0 as f64 * TICK
    }
}

pub struct Sim {
    world: World,
    schedule: Schedule,
}

impl Sim {
    pub fn new(setup: &Setup) -> Self {
        let mut world = World::new();
        setup.install(&mut world);
        Self {
            world,
            schedule: schedule::one_tick(),
        }
    }

    pub fn tick(&mut self, intent: Intent) {
        self.world.resource_mut::<event::Outbox>().0.clear();
        *self.world.resource_mut::<Intent>() = intent;
        self.schedule.run(&mut self.world);
        self.world.resource_mut::<Clock>().0 += 1;
        // No `App` does this for us, and the record of removals would grow for ever.
        self.world.clear_trackers();
    }

    pub fn ticks(&self) -> u64 {
        self.world.resource::<Clock>().0
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SimEvent] {
        &self.world.resource::<event::Outbox>().0
    }

    /// Whether the last tick held anything back; see [`limits_in_words`].
    pub fn reached_limit(&self) -> bool {
        self.events()
            .iter()
            .any(|event| event.kind == EventKind::LimitReached)
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let captured = self.world.run_system_cached(capture::capture);
        captured.expect("the player is never despawned")
    }

    pub fn state_hash(&mut self) -> u64 {
        hash::state_hash(&mut self.world)
    }

    pub fn rules(&self) -> &Rules {
        self.world.resource()
    }

    /// Changes the rules in mid-run. Lives already lost stay lost, short of the last.
    pub fn set_rules(&mut self, rules: Rules) {
        let (old, new) = (self.rules().player.lives, rules.player.lives);
        let mut tally = self.world.resource_mut::<Tally>();
        if tally.lives > 0 {
            tally.lives = (tally.lives + new).saturating_sub(old).max(1);
        }
        self.world.insert_resource(rules);
    }

    pub fn tally(&self) -> &Tally {
        self.world.resource()
    }

    pub fn player_heading(&mut self) -> f64 {
        let mut ships = self
            .world
            .query_filtered::<&body::Heading, With<player::Player>>();
        ships.single(&self.world).map_or(0.0, |heading| heading.0)
    }

    /// The Duel wave or Bullet Hell stage in play, from 1.
    pub fn stage(&self) -> u32 {
        self.world.resource::<director::Director>().number
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.world.resource::<director::Director>().outcome.as_ref()
    }

    /// Goes on from a won campaign into the endless waves.
    pub fn play_on(&mut self) {
        self.world.resource_mut::<director::Director>().play_on();
    }
}

#[cfg(test)]
mod tests;
