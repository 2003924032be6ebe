//! An enemy is announced, and appears a moment later.

use std::f64::consts::FRAC_PI_2;

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    contact::Contact,
    navigation::Patrol,
    ship::{CurrentPhase, Enemy, Stay},
    weapon::Weapons,
};
use crate::rules::sim::{
    base::{
        clock::TICK,
        event::{EventKind, SimEvents},
        serial::{Serial, Serials},
    },
    physics::body::{Heading, Position, Radius},
};

/// An enemy that has been announced and is not here yet.
#[derive(Component, Clone, Serialize)]
pub struct Arrival {
    pub enemy: Enemy,
    pub phase: CurrentPhase,
    pub seconds_left: f64,
}

pub fn arrive(
    mut commands: Commands,
    mut serials: ResMut<Serials>,
    mut events: ResMut<SimEvents>,
    mut arrivals: Query<(Entity, &Serial, &Position, &Stay, &mut Arrival)>,
) {
    for (entity, _, &position, &stay, mut arrival) in arrivals.iter_mut().sort::<&Serial>() {
        arrival.seconds_left -= TICK;
        if arrival.seconds_left > 0.0 {
            continue;
        }
        commands.entity(entity).despawn();
        commands.spawn((
            serials.issue(),
            arrival.enemy.clone(),
            arrival.phase,
            stay,
            position,
            Heading(-FRAC_PI_2),
            Radius(arrival.enemy.kind.radius),
            Patrol::around(position.0),
            Weapons::default(),
            Contact::default(),
        ));
        if !arrival.enemy.kind.is_drone {
            events.emit(position.0, EventKind::Arrived);
        }
    }
}
