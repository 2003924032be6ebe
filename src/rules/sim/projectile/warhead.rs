//! Whom a projectile can hurt.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::rules::{
    content::{
        config::Rules,
        stage::{Belief, EnemyKind},
    },
    sim::base::{hash_as, serial::Serial},
};

/// A bullet or missile that hurts the player, and who is to blame for it.
#[derive(Component, Clone, Serialize)]
pub struct Hostile {
    pub shooter: Serial,
    #[serde(serialize_with = "hash_as::name")]
    pub kind: Arc<EnemyKind>,
    pub belief: Option<Belief>,
    pub graze: Graze,
}

/// A graze is paid once the shot has gone by, so that one which goes on to hit earns nothing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Graze {
    Untouched,
    Passing,
    Over,
}

/// A projectile that hurts enemies.
#[derive(Component, Clone, Serialize)]
pub struct Warhead {
    pub damage: f64,
    /// An enemy's own fire, so a kill with it counts as baited.
    pub baited: bool,
    pub armed: bool,
    pub pierces: bool,
    /// The ships that it has passed through, each of which it hurts once.
    pub pierced: Vec<Serial>,
}

impl Warhead {
    pub fn friendly(damage: f64) -> Self {
        Self {
            damage,
            baited: false,
            armed: true,
            pierces: false,
            pierced: Vec::new(),
        }
    }

    pub fn hostile(rules: &Rules) -> Self {
        Self {
            baited: true,
            armed: false,
            ..Self::friendly(rules.enemies.friendly_fire)
        }
    }
}
