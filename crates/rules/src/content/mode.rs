//! The ways in which modes differ, as data. Systems read a field, and never ask which mode it is.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{
    reader::{Named, named_enum},
    upgrade::Upgrade,
};

named_enum! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Duel = "duel",
        BulletHell = "bullet-hell",
        Pacifist = "pacifist",
        Sprint = "sprint",
        Versus = "versus",
    }
}

impl Mode {
    /// Those that one ship can fly alone, or with a partner.
    pub const CAMPAIGNS: [Self; 4] = [Self::Duel, Self::BulletHell, Self::Pacifist, Self::Sprint];

    pub fn spec(self) -> ModeSpec {
        match self {
            Self::Duel => DUEL,
            Self::BulletHell => BULLET_HELL,
            Self::Pacifist => PACIFIST,
            Self::Sprint => SPRINT,
            Self::Versus => VERSUS,
        }
    }

    /// The mode whose lesson teaches this one.
    pub fn taught_by(self) -> Self {
        match self {
            Self::Sprint => Self::Duel,
            mode => mode,
        }
    }

    /// Those that have a lesson of their own.
    pub fn with_lessons() -> impl Iterator<Item = Self> {
        (Self::ALL.iter().copied()).filter(|&mode| mode.taught_by() == mode)
    }
}

const DUEL: ModeSpec = ModeSpec {
    name: Mode::Duel,
    flight: FlightModel::Newtonian,
    start: DVec2::ZERO,
    start_velocity: DVec2::ZERO,
    hitbox: Hitbox::Hull,
    gun: Some(GunKind::Aimed),
    special: Some(Special::Salvo),
    upgrades: &[],
    campaign: Campaign::Waves,
    waves_overlap: true,
    offers_upgrades: true,
    first_picks: 0,
    time_limits: None,
    drones_cross_seams: true,
    is_lesson: false,
    ships_are_unhurtable: false,
};

const BULLET_HELL: ModeSpec = ModeSpec {
    name: Mode::BulletHell,
    flight: FlightModel::Direct,
    start: DVec2::new(0.0, -220.0),
    start_velocity: DVec2::ZERO,
    hitbox: Hitbox::Core,
    gun: Some(GunKind::Spread),
    special: Some(Special::Bomb),
    upgrades: &[Upgrade::Decoy],
    campaign: Campaign::Stages,
    waves_overlap: false,
    offers_upgrades: false,
    first_picks: 0,
    time_limits: None,
    drones_cross_seams: false,
    is_lesson: false,
    ships_are_unhurtable: false,
};

const PACIFIST: ModeSpec = ModeSpec {
    name: Mode::Pacifist,
    gun: None,
    special: Some(Special::Decoy),
    waves_overlap: false,
    upgrades: &[Upgrade::Mirror],
    ..DUEL
};

const SPRINT: ModeSpec = ModeSpec {
    name: Mode::Sprint,
    offers_upgrades: false,
    first_picks: 4,
    time_limits: Some(TimeLimits {
        run: 180.0,
        wave: 29.0,
    }),
    ..DUEL
};

const VERSUS: ModeSpec = ModeSpec {
    name: Mode::Versus,
    campaign: Campaign::Rounds,
    waves_overlap: false,
    offers_upgrades: false,
    ..DUEL
};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ModeSpec {
    pub name: Mode,
    pub flight: FlightModel,
    /// Where the ship begins.
    pub start: DVec2,
    pub start_velocity: DVec2,
    pub hitbox: Hitbox,
    pub gun: Option<GunKind>,
    pub special: Option<Special>,
    /// What every ship is built with.
    pub upgrades: &'static [Upgrade],
    pub campaign: Campaign,
    /// Whether a wave's survivors stay on when the next one comes.
    pub waves_overlap: bool,
    /// Whether a wave can be followed by a choice of upgrades.
    pub offers_upgrades: bool,
    /// The choices of upgrades that come before the first wave.
    pub first_picks: u32,
    /// With these, the run is won by lasting, and has no last wave.
    pub time_limits: Option<TimeLimits>,
    /// Whether drones take the short way to the ship, through an edge.
    pub drones_cross_seams: bool,
    /// In a lesson no wave times out, and a hit costs the wave's progress in place of a life.
    pub is_lesson: bool,
    /// For the workshop: whatever hits a ship does nothing to it.
    pub ships_are_unhurtable: bool,
}

impl ModeSpec {
    /// Whether its two ships are rivals, and the fire key locks on.
    pub fn is_match(&self) -> bool {
        self.campaign == Campaign::Rounds
    }

    pub fn for_lesson(self) -> Self {
        // Coasting across its nose, so that thrust alone leaves the course.
        let (start, start_velocity) = match self.flight {
            FlightModel::Newtonian if !self.is_match() => {
                (DVec2::new(-200.0, -170.0), DVec2::new(70.0, 0.0))
            }
            _ => (self.start, DVec2::ZERO),
        };
        Self {
            start,
            start_velocity,
            special: None,
            waves_overlap: false,
            is_lesson: true,
            ..self
        }
    }
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLimits {
    pub run: f64,
    pub wave: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightModel {
    /// Turns, and thrusts along its nose.
    Newtonian,
    /// Moves in eight directions, with no inertia.
    Direct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitbox {
    /// The whole ship can be hit.
    Hull,
    /// Only a dot at its centre can, and a near miss scores as a graze.
    Core,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GunKind {
    /// Its shots inherit the ship's velocity and wrap, and a pip shows the lead.
    Aimed,
    /// Three streams that leave the arena, narrowed by focus.
    Spread,
}

/// What feints charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Salvo,
    Bomb,
    Decoy,
}

/// What a run is made of, and so what `--stage` counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Campaign {
    /// One stage of numbered waves, which goes on without end once it is won.
    Waves,
    /// Numbered stages, each of several waves.
    Stages,
    /// Rounds between two rivals, each in the next of one stage's waves.
    Rounds,
}
