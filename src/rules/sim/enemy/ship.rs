//! The components of an enemy ship.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::rules::{
    content::{
        config::Rules,
        stage::{EnemyKind, Phase},
    },
    sim::{
        base::hash_as,
        physics::body::{SpeedCap, Velocity, Wraps},
        player::score::Tally,
    },
};

#[derive(Component, Clone, Serialize)]
#[require(Velocity, SpeedCap, Wraps, Health, Exposure)]
pub struct Enemy {
    #[serde(serialize_with = "hash_as::name")]
    pub kind: Arc<EnemyKind>,
    /// 1, or -1 for a mirror image.
    pub side: f64,
    /// Whether it is of a squad that repeats, which no wave waits for.
    pub is_escort: bool,
}

impl Enemy {
    pub fn phase(&self, current: &CurrentPhase) -> &Phase {
        &self.kind.phases[current.index]
    }
}

/// Which of its kind's phases an enemy is in. Only a boss has more than one.
#[derive(Component, Clone, Copy, Serialize)]
pub struct CurrentPhase {
    pub index: usize,
    /// Seconds into the phase; negative while a boss rests before it.
    pub time: f64,
    /// The player's [`Tally::flaws`] when the phase was set up, once it has been.
    pub flaws_at_start: Option<u32>,
}

impl CurrentPhase {
    pub fn new(kind: &EnemyKind, index: usize, rules: &Rules) -> Self {
        let time = if kind.is_boss {
            -rules.enemies.boss_rest
        } else {
            0.0
        };
        Self {
            index,
            time,
            flaws_at_start: None,
        }
    }

    pub fn next(&self, kind: &EnemyKind, rules: &Rules) -> Option<Self> {
        (self.index + 1 < kind.phases.len()).then(|| Self::new(kind, self.index + 1, rules))
    }

    pub fn is_resting(&self) -> bool {
        self.time < 0.0
    }

    /// How many times its usual rate it fires at: 1, until a last stand runs past its time.
    pub fn fury(&self, phase: &Phase, rules: &Rules) -> f64 {
        1.0 + (self.time - phase.time_limit).max(0.0) / rules.enemies.fury_time
    }

    /// Whether the player has been neither hit nor used a bomb in this phase.
    pub fn is_flawless(&self, tally: &Tally) -> bool {
        self.flaws_at_start.is_none_or(|flaws| flaws == tally.flaws)
    }
}

/// Counts damage up, so that a config can change an enemy's health in mid-fight.
#[derive(Component, Clone, Copy, Serialize)]
pub struct Health {
    /// Taken in this phase.
    pub damage: f64,
    pub seconds_since_hurt: f64,
}

impl Default for Health {
    fn default() -> Self {
        Self {
            damage: 0.0,
            seconds_since_hurt: f64::INFINITY,
        }
    }
}

impl Health {
    pub fn left(&self, phase: &Phase, rules: &Rules) -> f64 {
        (phase.health * rules.enemies.health - self.damage).max(0.0)
    }

    /// From 1 down to 0.
    pub fn share_left(&self, phase: &Phase, rules: &Rules) -> f64 {
        (1.0 - self.damage / (phase.health * rules.enemies.health)).max(0.0)
    }
}

/// What a feint or a bait does to a ship: for a while its guns stop and it takes more harm.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub struct Exposure {
    pub seconds_left: f64,
}

impl Exposure {
    pub fn expose(&mut self, rules: &Rules) {
        self.seconds_left = rules.armour.exposed_time;
    }

    pub fn is_exposed(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// Whether the ship has armour, and that is closed.
    pub fn is_shielded(&self, phase: &Phase) -> bool {
        phase.armour && !self.is_exposed()
    }
}

/// Seconds until an enemy leaves of its own accord, counted from its arrival.
#[derive(Component, Clone, Copy, Serialize)]
pub struct Stay(pub f64);
