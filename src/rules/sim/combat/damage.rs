//! What a hit costs.

use bevy_ecs::prelude::*;

use super::{
    ghost::Ghost,
    outcome::{Killer, Outcome, RunOutcome},
};
use crate::rules::{
    content::{config::Rules, mode::ModeRules},
    sim::{
        base::{
            clock::{Clock, TICK},
            event::{EventKind, SimEvents, Wreck},
        },
        enemy::ship::{CurrentPhase, Enemy, Health},
        physics::body::{Pose, PoseQuery},
        player::{
            score::{self, Tally},
            ship::Player,
        },
        projectile::expiry::PendingSweep,
    },
};

/// This tick's hits, found by `collision` and applied here.
#[derive(Resource, Clone, Default)]
pub struct PendingDamage {
    pub on_enemies: Vec<Hit>,
    pub on_player: Option<Killer>,
}

#[derive(Clone)]
pub struct Hit {
    pub enemy: Entity,
    pub damage: f64,
    pub baited: bool,
}

pub fn hurt_enemies(
    mut commands: Commands,
    rules: Res<Rules>,
    mut pending: ResMut<PendingDamage>,
    mut tally: ResMut<Tally>,
    mut sweep: ResMut<PendingSweep>,
    mut events: ResMut<SimEvents>,
    mut enemies: Query<(&Enemy, &mut CurrentPhase, &mut Health, PoseQuery)>,
) {
    let mut destroyed = Vec::new();
    for hit in std::mem::take(&mut pending.on_enemies) {
        let Ok((enemy, mut phase, mut health, pose)) = enemies.get_mut(hit.enemy) else {
            continue;
        };
        if phase.is_resting() || destroyed.contains(&hit.enemy) {
            continue;
        }
        health.damage += hit.damage;
        health.seconds_since_hurt = 0.0;
        if health.share_left(enemy.phase(&phase), &rules) > 0.0 {
            continue;
        }

        let Pose {
            position,
            velocity,
            heading,
        } = pose.get();
        let kind = &enemy.kind;
        if kind.is_boss {
            let bonus = if phase.is_flawless(&tally) && pending.on_player.is_none() {
                tally.award(score::FLAWLESS_PHASE)
            } else {
                0
            };
            events.emit(position, EventKind::PhaseEnded { bonus });
            sweep.0 = true;
            if let Some(next) = phase.next(kind, &rules) {
                (*phase, *health) = (next, Health::default());
                continue;
            }
            if rules.player.lives_per_boss > 0 {
                tally.lives += rules.player.lives_per_boss;
                events.emit(position, EventKind::ExtraLife);
            }
        }
        commands.entity(hit.enemy).despawn();
        destroyed.push(hit.enemy);
        let points = tally.count_kill(kind.score, hit.baited);
        let wreck = Wreck {
            hull: kind.hull,
            radius: kind.radius,
            heading,
            velocity,
        };
        events.emit(
            position,
            EventKind::EnemyDestroyed {
                wreck,
                points,
                baited: hit.baited,
                boss: kind.is_boss,
            },
        );
    }
}

pub fn hurt_player(
    mut commands: Commands,
    clock: Res<Clock>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut pending: ResMut<PendingDamage>,
    mut tally: ResMut<Tally>,
    mut outcome: ResMut<RunOutcome>,
    mut events: ResMut<SimEvents>,
    ship: Single<(&mut Player, PoseQuery)>,
    ghosts: Query<Entity, With<Ghost>>,
) {
    let (mut player, pose) = ship.into_inner();
    player.safe_for = (player.safe_for - TICK).max(0.0);
    let Some(killer) = pending.on_player.take() else {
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
        tally.flaws += 1;
        events.emit(position, EventKind::ShieldBroke);
        return;
    }
    tally.count_hit(clock.now() + TICK);
    if mode.hits_cost_lives {
        tally.lives = tally.lives.saturating_sub(1);
    }
    let fatal = tally.lives == 0;
    events.emit(position, EventKind::PlayerHit { heading, fatal });
    if fatal {
        outcome.0 = Some(Outcome::Dead(killer));
    }
}
