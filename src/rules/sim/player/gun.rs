//! The player's gun.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use super::upgrade::{Upgrade, Upgrades};
use crate::{
    guidance::Projectile,
    rules::{
        content::{
            config::Rules,
            mode::{GunKind, ModeRules},
        },
        sim::{
            base::{
                clock::TICK,
                event::{EventKind, SimEvents},
                intent::Intent,
                serial::Serials,
            },
            physics::{
                angle,
                body::{Lifetime, Pose, PoseQuery, Position, Radius, Velocity, Wraps},
            },
            projectile::warhead::{Cause, Warhead},
        },
    },
};

const MUZZLE_OFFSET: f64 = 14.0;

/// Long enough for the slowest shot to cross the arena.
const UNWRAPPED_LIFETIME: f64 = 8.0;

#[derive(Component, Clone, Default, Serialize)]
pub struct Gun {
    cooldown: f64,
}

/// One of the player's shots.
#[derive(Component, Clone, Serialize)]
pub struct Shot;

fn power(rules: &Rules, upgrades: &Upgrades) -> f64 {
    if upgrades.has(Upgrade::Lance) {
        rules.upgrades.lance
    } else {
        1.0
    }
}

/// A shot, as the solver sees it.
pub fn projectile(rules: &Rules, upgrades: &Upgrades) -> Projectile {
    Projectile {
        offset: MUZZLE_OFFSET,
        speed: rules.gun.speed * power(rules, upgrades),
        ..Default::default()
    }
}

pub fn fire_gun(
    mut commands: Commands,
    intent: Res<Intent>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    upgrades: Res<Upgrades>,
    mut serials: ResMut<Serials>,
    mut events: ResMut<SimEvents>,
    ship: Single<(PoseQuery, &mut Gun)>,
) {
    let (pose, mut gun) = ship.into_inner();
    gun.cooldown -= TICK;
    let Some(kind) = mode.gun.filter(|_| intent.fire && gun.cooldown <= 0.0) else {
        return;
    };
    gun.cooldown = rules.gun.interval;

    let Pose {
        position,
        velocity,
        heading,
    } = pose.get();
    let fan = match kind {
        GunKind::Aimed => upgrades
            .has(Upgrade::Trident)
            .then_some(rules.upgrades.trident),
        GunKind::Spread if intent.focus => Some(rules.gun.focus_spread),
        GunKind::Spread => Some(rules.gun.spread),
    };
    let (inherited, lifetime) = match kind {
        GunKind::Aimed => (velocity, rules.gun.lifetime),
        GunKind::Spread => (DVec2::ZERO, UNWRAPPED_LIFETIME),
    };
    let wings = fan
        .into_iter()
        .flat_map(|fan| [-fan, fan].map(f64::to_radians));
    for turn in wings.chain([0.0]) {
        let direction = angle::direction(heading + turn);
        commands
            .spawn((
                Shot,
                serials.issue(),
                Position(position + direction * MUZZLE_OFFSET),
                Velocity(inherited + direction * projectile(&rules, &upgrades).speed),
                Radius(rules.gun.radius),
                Lifetime::new(lifetime),
                Warhead {
                    pierces: upgrades.has(Upgrade::Lance),
                    ..Warhead::new(rules.gun.damage * power(&rules, &upgrades), Cause::Gun)
                },
            ))
            .insert_if(Wraps, || kind == GunKind::Aimed);
    }
    events.emit(position, EventKind::PlayerFired);
}
