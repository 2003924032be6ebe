//! How a run ends, and who is to blame for a loss.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::rules::{
    content::stage::{Belief, EnemyKind},
    sim::{
        base::{hash_as, serial::Serial},
        enemy::ship::Enemy,
        projectile::warhead::Hostile,
    },
};

/// `None` while the run goes on.
#[derive(Resource, Clone, Default, Serialize)]
pub struct RunOutcome(pub Option<Outcome>);

#[derive(Clone, Debug, Serialize)]
pub enum Outcome {
    Dead(Killer),
    Won,
}

/// What hit the player.
#[derive(Clone, Debug, Serialize)]
pub struct Killer {
    /// The bullet, missile or hull itself.
    pub culprit: Serial,
    pub shooter: Serial,
    #[serde(serialize_with = "hash_as::name")]
    pub kind: Arc<EnemyKind>,
    means: &'static str,
    belief: Option<Belief>,
}

impl Killer {
    pub(super) fn projectile(culprit: Serial, hostile: &Hostile, is_missile: bool) -> Self {
        Self {
            culprit,
            shooter: hostile.shooter,
            kind: hostile.kind.clone(),
            means: if is_missile { "missile" } else { "shot" },
            belief: hostile.belief,
        }
    }

    pub(super) fn hull(serial: Serial, enemy: &Enemy) -> Self {
        Self {
            culprit: serial,
            shooter: serial,
            kind: enemy.kind.clone(),
            means: "hull",
            belief: None,
        }
    }

    pub fn title(&self) -> String {
        format!("{}'s {}", self.kind.name, self.means)
    }

    pub fn explanation(&self) -> String {
        match self.belief {
            Some(belief) => format!("It believed {}.", belief.in_words()),
            None => "It believed nothing. You flew into it.".to_owned(),
        }
    }
}
