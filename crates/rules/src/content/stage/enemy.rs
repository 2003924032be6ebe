//! A kind of enemy and its phases. It may carry other kinds as parts, and summon them in squads.

use std::{collections::BTreeSet, sync::Arc};

use bevy_math::DVec2;

use super::{
    Sky, look::Look, movement::Movement, terrain::Lays, text, varying::Varying, weapon::Weapon,
};

/// In one list, counting each member and each twin.
pub(super) const MAX_PARTS: usize = 24;

#[derive(Debug)]
pub struct EnemyKind {
    /// What waves call it.
    pub id: String,
    /// What the player is told.
    pub name: String,
    pub look: Look,
    /// The size of a named hull, or of a drawn one's core.
    pub radius: f64,
    pub score: u32,
    /// A boss lists its phases; any other enemy has just one.
    pub is_boss: bool,
    /// A boss that leaves no life or upgrade behind.
    pub is_mid_boss: bool,
    /// Unarmed, and destroyed by any hit.
    pub is_drone: bool,
    /// While it can see the player, no rock hides the player from any other ship.
    pub is_spotter: bool,
    /// How far its explosion reaches, in place of the config's distance.
    pub blast: Option<f64>,
    /// Those that last from phase to phase.
    pub parts: Vec<Arc<Mount>>,
    pub phases: Vec<Phase>,
}

#[derive(Debug)]
pub struct Phase {
    pub name: String,
    /// Shown as a boss begins the phase, or when any other kind is first met.
    pub hint: text::Hint,
    pub health: f64,
    /// If it has this, so many feints end it, and nothing harms it.
    pub feints: Option<u32>,
    /// Seconds until a boss gives this phase up.
    pub time_limit: f64,
    /// Whether it grows fiercer at that time instead, and never gives up.
    pub last_stand: bool,
    /// Whether it shrugs off the gun until it is exposed.
    pub armour: bool,
    pub movement: Movement,
    pub weapons: Vec<Arc<Varying<Weapon>>>,
    pub lays: Option<Lays>,
    /// These three last for the phase alone.
    pub parts: Vec<Arc<Mount>>,
    pub squads: Vec<Arc<Squad>>,
    pub sky: Option<Sky>,
}

impl EnemyKind {
    /// How far from its centre its own hull reaches.
    pub fn hull_reach(&self) -> f64 {
        (self.look.drawing()).map_or(self.radius, |drawing| drawing.reach)
    }

    /// Every part that it has in a phase: those that last, and then the phase's own.
    pub fn mounts(&self, phase: usize) -> impl Iterator<Item = &Arc<Mount>> {
        self.parts.iter().chain(&self.phases[phase].parts)
    }

    /// Adds its id, and those of all that it brings as parts or in squads.
    pub(super) fn add_ids<'a>(&'a self, ids: &mut BTreeSet<&'a str>) {
        if ids.insert(&self.id) {
            let parts = (0..self.phases.len()).flat_map(|phase| self.mounts(phase));
            let squads = self.phases.iter().flat_map(|phase| &phase.squads);
            let brought = (parts.map(|part| &part.kind)).chain(squads.map(|squad| &squad.kind));
            brought.for_each(|kind| kind.add_ids(ids));
        }
    }
}

impl Phase {
    pub fn is_swarming(&self) -> bool {
        matches!(self.movement, Movement::Swarm)
    }

    /// Whether it, or a part that stays on it, has a gun to fool. `parts` are the ship's lasting ones.
    pub(super) fn can_be_feinted(&self, parts: &[Arc<Mount>]) -> bool {
        let staying = (parts.iter().chain(&self.parts)).filter(|part| part.launch.is_none());
        let mut weapons =
            (staying.flat_map(|part| &part.kind.phases[0].weapons)).chain(&self.weapons);
        weapons.any(|weapon| weapon.can_be_feinted())
    }
}

/// One part, and its place on a ship.
#[derive(Clone, Debug)]
pub struct Mount {
    pub kind: Arc<EnemyKind>,
    /// On a ship that faces right. For an orbit, its centre.
    pub at: DVec2,
    pub orbit: Option<Orbit>,
    /// 1, or -1 for a mirror image.
    pub side: f64,
    /// Whether it turns to face the player.
    pub swivels: bool,
    /// Whether nothing harms its ship while it is there.
    pub guards: bool,
    /// Seconds until it leaves the ship and goes its own way.
    pub launch: Option<f64>,
    /// Seconds from its end until the ship has another.
    pub rebuild: Option<f64>,
}

impl Mount {
    /// How far from the ship's centre its hull can be.
    pub fn reach(&self) -> f64 {
        self.at.length() + self.orbit.map_or(0.0, |orbit| orbit.radius) + self.kind.hull_reach()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub radius: f64,
    /// Radians a second.
    pub spin: f64,
    /// Where it starts, in radians from straight down.
    pub start: f64,
}

/// A row of enemies of one kind, arriving one after another.
#[derive(Debug)]
pub struct Squad {
    pub kind: Arc<EnemyKind>,
    /// Where the first arrives; with none, each picks a spot away from the player.
    pub at: Option<DVec2>,
    pub step: DVec2,
    pub count: u32,
    pub delay: f64,
    pub every: f64,
    /// Seconds until each leaves again.
    pub stay: f64,
    /// Whether each has a twin, reflected left to right.
    pub mirror: bool,
    /// The least wait before it comes again, once half of it is gone. No wave waits for such a squad.
    pub repeat: Option<f64>,
}

impl Squad {
    /// One of a kind, at once, in the upper middle of the arena.
    pub(super) fn alone(kind: Arc<EnemyKind>) -> Self {
        Self {
            kind,
            at: Some(DVec2::new(0.0, 180.0)),
            step: DVec2::ZERO,
            count: 1,
            delay: 0.0,
            every: 0.0,
            stay: f64::INFINITY,
            mirror: false,
            repeat: None,
        }
    }

    pub(super) fn last_due(&self) -> f64 {
        self.delay + self.every * f64::from(self.count - 1)
    }
}
