//! The player's ship.

use std::f64::consts::FRAC_PI_2;

use bevy::{ecs::query::QueryData, math::DVec2, prelude::*};

use super::{
    Handling, Intent, Mode, Pose, Serial, TICK,
    body::{Acceleration, Heading, Position, Radius, SpeedCap, Velocity, Wraps},
    gun::Gun,
    setup::Contest,
    special::Dash,
    upgrade::Upgrades,
};
use crate::config::Rules;

const BULLET_HELL_START: DVec2 = DVec2::new(0.0, -220.0);

#[derive(Component, Default)]
#[require(Serial, Velocity, SpeedCap, Wraps, Course, Gun, Dash)]
pub struct Player {
    /// Seconds for which nothing can hurt it.
    pub safe_for: f64,
}

/// The controls that the ship is being flown by, and for how many seconds they have been held.
#[derive(Component, Clone, Copy, Default)]
pub struct Course {
    pub intent: Intent,
    pub held: f64,
}

#[derive(QueryData)]
pub struct PoseQuery {
    position: &'static Position,
    velocity: &'static Velocity,
    heading: &'static Heading,
}

impl PoseQueryItem<'_, '_> {
    pub fn get(&self) -> Pose {
        Pose {
            position: self.position.0,
            velocity: self.velocity.0,
            heading: self.heading.0,
        }
    }
}

pub fn bundle(rules: &Rules, mode: Mode) -> impl Bundle {
    let start = if mode.is_newtonian() {
        DVec2::ZERO
    } else {
        BULLET_HELL_START
    };
    let handling = Handling::of_player(rules, mode, &[]);
    (
        Player::default(),
        Position(start),
        Heading(FRAC_PI_2),
        Radius(hitbox(rules, mode)),
        SpeedCap {
            limit: handling.max_speed(),
            biting: false,
        },
        handling,
    )
}

fn hitbox(rules: &Rules, mode: Mode) -> f64 {
    if mode.is_newtonian() {
        rules.player.radius
    } else {
        rules.bullet_hell.hitbox
    }
}

/// Upgrades and a reloaded config take effect at once.
pub fn refit(
    rules: Res<Rules>,
    contest: Res<Contest>,
    upgrades: Res<Upgrades>,
    ship: Single<(&mut Handling, &mut Radius), With<Player>>,
) {
    let (mut handling, mut radius) = ship.into_inner();
    *handling = Handling::of_player(&rules, contest.mode, &upgrades.fitted);
    radius.0 = hitbox(&rules, contest.mode);
}

/// The parts of a ship that its controls act on.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Helm {
    pub position: &'static Position,
    pub velocity: &'static mut Velocity,
    pub heading: &'static mut Heading,
    pub acceleration: &'static mut Acceleration,
    pub cap: &'static mut SpeedCap,
}

impl HelmItem<'_, '_> {
    pub fn steer(&mut self, handling: Handling, intent: Intent) {
        let mut pose = Pose {
            position: self.position.0,
            velocity: self.velocity.0,
            heading: self.heading.0,
        };
        self.acceleration.0 = handling.respond(&mut pose, intent, TICK);
        self.velocity.0 = pose.velocity;
        self.heading.0 = pose.heading;
        self.cap.limit = handling.max_speed();
    }
}

pub fn steer_player(
    intent: Res<Intent>,
    ship: Single<(Helm, &Handling, &Dash, &mut Course), With<Player>>,
) {
    let (mut helm, &handling, dash, mut course) = ship.into_inner();
    helm.steer(handling, *intent);

    let intent = handling.course(*intent);
    let held = if intent == course.intent {
        course.held + TICK
    } else {
        0.0
    };
    *course = Course { intent, held };

    if let Some(velocity) = dash.velocity() {
        helm.velocity.0 = velocity;
        helm.cap.limit = velocity.length();
        course.held = 0.0;
    }
}
