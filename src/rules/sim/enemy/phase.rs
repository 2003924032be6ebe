//! Starts each phase of an enemy, times it out, and sends the enemy away when its stay is over.

use bevy_ecs::{prelude::*, query::QueryData};
use bevy_math::DVec2;

use super::{
    navigation::Patrol,
    ship::{CurrentPhase, Enemy, Health, Stay},
    weapon::Weapons,
};
use crate::rules::{
    content::config::Rules,
    sim::{
        base::{
            clock::TICK,
            event::{EventKind, SimEvents},
            rng::SimRng,
            serial::Serial,
        },
        physics::body::Position,
        player::score::Tally,
        projectile::expiry::PendingSweep,
    },
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Aging {
    entity: Entity,
    /// To sort by.
    _serial: &'static Serial,
    position: &'static Position,
    enemy: &'static Enemy,
    phase: &'static mut CurrentPhase,
    health: &'static mut Health,
    stay: &'static mut Stay,
    weapons: &'static mut Weapons,
    patrol: &'static mut Patrol,
}

pub fn age_enemies(
    mut commands: Commands,
    rules: Res<Rules>,
    tally: Res<Tally>,
    mut rng: ResMut<SimRng>,
    mut sweep: ResMut<PendingSweep>,
    mut events: ResMut<SimEvents>,
    mut enemies: Query<Aging>,
) {
    for mut ship in enemies.iter_mut().sort::<&Serial>() {
        let (enemy, position) = (ship.enemy, ship.position.0);
        ship.phase.time += TICK;
        ship.health.seconds_since_hurt += TICK;
        ship.stay.0 -= TICK;

        if ship.phase.time >= enemy.phase(&ship.phase).time_limit {
            events.emit(position, EventKind::PhaseEnded { bonus: 0 });
            sweep.0 = true;
            match ship.phase.next(&enemy.kind, &rules) {
                Some(next) => (*ship.phase, *ship.health) = (next, Health::default()),
                None => ship.stay.0 = 0.0,
            }
        }
        if ship.stay.0 <= 0.0 {
            commands.entity(ship.entity).despawn();
            events.emit(position, EventKind::EnemyLeft);
        } else if ship.phase.flaws_at_start.is_none() {
            ship.phase.flaws_at_start = Some(tally.flaws);
            *ship.weapons = Weapons::of(enemy.phase(&ship.phase), enemy.side, rng.roll(), &rules);
            ship.patrol.restart(position);
            if enemy.kind.is_boss {
                events.emit(DVec2::ZERO, EventKind::PhaseBegan);
            }
        }
    }
}
