//! The dash, and the decoy that it leaves behind.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use super::upgrade::{Upgrade, Upgrades};
use crate::rules::{
    content::{
        config::Rules,
        mode::{FlightModel, ModeRules},
    },
    sim::{
        base::{
            clock::TICK,
            event::{EventKind, SimEvents},
            intent::Intent,
            serial::{Serial, Serials},
        },
        physics::{
            body::{Heading, Lifetime, Pose, PoseQuery, Position, Velocity, Wraps},
            handling::Course,
        },
    },
};

#[derive(Component, Clone, Default, Serialize)]
pub struct Dash {
    /// Seconds until the next is ready.
    pub cooldown: f64,
    left: f64,
    burst: DVec2,
}

impl Dash {
    pub fn velocity(&self) -> Option<DVec2> {
        (self.left > 0.0).then_some(self.burst)
    }
}

/// What radar sees in place of the player. It drifts on along the old course.
#[derive(Component, Clone, Serialize)]
pub struct Decoy {
    /// How long that course had been held.
    pub held: f64,
}

pub fn decoy(pose: Pose, course: &Course, seconds: f64, serial: Serial) -> impl Bundle {
    (
        Decoy { held: course.held },
        serial,
        Position(pose.position),
        Velocity(pose.velocity),
        Heading(pose.heading),
        Lifetime::new(seconds),
        Wraps,
    )
}

pub fn can_dash(mode: &ModeRules, upgrades: &Upgrades) -> bool {
    mode.has_dash || upgrades.has(Upgrade::Decoy)
}

/// A Newtonian ship keeps its momentum, so its dash is the decoy alone.
pub fn start_dash(
    mut commands: Commands,
    intent: Res<Intent>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    upgrades: Res<Upgrades>,
    mut serials: ResMut<Serials>,
    mut events: ResMut<SimEvents>,
    ship: Single<(PoseQuery, &Course, &mut Dash)>,
) {
    let (pose, course, mut dash) = ship.into_inner();
    dash.left -= TICK;
    dash.cooldown = (dash.cooldown - TICK).max(0.0);
    if !intent.dash || dash.cooldown > 0.0 || !can_dash(&mode, &upgrades) {
        return;
    }
    let pose = pose.get();
    *dash = Dash {
        cooldown: rules.dash.cooldown,
        left: match mode.flight {
            FlightModel::Newtonian => 0.0,
            FlightModel::Direct => rules.dash.time,
        },
        burst: intent.direction().normalize_or(DVec2::Y) * rules.dash.speed,
    };
    commands.spawn(decoy(pose, course, rules.dash.decoy_time, serials.issue()));
    events.emit(pose.position, EventKind::Dashed);
}
