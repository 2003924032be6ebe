//! The feint: hold a course, leave it, and let the shot hit your ghost.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{ghost::Ghost, seeker};
use crate::rules::{
    content::{config::Rules, mode::ModeRules},
    sim::{
        aim::prediction::Marked,
        base::{
            event::{EventKind, SimEvents},
            serial::{Serial, Serials},
        },
        physics::{
            arena,
            body::{Position, Velocity},
        },
        player::{
            score::Tally,
            ship::Player,
            upgrade::{Upgrade, Upgrades},
        },
        projectile::{
            missile::Missile,
            warhead::{Hostile, Warhead},
        },
    },
};

/// Scores each ghost that has met its shot while the ship was clear of it.
pub fn judge_feints(
    mut commands: Commands,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    upgrades: Res<Upgrades>,
    mut tally: ResMut<Tally>,
    mut serials: ResMut<Serials>,
    mut events: ResMut<SimEvents>,
    ship: Single<&Position, With<Player>>,
    ghosts: Query<(Entity, &Ghost)>,
    shots: Query<
        (Entity, &Serial, &Hostile, &Velocity, Option<&Missile>),
        Or<(With<Marked>, With<Missile>)>,
    >,
) {
    let mut arrived: Vec<_> = ghosts
        .iter()
        .filter(|(_, ghost)| ghost.has_arrived())
        .collect();
    if arrived.is_empty() {
        return;
    }
    arrived.sort_unstable_by_key(|(_, ghost)| ghost.shot);
    let shots: Vec<_> = shots.iter().sort_unstable::<&Serial>().collect();

    for (entity, ghost) in arrived {
        let found = shots.binary_search_by_key(&ghost.shot, |&(_, &serial, ..)| serial);
        let Ok((shot, _, hostile, velocity, missile)) = found.map(|index| shots[index]) else {
            commands.entity(entity).despawn();
            continue;
        };
        // A missile that still has an intercept has not been beaten yet.
        if missile.is_some_and(|missile| missile.time_to_go.is_some()) {
            continue;
        }
        commands.entity(entity).despawn();
        let place = ghost.pose().position;
        if arena::distance(place, ship.0) < rules.feint.clearance {
            continue;
        }

        events.emit(place, score_feint(ghost, ship.0, &mut tally, &rules));
        if tally.add_charge(upgrades.has(Upgrade::Aegis), &rules) {
            events.emit(ship.0, EventKind::Charged);
        }
        if mode.feints_rebound || upgrades.has(Upgrade::Mirror) {
            commands.entity(shot).despawn();
            commands.spawn(rebound(
                &rules,
                serials.issue(),
                place,
                velocity.0,
                hostile.shooter,
            ));
        }
    }
}

fn score_feint(ghost: &Ghost, ship: DVec2, tally: &mut Tally, rules: &Rules) -> EventKind {
    EventKind::Feint {
        ship,
        heading: ghost.pose().heading,
        lateness: ghost.lateness(),
        points: tally.count_feint(ghost.lateness(), rules),
    }
}

/// The seeker that a feinted shot becomes.
fn rebound(
    rules: &Rules,
    serial: Serial,
    position: DVec2,
    shot_velocity: DVec2,
    shooter: Serial,
) -> impl Bundle {
    let velocity = -shot_velocity.clamp_length_max(rules.salvo.launch_speed);
    let warhead = Warhead {
        armed: true,
        ..Warhead::hostile(rules)
    };
    seeker::bundle(rules, serial, position, velocity, Some(shooter), warhead)
}
