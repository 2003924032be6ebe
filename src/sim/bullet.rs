//! Hostile bullets in flight, and the end of every projectile's life.

use std::{f64::consts::TAU, sync::Arc};

use bevy::prelude::*;

use super::{
    EventKind, Serial, TICK,
    aim::Prediction,
    angle, arena,
    body::{Acceleration, Lifetime, Position, Radius, Serials, Velocity},
    event::Outbox,
    missile::Missile,
};
use crate::{
    config::Rules,
    stage::{Belief, Colour, EnemyKind, Split, Trajectory},
};

/// No more are fired while this many are in flight.
pub const MAX_BULLETS: usize = 10_000;
/// How far outside the arena a bullet that does not wrap is forgotten.
const MARGIN: f64 = 40.0;
const FRAGMENT_LIFETIME: f64 = 20.0;

/// The three kinds of fire, which the player tells apart by shape and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Predictive,
    Direct,
    Pattern,
}

impl ShotKind {
    pub fn of(belief: Option<Belief>) -> Self {
        match belief {
            None => Self::Pattern,
            Some(Belief::Still) => Self::Direct,
            Some(_) => Self::Predictive,
        }
    }
}

#[derive(Component, Clone, Copy)]
pub struct Bullet {
    pub kind: ShotKind,
    pub colour: Colour,
}

/// A bullet or missile that hurts the player, and who is to blame for it.
#[derive(Component, Clone)]
pub struct Hostile {
    pub shooter: Serial,
    pub kind: Arc<EnemyKind>,
    pub belief: Option<Belief>,
    pub grazed: bool,
}

/// A bullet on its way to a mark.
#[derive(Component)]
pub struct Marked(pub Prediction);

#[derive(Component)]
pub struct Splits(pub Split);

/// Turns and changes speed for the first part of its flight.
#[derive(Component)]
pub struct Bend {
    /// One tick's turn, as a unit vector.
    turn: bevy::math::DVec2,
    speed_step: f64,
    until: f64,
}

impl Bend {
    pub fn of(trajectory: &Trajectory, speed: f64, side: f64) -> Option<Self> {
        let gain = speed * (trajectory.end_speed / trajectory.speed - 1.0);
        (trajectory.curve != 0.0 || gain != 0.0).then(|| Self {
            turn: angle::direction(trajectory.curve * side * TICK),
            speed_step: gain * TICK / trajectory.ease,
            until: trajectory.ease,
        })
    }
}

pub fn bend_bullets(mut bullets: Query<(&Bend, &Lifetime, &Velocity, &mut Acceleration)>) {
    for (bend, lifetime, velocity, mut acceleration) in &mut bullets {
        let wanted = match lifetime.age + TICK <= bend.until {
            true => bend
                .turn
                .rotate(velocity.0 + velocity.0.normalize_or_zero() * bend.speed_step),
            false => velocity.0,
        };
        acceleration.0 = (wanted - velocity.0) / TICK;
    }
}

/// Whatever outlives its time or leaves the arena is gone. A shell leaves a ring behind.
pub fn expire_projectiles(
    mut commands: Commands,
    rules: Res<Rules>,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    mut projectiles: Query<(Entity, &Serial, &Position, &mut Lifetime)>,
    missiles: Query<(), With<Missile>>,
    bullets: Query<(), With<Bullet>>,
    shells: Query<(&Splits, &Bullet, &Hostile, &Velocity)>,
) {
    let mut expired = Vec::new();
    for (entity, &serial, position, mut lifetime) in &mut projectiles {
        lifetime.age += TICK;
        if !arena::contains(position.0, MARGIN) {
            commands.entity(entity).despawn();
        } else if lifetime.age >= lifetime.limit {
            expired.push((serial, entity, position.0));
        }
    }
    expired.sort_unstable_by_key(|&(serial, ..)| serial);

    let mut room = MAX_BULLETS.saturating_sub(bullets.count());
    for (_, entity, position) in expired {
        commands.entity(entity).despawn();
        if missiles.contains(entity) {
            outbox.emit(position, EventKind::MissileBurst);
        }
        let Ok((Splits(split), bullet, hostile, velocity)) = shells.get(entity) else {
            continue;
        };
        let count = (f64::from(split.count) * rules.bullets.density)
            .round()
            .max(2.0);
        let Some(left) = room.checked_sub(count as usize) else {
            outbox.emit(position, EventKind::LimitReached);
            continue;
        };
        room = left;
        let speed = split.speed * rules.bullets.pattern_speed;
        for index in 0..count as u32 {
            let turn = angle::of(velocity.0) + TAU * (f64::from(index) + 0.5) / count;
            commands.spawn((
                serials.issue(),
                Bullet {
                    kind: ShotKind::Pattern,
                    ..*bullet
                },
                Hostile {
                    belief: None,
                    grazed: false,
                    ..hostile.clone()
                },
                Position(position),
                Velocity(angle::direction(turn) * speed),
                Radius(split.radius),
                Lifetime::new(FRAGMENT_LIFETIME),
            ));
        }
        outbox.emit(position, EventKind::EnemyFired(ShotKind::Pattern));
    }
}
