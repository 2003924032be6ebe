//! An enemy's life: its announced arrival, its phases and its leaving.

use std::{f64::consts::FRAC_PI_2, sync::Arc};

use bevy::{math::DVec2, prelude::*};

use super::{
    EventKind, TICK, Tally,
    body::{Heading, Position, Radius, Serial, Serials, SpeedCap, Velocity, Wraps},
    damage::Blows,
    event::Outbox,
    navigation::Patrol,
    setup::Dice,
    weapon::{Mount, Mounts},
};
use crate::{
    config::Rules,
    stage::{EnemyKind, Phase},
};

/// An enemy that has been announced and is not here yet.
#[derive(Component)]
pub struct Arrival {
    pub enemy: Enemy,
    pub seconds_left: f64,
}

#[derive(Component, Clone)]
#[require(Velocity, SpeedCap, Wraps, Mounts)]
pub struct Enemy {
    pub kind: Arc<EnemyKind>,
    pub phase: usize,
    /// Seconds into the phase; negative while a boss rests before it.
    pub phase_time: f64,
    /// Harm taken in this phase.
    pub damage: f64,
    pub seconds_since_hurt: f64,
    /// Seconds until it leaves.
    pub stay: f64,
    /// 1, or -1 for a mirror image.
    pub side: f64,
    /// Whether the phase has its weapons yet.
    outfitted: bool,
    /// The player's [`Tally::flaws`] when the phase began.
    flaws_before: u32,
}

impl Enemy {
    pub fn new(kind: Arc<EnemyKind>, phase: usize, side: f64, stay: f64, rules: &Rules) -> Self {
        Self {
            phase_time: if kind.is_boss {
                -rules.enemies.boss_rest
            } else {
                0.0
            },
            kind,
            phase,
            damage: 0.0,
            seconds_since_hurt: f64::INFINITY,
            stay,
            side,
            outfitted: false,
            flaws_before: 0,
        }
    }

    pub fn current(&self) -> &Phase {
        &self.kind.phases[self.phase]
    }

    pub fn is_resting(&self) -> bool {
        self.phase_time < 0.0
    }

    /// The share of this phase's health that is left.
    pub fn health(&self, rules: &Rules) -> f64 {
        (1.0 - self.damage / (self.current().health * rules.enemies.health)).max(0.0)
    }

    /// Whether the player has been neither hit nor used a bomb in this phase.
    pub fn is_flawless(&self, tally: &Tally) -> bool {
        !self.outfitted || tally.flaws == self.flaws_before
    }

    /// Moves on to the next phase, or says that there is none.
    pub fn next_phase(&mut self, rules: &Rules) -> bool {
        let more = self.phase + 1 < self.kind.phases.len();
        if more {
            *self = Self::new(
                self.kind.clone(),
                self.phase + 1,
                self.side,
                self.stay,
                rules,
            );
        }
        more
    }
}

pub fn arrive(
    mut commands: Commands,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    mut arrivals: Query<(Entity, &Serial, &Position, &mut Arrival)>,
) {
    for (entity, _, &position, mut arrival) in arrivals.iter_mut().sort::<&Serial>() {
        arrival.seconds_left -= TICK;
        if arrival.seconds_left > 0.0 {
            continue;
        }
        commands.entity(entity).despawn();
        commands.spawn((
            serials.issue(),
            arrival.enemy.clone(),
            position,
            Heading(-FRAC_PI_2),
            Radius(arrival.enemy.kind.radius),
            Patrol::around(position.0),
        ));
        outbox.emit(position.0, EventKind::Arrived);
    }
}

/// A new phase gets its weapons, a phase past its time limit is given up, and guests go home.
pub fn age_enemies(
    mut commands: Commands,
    rules: Res<Rules>,
    mut dice: ResMut<Dice>,
    tally: Res<Tally>,
    mut blows: ResMut<Blows>,
    mut outbox: ResMut<Outbox>,
    mut enemies: Query<(
        Entity,
        &Serial,
        &Position,
        &mut Enemy,
        &mut Mounts,
        &mut Patrol,
    )>,
) {
    for (entity, _, position, mut enemy, mut mounts, mut patrol) in
        enemies.iter_mut().sort::<&Serial>()
    {
        enemy.phase_time += TICK;
        enemy.seconds_since_hurt += TICK;
        enemy.stay -= TICK;

        if enemy.phase_time >= enemy.current().time_limit {
            outbox.emit(position.0, EventKind::PhaseEnded { bonus: 0 });
            blows.sweep = true;
            if !enemy.next_phase(&rules) {
                enemy.stay = 0.0;
            }
        }
        if enemy.stay <= 0.0 {
            commands.entity(entity).despawn();
            outbox.emit(position.0, EventKind::EnemyLeft);
        } else if !enemy.outfitted {
            enemy.outfitted = true;
            *mounts = outfit(&enemy, &rules, &mut dice);
            patrol.restart(position.0);
            if enemy.kind.is_boss {
                enemy.flaws_before = tally.flaws;
                outbox.emit(DVec2::ZERO, EventKind::PhaseBegan);
            }
        }
    }
}

fn outfit(enemy: &Enemy, rules: &Rules, dice: &mut Dice) -> Mounts {
    let (mut mounts, stagger) = (Vec::new(), dice.roll());
    for weapon in &enemy.current().weapons {
        let sides = [enemy.side]
            .into_iter()
            .chain(weapon.mirror.then_some(-enemy.side));
        mounts.extend(sides.map(|side| Mount::new(weapon.clone(), side, stagger, rules)));
    }
    Mounts(mounts)
}
