//! How a run ends, and who is to blame for a loss.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::rules::{
    content::{
        reader::{Named, named_enum},
        stage::{Belief, EnemyKind},
    },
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

named_enum! {
    pub enum Means {
        Shot = "shot",
        Missile = "missile",
        Hull = "hull",
    }
}

/// What hit the player.
#[derive(Clone, Debug, Serialize)]
pub struct Killer {
    /// The bullet, missile or hull itself.
    pub culprit: Serial,
    pub shooter: Serial,
    #[serde(serialize_with = "hash_as::name")]
    pub kind: Arc<EnemyKind>,
    means: Means,
    belief: Option<Belief>,
}

impl Killer {
    pub(super) fn projectile(culprit: Serial, hostile: &Hostile, is_missile: bool) -> Self {
        Self {
            culprit,
            shooter: hostile.shooter,
            kind: hostile.kind.clone(),
            means: if is_missile {
                Means::Missile
            } else {
                Means::Shot
            },
            belief: hostile.belief,
        }
    }

    pub(super) fn hull(serial: Serial, enemy: &Enemy) -> Self {
        Self {
            culprit: serial,
            shooter: serial,
            kind: enemy.kind.clone(),
            means: Means::Hull,
            belief: None,
        }
    }

    pub fn title(&self) -> String {
        format!("{}'s {}", self.kind.name, self.means.name())
    }

    pub fn explanation(&self) -> String {
        match (self.belief, self.means) {
            (Some(belief), _) => format!("It believed {}.", belief.in_words()),
            (None, Means::Hull) if self.kind.phases[0].is_swarming() => {
                "It flew at where you were going, and you went there.".to_owned()
            }
            (None, Means::Hull) => "It believed nothing. The two of you collided.".to_owned(),
            (None, _) => {
                "It believed nothing. It was part of a pattern, and you were in its way.".to_owned()
            }
        }
    }
}
