//! Where to point the gun.

use bevy_math::DVec2;

use super::{Drone, Enemy, Pip};
use crate::{
    guidance::{Scenario, Shooter},
    rules::{
        content::config::Rules,
        sim::{
            aim::forecast::cruising,
            physics::{angle, arena, body::Pose},
            player::{gun, upgrade::Upgrades},
        },
    },
};

/// The lead on whichever target in range needs the least turn. An exposed ship comes before any
/// other, and closed armour last.
pub fn pip(
    rules: &Rules,
    upgrades: &Upgrades,
    ship: Pose,
    enemies: &[Enemy],
    drones: &[Drone],
) -> Option<Pip> {
    let projectile = gun::projectile(rules, upgrades);
    let lead = |(target, radius): (Pose, f64)| {
        let scenario = Scenario {
            shooter: Shooter {
                position: ship.position.into(),
                velocity: ship.velocity.into(),
            },
            target: cruising(target.position, target.velocity),
            projectile,
            tolerance: 0.0,
            horizon: rules.gun.lifetime,
            arena: Some(arena::SIZE.into()),
        };
        let hit = scenario.earliest_hit()?;
        let offset = DVec2::from(hit.direction) * (projectile.offset + projectile.speed * hit.time);
        let turn = angle::between(ship.heading, angle::of(offset)).abs();
        let on_target = turn * offset.length() <= radius;
        Some((turn, Pip { offset, on_target }))
    };
    let best = |targets: &mut dyn Iterator<Item = (Pose, f64)>| {
        let leads = targets.filter_map(lead);
        leads.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pip)| pip)
    };
    let ships = |wanted: fn(&&Enemy) -> bool| {
        enemies
            .iter()
            .filter(wanted)
            .map(|enemy| (enemy.pose, enemy.radius))
    };
    let drones = drones.iter().map(|drone| (drone.pose, drone.kind.radius));
    best(&mut ships(|enemy| enemy.is_exposed()))
        .or_else(|| best(&mut ships(|enemy| !enemy.armour).chain(drones)))
        .or_else(|| best(&mut ships(|enemy| enemy.armour)))
}
