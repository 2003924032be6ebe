//! Copies what is visible out of the world and into a [`Snapshot`].

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{
    Clock, Handling, Intent, Pose, Serial, Snapshot, TICK, Tally,
    aim::Prediction,
    angle, arena,
    body::{Acceleration, Lifetime, Position, Radius, SpeedCap, Velocity, Wraps},
    bullet::{Bullet, Hostile, Marked, Splits},
    director::Director,
    enemy::{Arrival, Enemy},
    feint::Ghost,
    forecast::cruising,
    gun::{self, Shot},
    habit::Habits,
    missile::Missile,
    player::{Player, PoseQuery},
    radar::Radar,
    setup::Contest,
    snapshot::{self, Mark, MarkState, PATH_POINTS},
    special::{self, Dash, Decoy},
    upgrade::Upgrades,
    weapon::Mounts,
};
use crate::{
    config::Rules,
    guidance::{Scenario, Shooter},
    stage::{Aim, Belief},
};

#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    clock: Res<'w, Clock>,
    rules: Res<'w, Rules>,
    contest: Res<'w, Contest>,
    upgrades: Res<'w, Upgrades>,
    enemies: Query<
        'w,
        's,
        (
            &'static Serial,
            &'static Enemy,
            &'static Mounts,
            PoseQuery,
            &'static Acceleration,
            &'static SpeedCap,
        ),
    >,
    missiles: Query<'w, 's, (Body, &'static Missile, Option<&'static Hostile>)>,
}

type Body = (
    &'static Serial,
    &'static Position,
    &'static Velocity,
    &'static Acceleration,
    &'static Radius,
    &'static Lifetime,
);

pub fn capture(
    scene: Scene,
    intent: Res<Intent>,
    radar: Res<Radar>,
    status: (Res<Tally>, Res<Director>, Res<Habits>),
    ship: Single<(&Player, PoseQuery, &Handling, &Radius, &SpeedCap, &Dash)>,
    bullets: Query<(Body, &Bullet, Has<Wraps>, Has<Splits>)>,
    marked: Query<(&Serial, &Marked, &Hostile)>,
    shots: Query<(&Position, &Velocity), With<Shot>>,
    arrivals: Query<(&Position, &Arrival)>,
    ghosts: Query<&Ghost>,
    decoys: Query<PoseQuery, With<Decoy>>,
) -> Snapshot {
    let rules = &scene.rules;
    let (player, pose, handling, radius, cap, dash) = &*ship;
    let has_dash = special::can_dash(scene.contest.mode, &scene.upgrades);
    let enemies = scene.enemies();
    Snapshot {
        tick: scene.clock.0,
        mode: scene.contest.mode,
        player: snapshot::Player {
            pose: pose.get(),
            handling: **handling,
            intent: *intent,
            radius: radius.0,
            max_speed: cap.limit,
            full_thrust: scene.contest.mode.is_newtonian() && intent.y != 0 && !cap.biting,
            safe_for: player.safe_for,
            dash: has_dash.then(|| (1.0 - dash.cooldown / rules.dash.cooldown).max(0.0)),
        },
        pip: scene.pip(pose.get(), &enemies),
        enemies,
        arrivals: (arrivals.iter())
            .map(|(position, arrival)| snapshot::Arrival {
                position: position.0,
                hull: arrival.enemy.kind.hull,
                radius: arrival.enemy.kind.radius,
                progress: (1.0 - arrival.seconds_left / rules.enemies.warning).max(0.0),
            })
            .collect(),
        missiles: scene.missiles(),
        bullets: (bullets.iter())
            .map(
                |(
                    (&id, position, velocity, acceleration, radius, lifetime),
                    bullet,
                    wraps,
                    shell,
                )| {
                    snapshot::Bullet {
                        id,
                        position: position.0.as_vec2(),
                        velocity: velocity.0.as_vec2(),
                        acceleration: acceleration.0.as_vec2(),
                        radius: radius.0 as f32,
                        age: lifetime.age as f32,
                        life_left: lifetime.left() as f32,
                        kind: bullet.kind,
                        colour: bullet.colour,
                        wraps,
                        shell,
                    }
                },
            )
            .collect(),
        shots: (shots.iter())
            .map(|(position, velocity)| snapshot::Shot {
                position: position.0,
                velocity: velocity.0,
            })
            .collect(),
        marks: scene.marks(&radar, &marked),
        ghosts: (ghosts.iter())
            .map(|ghost| snapshot::Ghost {
                pose: ghost.pose(),
                progress: ghost.progress(),
            })
            .collect(),
        decoys: decoys.iter().map(|pose| pose.get()).collect(),
        status: scene.status(&status.0, &status.1, &status.2),
    }
}

impl Scene<'_, '_> {
    fn enemies(&self) -> Vec<snapshot::Enemy> {
        (self.enemies.iter().sort::<&Serial>())
            .map(
                |(&id, enemy, mounts, pose, acceleration, cap)| snapshot::Enemy {
                    id,
                    hull: enemy.kind.hull,
                    pose: pose.get(),
                    radius: enemy.kind.radius,
                    max_speed: cap.limit,
                    thrusting: acceleration.0 != DVec2::ZERO,
                    health: enemy.health(&self.rules),
                    seconds_since_hurt: enemy.seconds_since_hurt,
                    boss: enemy.kind.is_boss,
                    pods: mounts
                        .0
                        .iter()
                        .filter_map(|mount| mount.pod(enemy.kind.radius))
                        .collect(),
                },
            )
            .collect()
    }

    fn missiles(&self) -> Vec<snapshot::Missile> {
        (self.missiles.iter())
            .map(
                |((&id, position, velocity, acceleration, radius, lifetime), missile, hostile)| {
                    snapshot::Missile {
                        id,
                        position: position.0,
                        velocity: velocity.0,
                        acceleration: acceleration.0,
                        radius: radius.0,
                        fuel: missile.fuel,
                        life_left: lifetime.left(),
                        hostile: hostile.is_some(),
                    }
                },
            )
            .collect()
    }

    fn marks(&self, radar: &Radar, bullets: &Query<(&Serial, &Marked, &Hostile)>) -> Vec<Mark> {
        let now = self.clock.now();
        let mut marks = Vec::new();
        let mut add = |shooter, prediction: Prediction, guided, state| {
            let (age, seconds_to_impact) = (now - prediction.made, prediction.due - now);
            let along = |index| age + seconds_to_impact * index as f64 / (PATH_POINTS - 1) as f64;
            if seconds_to_impact >= 0.0 {
                marks.push(Mark {
                    shooter,
                    belief: prediction.belief,
                    guided,
                    by_seam: prediction.by_seam,
                    point: prediction.point(),
                    state,
                    seconds_to_impact,
                    path: std::array::from_fn(|index| {
                        prediction.forecast.position_at(along(index)).as_vec2()
                    }),
                });
            }
        };

        let enemies = &self.rules.enemies;
        for (&shooter, _, mounts, ..) in &self.enemies {
            for mount in mounts.0.iter().filter(|mount| mount.shows_marks()) {
                let seconds_to_fire = f64::from(mount.wait) * TICK;
                let progress =
                    1.0 - (seconds_to_fire - enemies.lock_time) / enemies.track_time.max(TICK);
                for sight in &mount.sights {
                    let state = match mount.locked {
                        true => MarkState::Locked {
                            muzzle: sight.muzzle,
                            travel: sight.flight.travel,
                            seconds_to_fire,
                        },
                        false => MarkState::Tracking {
                            progress: progress.clamp(0.0, 1.0),
                        },
                    };
                    add(
                        shooter,
                        sight.prediction,
                        mount.weapon.aim == Aim::Missile,
                        state,
                    );
                }
            }
        }
        for (&shot, marked, hostile) in bullets {
            add(hostile.shooter, marked.0, false, MarkState::Fired { shot });
        }
        for ((&shot, ..), missile, hostile) in &self.missiles {
            if let Some((hostile, prediction)) = hostile.zip(missile.prediction(radar, now - TICK))
            {
                add(hostile.shooter, prediction, true, MarkState::Fired { shot });
            }
        }
        marks
    }

    /// The lead on whichever enemy in range needs the least turn.
    fn pip(&self, ship: Pose, enemies: &[snapshot::Enemy]) -> Option<snapshot::Pip> {
        if !self.contest.is_armed() || !self.contest.mode.is_newtonian() {
            return None;
        }
        let projectile = gun::projectile(&self.rules, &self.upgrades);
        let lead = |enemy: &snapshot::Enemy| {
            let scenario = Scenario {
                shooter: Shooter {
                    position: ship.position.into(),
                    velocity: ship.velocity.into(),
                },
                target: cruising(enemy.pose.position, enemy.pose.velocity),
                projectile,
                tolerance: 0.0,
                horizon: self.rules.gun.lifetime,
                arena: Some(arena::SIZE.into()),
            };
            let hit = scenario.earliest_hit()?;
            let offset =
                DVec2::from(hit.direction) * (projectile.offset + projectile.speed * hit.time);
            let turn = angle::between(ship.heading, angle::of(offset)).abs();
            let on_target = turn * offset.length() <= enemy.radius;
            Some((turn, snapshot::Pip { offset, on_target }))
        };
        let best = enemies
            .iter()
            .filter_map(lead)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, pip)| pip)
    }

    fn status(&self, tally: &Tally, director: &Director, habits: &Habits) -> snapshot::Status {
        let enemies = || {
            self.enemies
                .iter()
                .map(|(serial, enemy, ..)| (serial, enemy))
        };
        let boss = enemies()
            .filter(|(_, enemy)| enemy.kind.is_boss)
            .min_by_key(|&(serial, _)| serial);
        let mut weapons = enemies().flat_map(|(_, enemy)| &enemy.current().weapons);
        let watching = weapons.any(|weapon| weapon.aim == Aim::Believing(Belief::Habit));
        snapshot::Status {
            tally: tally.clone(),
            charge: (f64::from(tally.charge) / f64::from(self.rules.feint.per_special)).min(1.0),
            number: director.number,
            stage: director.stage().clone(),
            wave: director.wave,
            wave_time: director.wave_time,
            sky: director.sky(),
            boss: boss.map(|(_, boss)| snapshot::Boss {
                kind: boss.kind.clone(),
                phase: boss.phase,
                health: boss.health(&self.rules),
                phase_time: boss.phase_time,
                flawless: boss.is_flawless(tally),
            }),
            habits: watching.then(|| (habits.tally(), habits.expected())),
            upgrades: self.upgrades.fitted.clone(),
            offer: self.upgrades.offer.clone(),
        }
    }
}
