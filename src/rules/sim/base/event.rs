//! What the rules report, for the view and the sound to make something of.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use crate::rules::content::stage::{Belief, Hull};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SimEvent {
    pub at: DVec2,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    PlayerFired,
    Dashed,
    Salvo,
    Bomb,
    Grazed,
    /// The Aegis took a hit in the player's place.
    ShieldBroke,
    PlayerHit {
        heading: f64,
        fatal: bool,
    },
    /// A shot hit the ghost at `at`. `lateness` runs from 0 (left at the lock) to 1 (at impact).
    Feint {
        ship: DVec2,
        heading: f64,
        lateness: f64,
        points: u64,
    },
    /// Feints have charged a special or raised the Aegis.
    Charged,
    ExtraLife,
    Upgraded,
    /// A mark locked at `at`.
    Locked,
    EnemyFired(ShotKind),
    MissileLaunched,
    MissileBurst,
    /// An arrival was announced.
    Announced,
    Arrived,
    EnemyLeft,
    EnemyHurt,
    EnemyDestroyed {
        wreck: Wreck,
        points: u64,
        baited: bool,
        boss: bool,
    },
    WaveBegan,
    PhaseBegan,
    /// `bonus` is zero unless the phase was beaten in time, unhit and without a bomb.
    PhaseEnded {
        bonus: u64,
    },
    /// A hostile shot was swept away by a bomb or the end of a phase.
    Swept,
    /// The stage asked for more bullets, missiles or enemies than the limits allow.
    LimitReached,
    Won,
}

/// A ship at the moment of its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wreck {
    pub hull: Hull,
    pub radius: f64,
    pub heading: f64,
    pub velocity: DVec2,
}

/// This tick's events.
#[derive(Resource, Clone, Default)]
pub struct SimEvents(pub Vec<SimEvent>);

impl SimEvents {
    pub fn emit(&mut self, at: DVec2, kind: EventKind) {
        self.0.push(SimEvent { at, kind });
    }
}

/// The three kinds of fire, which the player tells apart by shape and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ShotKind {
    Predictive,
    Direct,
    Pattern,
}

impl ShotKind {
    pub fn of(belief: Option<Belief>) -> Self {
        match belief {
            None => Self::Pattern,
            Some(Belief::Still) => Self::Direct,
            Some(_) => Self::Predictive,
        }
    }
}
