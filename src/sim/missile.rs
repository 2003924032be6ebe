//! Guided missiles, which solve their intercept again on every tick.

use bevy::{ecs::query::QueryData, math::DVec2, prelude::*};

use super::{
    Clock, Serial, TICK,
    aim::{Flight, Prediction},
    arena,
    body::{Acceleration, Lifetime, Position, Radius, SpeedCap, Velocity, Wraps},
    bullet::Hostile,
    collision::Warhead,
    enemy::Enemy,
    feint::{Promise, Promises},
    forecast::Forecast,
    player::Player,
    radar::Radar,
};
use crate::{
    config::Rules,
    flight,
    guidance::{Projectile, Scenario, Shooter, Target},
    stage::Belief,
};

/// No more are launched while this many are in flight.
pub const MAX_MISSILES: usize = 1000;
const SEEKER_RADIUS: f64 = 5.0;

#[derive(Component)]
#[require(Wraps)]
pub struct Missile {
    /// Seconds of burn left.
    pub fuel: f64,
    /// Seconds to impact at the last solve, if it found one.
    pub time_to_go: Option<f64>,
    promised: bool,
}

impl Missile {
    fn new(fuel: f64) -> Self {
        Self {
            fuel,
            time_to_go: None,
            promised: false,
        }
    }

    /// The prediction that it last steered by, given the time of that solve.
    pub fn prediction(&self, radar: &Radar, made: f64) -> Option<Prediction> {
        self.time_to_go.map(|time| Prediction {
            belief: Belief::Acceleration,
            forecast: Forecast::Steady(radar.contact),
            by_seam: false,
            made,
            due: made + time,
        })
    }
}

/// A missile on the player's side.
#[derive(Component)]
pub struct Seeker {
    quarry: Option<Serial>,
}

/// The launch that would hit `target`. Its `travel` is measured in the launcher's frame.
pub fn solve_launch(
    rules: &Rules,
    position: DVec2,
    velocity: DVec2,
    target: Target<2>,
) -> Option<Flight> {
    let missile = &rules.missile;
    let scenario = Scenario {
        shooter: Shooter {
            position: position.into(),
            velocity: velocity.into(),
        },
        target,
        projectile: Projectile {
            offset: missile.offset,
            speed: missile.muzzle_speed,
            acceleration: missile.thrust,
            burn: missile.burn,
        },
        tolerance: 0.0,
        horizon: missile.lifetime,
        arena: Some(arena::SIZE.into()),
    };
    let hit = scenario.earliest_hit()?;
    let travel = DVec2::from(hit.direction) * scenario.projectile.reach(hit.time);
    Some(Flight {
        travel,
        time: hit.time.max(TICK),
    })
}

/// An enemy missile as it leaves a launcher that is at `position` with `velocity`.
pub fn launched(rules: &Rules, position: DVec2, velocity: DVec2, direction: DVec2) -> impl Bundle {
    let missile = &rules.missile;
    (
        Missile::new(missile.burn),
        Position(position + direction * missile.offset),
        Velocity(velocity + direction * missile.muzzle_speed),
        Radius(missile.radius),
        Lifetime::new(missile.lifetime),
        Warhead::hostile(rules),
    )
}

pub fn seeker(
    rules: &Rules,
    serial: Serial,
    position: DVec2,
    velocity: DVec2,
    quarry: Option<Serial>,
    warhead: Warhead,
) -> impl Bundle {
    (
        serial,
        Missile::new(rules.salvo.lifetime),
        Seeker { quarry },
        Position(position),
        Velocity(velocity),
        Radius(SEEKER_RADIUS),
        Lifetime::new(rules.salvo.lifetime),
        warhead,
    )
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Guided {
    missile: &'static mut Missile,
    position: &'static Position,
    velocity: &'static Velocity,
    radius: &'static Radius,
    lifetime: &'static Lifetime,
    acceleration: &'static mut Acceleration,
}

impl GuidedItem<'_, '_> {
    fn home_on(&mut self, target: Target<2>, target_radius: f64, thrust: f64) {
        let fuel = self.missile.fuel;
        let scenario = Scenario {
            shooter: Shooter {
                position: self.position.0.into(),
                velocity: self.velocity.0.into(),
            },
            target,
            projectile: Projectile {
                acceleration: thrust,
                burn: fuel,
                ..default()
            },
            tolerance: target_radius + self.radius.0,
            horizon: self.lifetime.left(),
            arena: Some(arena::SIZE.into()),
        };
        let steering = flight::steer(&scenario, self.missile.time_to_go.map(|time| time - TICK));
        let burnt = fuel.min(TICK);
        self.acceleration.0 = DVec2::from(steering.direction) * thrust * (burnt / TICK);
        self.missile.fuel -= burnt;
        self.missile.time_to_go = steering.intercept.map(|intercept| intercept.time);
    }
}

pub fn guide_missiles(
    clock: Res<Clock>,
    rules: Res<Rules>,
    radar: Res<Radar>,
    mut promises: ResMut<Promises>,
    hitbox: Single<&Radius, With<Player>>,
    mut missiles: Query<(&Serial, Guided), With<Hostile>>,
) {
    for (&shot, mut guided) in &mut missiles {
        guided.home_on(radar.contact, hitbox.0, rules.missile.thrust);

        let near = guided
            .missile
            .time_to_go
            .is_some_and(|time| time <= rules.feint.missile_warning);
        if near && !guided.missile.promised {
            guided.missile.promised = true;
            let prediction = guided.missile.prediction(&radar, clock.now());
            let radius = guided.radius.0;
            promises.0.extend(prediction.map(|prediction| Promise {
                shot,
                prediction,
                radius,
            }));
        }
    }
}

/// A seeker hunts its quarry, or the nearest enemy once that is gone.
pub fn guide_seekers(
    rules: Res<Rules>,
    mut seekers: Query<(&Seeker, Guided), Without<Enemy>>,
    enemies: Query<
        (
            &Serial,
            &Position,
            &Velocity,
            &Acceleration,
            &SpeedCap,
            &Radius,
        ),
        With<Enemy>,
    >,
) {
    for (seeker, mut guided) in &mut seekers {
        let quarry = enemies.iter().min_by_key(|&(&serial, position, ..)| {
            let distance = arena::distance(guided.position.0, position.0) as u32;
            (seeker.quarry != Some(serial), distance, serial)
        });
        let Some((_, position, velocity, acceleration, cap, radius)) = quarry else {
            guided.acceleration.0 = DVec2::ZERO;
            continue;
        };
        let target = Target {
            position: position.0.into(),
            velocity: velocity.0.into(),
            acceleration: acceleration.0.into(),
            max_speed: cap.limit,
        };
        guided.home_on(target, radius.0, rules.salvo.thrust);
    }
}
