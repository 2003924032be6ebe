//! What a hit costs.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, EventKind, Outcome, Pose, Serial, TICK, Tally,
    body::Position,
    bullet::Hostile,
    director::Director,
    enemy::Enemy,
    event::{Outbox, Wreck},
    feint::Ghost,
    player::{Player, PoseQuery},
    score,
    setup::Contest,
};
use crate::{
    config::Rules,
    stage::{Belief, EnemyKind},
};

/// This tick's hits, waiting to be paid for.
#[derive(Resource, Default)]
pub struct Blows {
    pub on_enemies: Vec<Blow>,
    pub on_player: Option<Killer>,
    /// Whether all hostile fire is to be cleared away.
    pub sweep: bool,
}

pub struct Blow {
    pub enemy: Entity,
    pub damage: f64,
    pub baited: bool,
}

/// What hit the player.
#[derive(Clone, Debug)]
pub struct Killer {
    /// The bullet, missile or hull itself.
    pub culprit: Serial,
    pub shooter: Serial,
    pub kind: Arc<EnemyKind>,
    means: &'static str,
    belief: Option<Belief>,
}

impl Killer {
    pub(super) fn projectile(culprit: Serial, hostile: &Hostile, is_missile: bool) -> Self {
        Self {
            culprit,
            shooter: hostile.shooter,
            kind: hostile.kind.clone(),
            means: if is_missile { "missile" } else { "shot" },
            belief: hostile.belief,
        }
    }

    pub(super) fn hull(serial: Serial, enemy: &Enemy) -> Self {
        Self {
            culprit: serial,
            shooter: serial,
            kind: enemy.kind.clone(),
            means: "hull",
            belief: None,
        }
    }

    pub fn title(&self) -> String {
        format!("{}'s {}", self.kind.name, self.means)
    }

    pub fn explanation(&self) -> String {
        match self.belief {
            Some(belief) => format!("It believed {}.", belief.in_words()),
            None => "It believed nothing. You flew into it.".to_owned(),
        }
    }
}

pub fn hurt_enemies(
    mut commands: Commands,
    rules: Res<Rules>,
    mut blows: ResMut<Blows>,
    mut tally: ResMut<Tally>,
    mut outbox: ResMut<Outbox>,
    mut enemies: Query<(&mut Enemy, PoseQuery)>,
) {
    let mut destroyed = Vec::new();
    for blow in std::mem::take(&mut blows.on_enemies) {
        let Ok((mut enemy, pose)) = enemies.get_mut(blow.enemy) else {
            continue;
        };
        if enemy.is_resting() || destroyed.contains(&blow.enemy) {
            continue;
        }
        enemy.damage += blow.damage;
        enemy.seconds_since_hurt = 0.0;
        if enemy.health(&rules) > 0.0 {
            continue;
        }

        let Pose {
            position,
            velocity,
            heading,
        } = pose.get();
        let kind = enemy.kind.clone();
        if kind.is_boss {
            let bonus = if enemy.is_flawless(&tally) {
                tally.award(score::FLAWLESS_PHASE)
            } else {
                0
            };
            outbox.emit(position, EventKind::PhaseEnded { bonus });
            blows.sweep = true;
            if enemy.next_phase(&rules) {
                continue;
            }
            if rules.player.lives_per_boss > 0 {
                tally.lives += rules.player.lives_per_boss;
                outbox.emit(position, EventKind::ExtraLife);
            }
        }
        commands.entity(blow.enemy).despawn();
        destroyed.push(blow.enemy);
        let points = tally.count_kill(kind.score, blow.baited);
        let wreck = Wreck {
            hull: kind.hull,
            radius: kind.radius,
            heading,
            velocity,
        };
        outbox.emit(
            position,
            EventKind::EnemyDestroyed {
                wreck,
                points,
                baited: blow.baited,
                boss: kind.is_boss,
            },
        );
    }
}

pub fn hurt_player(
    mut commands: Commands,
    clock: Res<Clock>,
    rules: Res<Rules>,
    contest: Res<Contest>,
    mut blows: ResMut<Blows>,
    mut tally: ResMut<Tally>,
    mut director: ResMut<Director>,
    mut outbox: ResMut<Outbox>,
    ship: Single<(&mut Player, PoseQuery)>,
    ghosts: Query<Entity, With<Ghost>>,
) {
    let (mut player, pose) = ship.into_inner();
    player.safe_for = (player.safe_for - TICK).max(0.0);
    let Some(killer) = blows.on_player.take() else {
        return;
    };
    player.safe_for = rules.player.safe_time;
    for ghost in &ghosts {
        commands.entity(ghost).despawn();
    }

    let Pose {
        position, heading, ..
    } = pose.get();
    if std::mem::take(&mut tally.shield) {
        outbox.emit(position, EventKind::ShieldBroke);
        return;
    }
    tally.count_hit(clock.now() + TICK);
    if !contest.lesson {
        tally.lives = tally.lives.saturating_sub(1);
    }
    let fatal = tally.lives == 0;
    outbox.emit(position, EventKind::PlayerHit { heading, fatal });
    if fatal {
        director.outcome = Some(Outcome::Dead(killer));
    }
}

pub fn sweep_fire(
    mut commands: Commands,
    mut blows: ResMut<Blows>,
    mut outbox: ResMut<Outbox>,
    fire: Query<(Entity, &Position), With<Hostile>>,
) {
    if std::mem::take(&mut blows.sweep) {
        for (entity, position) in &fire {
            commands.entity(entity).despawn();
            outbox.emit(position.0, EventKind::Swept);
        }
    }
}
