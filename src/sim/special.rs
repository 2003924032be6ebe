//! The dash, and the special that feints charge: a salvo, a bomb or a decoy.

use std::f64::consts::TAU;

use bevy::{math::DVec2, prelude::*};

use super::{
    EventKind, Intent, Mode, Pose, Serial, TICK, Tally, Upgrade, angle,
    body::{Heading, Lifetime, Position, Serials, Velocity, Wraps},
    collision::Warhead,
    damage::{Blow, Blows},
    enemy::Enemy,
    event::Outbox,
    missile,
    player::{Course, Player, PoseQuery},
    setup::Contest,
    upgrade::Upgrades,
};
use crate::config::Rules;

#[derive(Component, Default)]
pub struct Dash {
    /// Seconds until the next is ready.
    pub cooldown: f64,
    left: f64,
    burst: DVec2,
}

impl Dash {
    pub fn velocity(&self) -> Option<DVec2> {
        (self.left > 0.0).then_some(self.burst)
    }
}

/// What radar sees in place of the player. It drifts on along the old course.
#[derive(Component)]
pub struct Decoy {
    /// How long that course had been held.
    pub held: f64,
}

fn decoy(pose: Pose, course: &Course, seconds: f64, serial: Serial) -> impl Bundle {
    (
        Decoy { held: course.held },
        serial,
        Position(pose.position),
        Velocity(pose.velocity),
        Heading(pose.heading),
        Lifetime::new(seconds),
        Wraps,
    )
}

pub fn can_dash(mode: Mode, upgrades: &Upgrades) -> bool {
    !mode.is_newtonian() || upgrades.has(Upgrade::Decoy)
}

/// A Newtonian ship keeps its momentum, so its dash is the decoy alone.
pub fn start_dash(
    mut commands: Commands,
    intent: Res<Intent>,
    rules: Res<Rules>,
    contest: Res<Contest>,
    upgrades: Res<Upgrades>,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    ship: Single<(PoseQuery, &Course, &mut Dash)>,
) {
    let (pose, course, mut dash) = ship.into_inner();
    dash.left -= TICK;
    dash.cooldown = (dash.cooldown - TICK).max(0.0);
    if !intent.dash || dash.cooldown > 0.0 || !can_dash(contest.mode, &upgrades) {
        return;
    }
    let pose = pose.get();
    *dash = Dash {
        cooldown: rules.dash.cooldown,
        left: if contest.mode.is_newtonian() {
            0.0
        } else {
            rules.dash.time
        },
        burst: intent.direction().normalize_or(DVec2::Y) * rules.dash.speed,
    };
    commands.spawn(decoy(pose, course, rules.dash.decoy_time, serials.issue()));
    outbox.emit(pose.position, EventKind::Dashed);
}

pub fn use_special(
    mut commands: Commands,
    intent: Res<Intent>,
    rules: Res<Rules>,
    contest: Res<Contest>,
    mut tally: ResMut<Tally>,
    mut serials: ResMut<Serials>,
    mut blows: ResMut<Blows>,
    mut outbox: ResMut<Outbox>,
    ship: Single<(PoseQuery, &Course, &mut Player)>,
    enemies: Query<(Entity, &Serial), With<Enemy>>,
) {
    if !intent.special || tally.specials == 0 || contest.lesson {
        return;
    }
    tally.specials -= 1;
    let (pose, course, mut player) = ship.into_inner();
    let pose = pose.get();
    let enemies: Vec<_> = enemies.iter().sort::<&Serial>().collect();
    match contest.mode {
        Mode::Duel => {
            let mut quarries = enemies.iter().map(|&(_, &serial)| serial).cycle();
            for index in 0..rules.salvo.missiles {
                let turn = TAU * f64::from(index) / f64::from(rules.salvo.missiles);
                commands.spawn(missile::seeker(
                    &rules,
                    serials.issue(),
                    pose.position,
                    pose.velocity
                        + angle::direction(pose.heading + turn) * rules.salvo.launch_speed,
                    quarries.next(),
                    Warhead::friendly(rules.salvo.damage),
                ));
            }
            outbox.emit(pose.position, EventKind::Salvo);
        }
        Mode::BulletHell => {
            blows
                .on_enemies
                .extend(enemies.iter().map(|&(enemy, _)| Blow {
                    enemy,
                    damage: rules.bullet_hell.bomb_damage,
                    baited: false,
                }));
            blows.sweep = true;
            player.safe_for = player.safe_for.max(rules.player.safe_time);
            tally.flaws += 1;
            outbox.emit(pose.position, EventKind::Bomb);
        }
        Mode::Pacifist => {
            let seconds = rules.dash.pacifist_decoy_time;
            commands.spawn(decoy(pose, course, seconds, serials.issue()));
            outbox.emit(pose.position, EventKind::Dashed);
        }
    }
}
