//! Finds this tick's hits, for `damage` to act on.

use bevy_ecs::prelude::*;

use super::{
    damage::{Hit, PendingDamage},
    outcome::Killer,
};
use crate::rules::{
    content::{
        config::Rules,
        mode::{Hitbox, ModeRules},
    },
    sim::{
        base::{
            clock::TICK,
            event::{EventKind, SimEvents},
        },
        enemy::ship::Enemy,
        physics::{body::Lifetime, collider::Collider, grid::Grid},
        player::{
            gun::Shot,
            score::{self, Tally},
            ship::Player,
        },
        projectile::{
            missile::Missile,
            warhead::{Graze, Hostile, Warhead},
        },
    },
};

/// Enemy fire turns dangerous to enemies once it is old enough and clear of its launcher.
pub fn arm_warheads(
    rules: Res<Rules>,
    mut warheads: Query<(&mut Warhead, &Lifetime, &Hostile, Collider)>,
    enemies: Query<Collider, With<Enemy>>,
) {
    for (mut warhead, lifetime, hostile, shot) in &mut warheads {
        if !warhead.armed && lifetime.age >= rules.enemies.arm_time {
            let launcher = enemies
                .iter()
                .find(|enemy| *enemy.serial == hostile.shooter);
            warhead.armed = launcher
                .is_none_or(|launcher| !launcher.disc().touched(&shot.disc(), launcher.radius.0));
        }
    }
}

pub fn hit_player(
    mut commands: Commands,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut pending: ResMut<PendingDamage>,
    mut tally: ResMut<Tally>,
    mut events: ResMut<SimEvents>,
    ship: Single<(&Player, Collider)>,
    mut shots: Query<(&mut Hostile, Collider, Has<Missile>)>,
    enemies: Query<(&Enemy, Collider)>,
) {
    let (is_safe, ship) = (ship.0.safe_for > 0.0, ship.1.disc());
    let graze = match mode.hitbox {
        Hitbox::Hull => 0.0,
        Hitbox::Core => rules.bullet_hell.graze,
    };
    let mut killers = Vec::new();
    for (mut hostile, shot, is_missile) in &mut shots {
        let shot = shot.disc();
        let is_near = ship.touched(&shot, graze);
        match hostile.graze {
            // Nothing is risked while the ship is safe, so nothing is earned.
            Graze::Passing if is_safe => hostile.graze = Graze::Over,
            _ if is_safe => {}
            _ if is_near && ship.touched(&shot, 0.0) => {
                commands.entity(shot.entity).despawn();
                killers.push(Killer::projectile(shot.serial, &hostile, is_missile));
            }
            Graze::Untouched if is_near => hostile.graze = Graze::Passing,
            Graze::Passing if !is_near => {
                hostile.graze = Graze::Over;
                tally.grazes += 1;
                tally.award(score::GRAZE);
                events.emit(shot.position, EventKind::Grazed);
            }
            _ => {}
        }
    }
    let rammers = enemies
        .iter()
        .filter(|(_, hull)| !is_safe && ship.touched(&hull.disc(), 0.0));
    killers.extend(rammers.map(|(enemy, hull)| Killer::hull(*hull.serial, enemy)));
    pending.on_player = killers.into_iter().min_by_key(|killer| killer.culprit);
}

pub fn hit_enemies(
    mut commands: Commands,
    mut pending: ResMut<PendingDamage>,
    mut events: ResMut<SimEvents>,
    mut warheads: Query<(&mut Warhead, Collider, Has<Missile>)>,
    enemies: Query<Collider, With<Enemy>>,
) {
    let hulls: Vec<_> = enemies.iter().map(|enemy| enemy.disc()).collect();
    let mut landed = Vec::new();
    for (mut warhead, shot, is_missile) in &mut warheads {
        if !warhead.armed {
            continue;
        }
        let shot = shot.disc();
        let struck = hulls
            .iter()
            .filter(|hull| !warhead.pierced.contains(&hull.serial) && hull.touched(&shot, 0.0));
        let Some(hull) = struck.min_by_key(|hull| hull.serial) else {
            continue;
        };
        warhead.pierced.push(hull.serial);
        landed.push((
            shot.serial,
            Hit {
                enemy: hull.entity,
                damage: warhead.damage,
                baited: warhead.baited,
            },
        ));
        events.emit(
            shot.position,
            if is_missile {
                EventKind::MissileBurst
            } else {
                EventKind::EnemyHurt
            },
        );
        if !warhead.pierces {
            commands.entity(shot.entity).despawn();
        }
    }
    landed.sort_unstable_by_key(|&(serial, _)| serial);
    pending
        .on_enemies
        .extend(landed.into_iter().map(|(_, hit)| hit));
}

/// Enemy missiles can be shot down, and two armed ones from different ships destroy each other.
pub fn hit_missiles(
    mut commands: Commands,
    mut grid: Local<Grid>,
    mut tally: ResMut<Tally>,
    mut events: ResMut<SimEvents>,
    missiles: Query<(Collider, &Hostile, &Warhead), With<Missile>>,
    shots: Query<Collider, With<Shot>>,
) {
    let launcher_if_armed =
        |hostile: &Hostile, warhead: &Warhead| warhead.armed.then_some(hostile.shooter);
    let missiles: Vec<_> = missiles
        .iter()
        .map(|(missile, hostile, warhead)| (missile.disc(), launcher_if_armed(hostile, warhead)))
        .collect();
    let Some(extent) = missiles
        .iter()
        .map(|(disc, _)| disc.radius + disc.velocity.length() * TICK)
        .reduce(f64::max)
    else {
        return;
    };
    grid.fill(missiles.iter().map(|(disc, _)| disc.position), 2.0 * extent);

    let shots: Vec<_> = shots.iter().map(|shot| shot.disc()).collect();
    for (missile, launcher) in &missiles {
        let collides = |index: usize| {
            let (other, other_launcher) = &missiles[index];
            other_launcher.is_some() && other_launcher != launcher && missile.touched(other, 0.0)
        };
        let shot = shots
            .iter()
            .filter(|shot| missile.touched(shot, 0.0))
            .min_by_key(|shot| shot.serial);
        if let Some(shot) = shot {
            commands.entity(shot.entity).try_despawn();
        } else if launcher.is_none() || !grid.near(missile.position).any(collides) {
            continue;
        }
        commands.entity(missile.entity).despawn();
        tally.award(score::MISSILE);
        events.emit(missile.position, EventKind::MissileBurst);
    }
}
