//! An enemy weapon's cycle: reload, track, lock, fire.

use bevy::{math::DVec2, prelude::*};
use std::sync::Arc;

use super::{
    Clock, EventKind, Serial, TICK,
    aim::{self, Flight, Prediction},
    arena,
    body::{Position, Velocity},
    enemy::Enemy,
    feint::{Promise, Promises},
    forecast::{Forecast, Forecaster, cruising},
    missile, pattern, ticks,
    volley::{Armoury, Volley},
};
use crate::{
    config::Rules,
    stage::{Aim, Belief, Weapon},
};

#[derive(Component, Default)]
pub struct Mounts(pub Vec<Mount>);

/// A weapon on a ship.
pub struct Mount {
    pub weapon: Arc<Weapon>,
    /// 1, or -1 for a mirror image.
    side: f64,
    /// Ticks until the next volley.
    pub wait: u32,
    volleys: u32,
    /// Where in its spin and sway the pattern starts.
    first_volley: u32,
    /// Gathers the predictive share, and spends it a shot at a time: a mix with no chance in it.
    mix: f64,
    pub locked: bool,
    pub sights: Vec<Sight>,
}

/// One firing solution.
#[derive(Clone, Copy)]
pub struct Sight {
    pub prediction: Prediction,
    /// Where the muzzle is expected to be.
    pub muzzle: DVec2,
    pub flight: Flight,
    /// Reserved at the lock, so that a ghost can know its shot before it exists.
    pub shot: Option<Serial>,
}

/// What taking aim depends on.
struct Gunnery<'a, 'w, 's> {
    rules: &'a Rules,
    forecaster: &'a Forecaster<'w, 's>,
    now: f64,
    muzzle: DVec2,
    velocity: DVec2,
}

impl Mount {
    /// `stagger`, from 0 to 1, keeps a squad from mixing its fire in unison, and starts a pattern
    /// at another point of its turn in each run.
    pub fn new(weapon: Arc<Weapon>, side: f64, stagger: f64, rules: &Rules) -> Self {
        Self {
            wait: ticks(weapon.delay) + warning(rules),
            weapon,
            side,
            volleys: 0,
            first_volley: (stagger * 360.0) as u32,
            mix: stagger,
            locked: false,
            sights: Vec::new(),
        }
    }

    /// Whether it shows a mark and locks before it fires.
    fn is_marked(&self) -> bool {
        match self.weapon.aim {
            Aim::Fixed => false,
            Aim::Missile => true,
            _ => pattern::has_shot_on_aim(&self.weapon.pattern),
        }
    }

    /// The rest of a burst follows the first volley's mark, and has none of its own.
    pub fn shows_marks(&self) -> bool {
        self.is_marked() && self.starts_burst()
    }

    fn muzzle_offset(&self) -> DVec2 {
        self.weapon.from * DVec2::new(self.side, 1.0)
    }

    /// Where the gun is, if it is clear of a hull of this size. A wall comes from no one place.
    pub fn pod(&self, hull_radius: f64) -> Option<DVec2> {
        Some(self.muzzle_offset())
            .filter(|offset| offset.length() > hull_radius && self.weapon.pattern.width == 0.0)
    }

    fn starts_burst(&self) -> bool {
        self.volleys.is_multiple_of(self.weapon.burst)
    }

    fn belief(&self, rules: &Rules) -> Option<Belief> {
        match self.weapon.aim {
            Aim::Fixed => None,
            Aim::Missile => Some(Belief::Acceleration),
            Aim::Mixed if self.mix + rules.bullets.predictive_share >= 1.0 => {
                Some(Belief::Velocity)
            }
            Aim::Mixed => Some(Belief::Still),
            Aim::Believing(belief) => Some(belief),
        }
    }

    /// Takes a fresh look, and solves for a shot that will leave in `wait` seconds.
    fn take_aim(&mut self, gunnery: &Gunnery, wait: f64) {
        self.sights.clear();
        if let Some(belief) = self.belief(gunnery.rules) {
            for forecast in gunnery.forecaster.forecasts(belief) {
                self.sights
                    .push(gunnery.sight(&self.weapon, belief, forecast, gunnery.now, wait));
            }
        }
    }

    /// Later volleys of a burst keep faith with the forecast that was locked.
    fn renew_aim(&mut self, gunnery: &Gunnery) {
        for sight in &mut self.sights {
            let Prediction {
                belief,
                forecast,
                made,
                ..
            } = sight.prediction;
            *sight = gunnery.sight(&self.weapon, belief, forecast, made, 0.0);
        }
    }

    fn reload(&mut self, rules: &Rules) {
        self.volleys += 1;
        self.locked = false;
        if !self.starts_burst() {
            self.wait = ticks(self.weapon.burst_gap);
            return;
        }
        self.sights.clear();
        self.mix = (self.mix + rules.bullets.predictive_share).fract();
        let lock = if self.is_marked() {
            ticks(rules.enemies.lock_time)
        } else {
            0
        };
        self.wait = ticks(self.weapon.every / rules.enemies.fire_rate).max(lock + 1);
    }
}

impl Gunnery<'_, '_, '_> {
    fn sight(
        &self,
        weapon: &Weapon,
        belief: Belief,
        forecast: Forecast,
        made: f64,
        wait: f64,
    ) -> Sight {
        let muzzle = arena::wrap(self.muzzle + self.velocity * wait);
        let age = self.now - made + wait;
        let (bullets, foresight) = (&self.rules.bullets, self.rules.enemies.foresight);
        let speed = |belief| match belief {
            Belief::Still => weapon.trajectory.speed * bullets.direct_speed,
            _ => weapon.trajectory.speed * bullets.predictive_speed,
        };
        let solved = match (weapon.aim, forecast) {
            (Aim::Missile, Forecast::Steady(target)) => {
                missile::solve_launch(self.rules, muzzle, self.velocity, target.after(age))
            }
            _ => aim::solve(&forecast, weapon, muzzle, age, speed(belief), foresight),
        };
        let (belief, forecast, flight) = match solved {
            Some(flight) => (belief, forecast, flight),
            None => {
                let (point, _) = self.forecaster.seen();
                let still = Forecast::Steady(cruising(point, DVec2::ZERO));
                (
                    Belief::Still,
                    still,
                    aim::straight_at(point, muzzle, speed(Belief::Still)),
                )
            }
        };
        let due = self.now + wait + flight.time;
        Sight {
            prediction: Prediction {
                belief,
                forecast,
                by_seam: weapon.seam,
                made,
                due,
            },
            muzzle,
            flight,
            shot: None,
        }
    }
}

/// Ticks from a mark's first showing to its shot.
fn warning(rules: &Rules) -> u32 {
    ticks(rules.enemies.track_time + rules.enemies.lock_time)
}

pub fn work_weapons(
    clock: Res<Clock>,
    rules: Res<Rules>,
    forecaster: Forecaster,
    mut armoury: Armoury,
    mut promises: ResMut<Promises>,
    mut ships: Query<(&Serial, &Enemy, &Position, &Velocity, &mut Mounts)>,
) {
    let lock = ticks(rules.enemies.lock_time);
    let mut room = None;
    for (&shooter, enemy, position, velocity, mut mounts) in ships.iter_mut().sort::<&Serial>() {
        if enemy.is_resting() {
            continue;
        }
        let distance = arena::distance(position.0, forecaster.seen().0);
        for mount in &mut mounts.0 {
            let weapon = mount.weapon.clone();
            let gunnery = Gunnery {
                rules: &rules,
                forecaster: &forecaster,
                now: clock.now(),
                muzzle: arena::wrap(position.0 + mount.muzzle_offset()),
                velocity: velocity.0,
            };
            mount.wait = mount.wait.saturating_sub(1);

            if mount.starts_burst() && !mount.locked {
                if !(weapon.range.x..=weapon.range.y).contains(&distance) {
                    mount.wait = mount.wait.max(warning(&rules));
                    mount.sights.clear();
                } else if mount.is_marked() && mount.wait <= warning(&rules) {
                    mount.take_aim(&gunnery, f64::from(mount.wait.min(lock)) * TICK);
                    mount.locked = mount.wait <= lock;
                }
                if mount.locked {
                    for sight in &mut mount.sights {
                        let shot = *sight.shot.insert(armoury.serials.issue());
                        armoury
                            .outbox
                            .emit(sight.prediction.point(), EventKind::Locked);
                        // A missile keeps aiming, so it makes its own promise nearer the time.
                        if weapon.aim != Aim::Missile {
                            let (prediction, radius) = (sight.prediction, weapon.trajectory.radius);
                            promises.0.push(Promise {
                                shot,
                                prediction,
                                radius,
                            });
                        }
                    }
                }
            }
            if mount.wait > 0 {
                continue;
            }

            let looks_again = weapon.follow || mount.starts_burst();
            if weapon.aim == Aim::Missile || (looks_again && !mount.locked) {
                mount.take_aim(&gunnery, 0.0);
            } else if !mount.locked {
                mount.renew_aim(&gunnery);
            }
            let volley = Volley {
                weapon: &weapon,
                number: mount.first_volley + mount.volleys,
                side: mount.side,
                muzzle: gunnery.muzzle,
                ship_velocity: velocity.0,
                shooter,
                kind: &enemy.kind,
                marked: mount.locked,
            };
            let room = room.get_or_insert_with(|| armoury.room());
            armoury.fire(&volley, &mount.sights, &rules, room);
            mount.reload(&rules);
        }
    }
}
