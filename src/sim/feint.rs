//! The feint: sell a course, leave it, and let the shot hit your ghost.

use bevy::prelude::*;

use super::{
    Clock, Dodge, EventKind, Handling, Intent, Mode, Pose, Serial, TICK, Tally, Upgrade,
    aim::Prediction,
    arena,
    body::{Radius, Serials, Velocity},
    bullet::{Hostile, Marked},
    collision::Warhead,
    event::Outbox,
    habit::Habits,
    missile::{self, Missile},
    player::{Course, Player, PoseQuery},
    setup::Contest,
    special::Decoy,
    ticks,
    upgrade::Upgrades,
};
use crate::{config::Rules, stage::Belief};

/// A ship this far from its ghost has left the course.
const PARTING: f64 = 4.0;

/// A shooter's commitment to a prediction.
pub struct Promise {
    pub shot: Serial,
    pub prediction: Prediction,
    pub radius: f64,
}

/// The promises made this tick.
#[derive(Resource, Default)]
pub struct Promises(pub Vec<Promise>);

/// The ship as it would have flown on. Only one that its shot is going to hit is ever sent.
#[derive(Component)]
pub struct Ghost {
    shot: Serial,
    /// A pose a tick, ending at the impact.
    path: Vec<Pose>,
    step: usize,
    /// The last step at which the ship was still with it.
    together_until: usize,
}

impl Ghost {
    pub fn pose(&self) -> Pose {
        self.path[self.step]
    }

    /// From 0 at the lock to 1 at the impact.
    pub fn progress(&self) -> f64 {
        self.step as f64 / (self.path.len() - 1) as f64
    }
}

pub fn send_ghosts(
    mut commands: Commands,
    clock: Res<Clock>,
    rules: Res<Rules>,
    habits: Res<Habits>,
    mut promises: ResMut<Promises>,
    ship: Single<(&Player, PoseQuery, &Course, &Handling, &Radius)>,
    decoys: Query<(&Serial, &Decoy, PoseQuery)>,
) {
    let (player, pose, course, handling, hitbox) = &*ship;
    let decoy = decoys.iter().max_by_key(|&(serial, ..)| serial);
    let (start, held, controls) = match &decoy {
        Some((_, decoy, pose)) => (pose.get(), decoy.held, None),
        None => (pose.get(), course.held, Some(course.intent)),
    };
    let sold = held >= rules.feint.hold_time && player.safe_for == 0.0;

    for Promise {
        shot,
        prediction,
        radius,
    } in promises.0.drain(..).filter(|_| sold)
    {
        let steps = ticks(prediction.due - clock.now()).max(1) as usize;
        // What the Oracle was sold is a habit, so its ghost makes the dodge that it expects.
        let path = if prediction.belief == Belief::Habit && habits.expected() != Dodge::Hold {
            let position = |step| arena::wrap(prediction.forecast.position_at(step as f64 * TICK));
            (0..=steps)
                .map(|step| Pose {
                    position: position(step),
                    ..start
                })
                .collect()
        } else {
            fly_on(start, **handling, controls, steps)
        };
        if arena::distance(path[steps].position, prediction.point()) <= hitbox.0 + radius {
            commands.spawn(Ghost {
                shot,
                path,
                step: 0,
                together_until: 0,
            });
        }
    }
}

/// The path of a ship whose controls never change, or of a decoy, which has none.
fn fly_on(start: Pose, handling: Handling, controls: Option<Intent>, steps: usize) -> Vec<Pose> {
    let next = |&pose: &Pose| match controls {
        Some(intent) => Some(handling.fly(pose, intent, TICK)),
        None => Some(Pose {
            position: arena::wrap(pose.position + pose.velocity * TICK),
            ..pose
        }),
    };
    std::iter::successors(Some(start), next)
        .take(steps + 1)
        .collect()
}

pub fn judge_feints(
    mut commands: Commands,
    rules: Res<Rules>,
    contest: Res<Contest>,
    upgrades: Res<Upgrades>,
    mut tally: ResMut<Tally>,
    mut serials: ResMut<Serials>,
    mut outbox: ResMut<Outbox>,
    ship: Single<PoseQuery, With<Player>>,
    mut ghosts: Query<(Entity, &mut Ghost)>,
    shots: Query<
        (Entity, &Serial, &Hostile, &Velocity, Option<&Missile>),
        Or<(With<Marked>, With<Missile>)>,
    >,
) {
    let ship = ship.get().position;
    let mut arrived = Vec::new();
    for (entity, mut ghost) in &mut ghosts {
        let last = ghost.path.len() - 1;
        ghost.step = (ghost.step + 1).min(last);
        if arena::distance(ghost.pose().position, ship) < PARTING {
            ghost.together_until = ghost.step;
        }
        if ghost.step == last {
            arrived.push((
                ghost.shot,
                entity,
                ghost.pose(),
                ghost.together_until as f64 / last as f64,
            ));
        }
    }
    if arrived.is_empty() {
        return;
    }
    arrived.sort_unstable_by_key(|&(shot, ..)| shot);
    let mut shots: Vec<_> = shots.iter().collect();
    shots.sort_unstable_by_key(|&(_, serial, ..)| serial);

    for (shot, entity, ghost, lateness) in arrived {
        let found = shots.binary_search_by_key(&shot, |&(_, &serial, ..)| serial);
        let Ok((shot, _, hostile, velocity, missile)) = found.map(|index| shots[index]) else {
            commands.entity(entity).despawn();
            continue;
        };
        // A missile that still has an intercept has not been beaten yet.
        if missile.is_some_and(|missile| missile.time_to_go.is_some()) {
            continue;
        }
        commands.entity(entity).despawn();
        if arena::distance(ghost.position, ship) < rules.feint.clearance {
            continue;
        }

        let points = tally.count_feint(lateness, &rules);
        outbox.emit(
            ghost.position,
            EventKind::Feint {
                ship,
                heading: ghost.heading,
                lateness,
                points,
            },
        );
        if tally.add_charge(upgrades.has(Upgrade::Aegis), &rules) {
            outbox.emit(ship, EventKind::Charged);
        }
        if contest.mode == Mode::Pacifist || upgrades.has(Upgrade::Mirror) {
            let rebound = -velocity.0.clamp_length_max(rules.salvo.launch_speed);
            let warhead = Warhead {
                armed: true,
                ..Warhead::hostile(&rules)
            };
            commands.entity(shot).despawn();
            commands.spawn(missile::seeker(
                &rules,
                serials.issue(),
                ghost.position,
                rebound,
                Some(hostile.shooter),
                warhead,
            ));
        }
    }
}
