//! The player's ship.

use std::f64::consts::FRAC_PI_2;

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    dash::Dash,
    gun::Gun,
    upgrade::{Upgrade, Upgrades},
};
use crate::rules::{
    content::{
        config::Rules,
        mode::{FlightModel, Hitbox, ModeRules},
    },
    sim::{
        base::{clock::TICK, intent::Intent, serial::Serial},
        physics::{
            body::{Heading, Position, Radius, SpeedCap, Velocity, Wraps},
            handling::{Course, Handling, SteeringQuery},
        },
    },
};

#[derive(Component, Clone, Default, Serialize)]
#[require(Serial, Velocity, SpeedCap, Wraps, Course, Gun, Dash)]
pub struct Player {
    /// Seconds for which nothing can hurt it.
    pub safe_for: f64,
}

pub fn bundle(rules: &Rules, mode: &ModeRules) -> impl Bundle {
    let handling = handling(rules, mode, &Upgrades::default());
    (
        Player::default(),
        Position(mode.start),
        Heading(FRAC_PI_2),
        Radius(hitbox(rules, mode)),
        SpeedCap {
            limit: handling.max_speed(),
            biting: false,
        },
        handling,
    )
}

fn handling(rules: &Rules, mode: &ModeRules, upgrades: &Upgrades) -> Handling {
    let fitted = |upgrade, scale| upgrades.has(upgrade).then_some(scale);
    let boost = fitted(Upgrade::Afterburner, rules.upgrades.afterburner).unwrap_or(1.0);
    let brake = fitted(Upgrade::Anchor, rules.upgrades.anchor).unwrap_or(0.0);
    match mode.flight {
        FlightModel::Newtonian => Handling::Newtonian {
            thrust: rules.player.thrust * boost,
            turn_rate: rules.player.turn_rate.to_radians(),
            focus_turn: rules.player.focus_turn,
            max_speed: rules.player.max_speed * boost,
            brake: rules.player.thrust * brake,
        },
        FlightModel::Direct => Handling::Direct {
            speed: rules.bullet_hell.speed,
            focus_speed: rules.bullet_hell.focus_speed,
        },
    }
}

fn hitbox(rules: &Rules, mode: &ModeRules) -> f64 {
    match mode.hitbox {
        Hitbox::Hull => rules.player.radius,
        Hitbox::Core => rules.bullet_hell.hitbox,
    }
}

/// Upgrades and a reloaded config take effect at once.
pub fn apply_ship_stats(
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    upgrades: Res<Upgrades>,
    ship: Single<(&mut Handling, &mut Radius), With<Player>>,
) {
    let (mut current, mut radius) = ship.into_inner();
    *current = handling(&rules, &mode, &upgrades);
    radius.0 = hitbox(&rules, &mode);
}

pub fn steer_player(
    intent: Res<Intent>,
    ship: Single<(SteeringQuery, &Handling, &Dash, &mut Course), With<Player>>,
) {
    let (mut ship, &handling, dash, mut course) = ship.into_inner();
    ship.steer(handling, *intent);

    let intent = handling.course(*intent);
    let held = if intent == course.intent {
        course.held + TICK
    } else {
        0.0
    };
    *course = Course { intent, held };

    if let Some(velocity) = dash.velocity() {
        ship.velocity.0 = velocity;
        ship.cap.limit = velocity.length();
        course.held = 0.0;
    }
}
