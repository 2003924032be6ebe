//! The player's gun.

use bevy::{math::DVec2, prelude::*};

use super::{
    EventKind, Intent, Pose, TICK, Upgrade, angle,
    body::{Lifetime, Position, Radius, Serials, Velocity, Wraps},
    collision::Warhead,
    event::Outbox,
    player::PoseQuery,
    setup::Contest,
    upgrade::Upgrades,
};
use crate::{config::Rules, guidance::Projectile};

const MUZZLE_OFFSET: f64 = 14.0;

/// Long enough for the slowest shot to cross the arena.
const UNWRAPPED_LIFETIME: f64 = 8.0;

#[derive(Component, Default)]
pub struct Gun {
    cooldown: f64,
}

/// One of the player's shots.
#[derive(Component)]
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
        ..default()
    }
}

pub fn fire_gun(
    mut commands: Commands,
    intent: Res<Intent>,
    rules: Res<Rules>,
    contest: Res<Contest>,
    upgrades: Res<Upgrades>,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    ship: Single<(PoseQuery, &mut Gun)>,
) {
    let (pose, mut gun) = ship.into_inner();
    gun.cooldown -= TICK;
    if !intent.fire || !contest.is_armed() || gun.cooldown > 0.0 {
        return;
    }
    gun.cooldown = rules.gun.interval;

    let Pose {
        position,
        velocity,
        heading,
    } = pose.get();
    let newtonian = contest.mode.is_newtonian();
    let fan = match newtonian {
        true => upgrades
            .has(Upgrade::Trident)
            .then_some(rules.upgrades.trident),
        false => Some(if intent.focus {
            rules.gun.focus_spread
        } else {
            rules.gun.spread
        }),
    };
    let (inherited, lifetime) = match newtonian {
        true => (velocity, rules.gun.lifetime),
        false => (DVec2::ZERO, UNWRAPPED_LIFETIME),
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
                    ..Warhead::friendly(rules.gun.damage * power(&rules, &upgrades))
                },
            ))
            .insert_if(Wraps, || newtonian);
    }
    outbox.emit(position, EventKind::PlayerFired);
}
