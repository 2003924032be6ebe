//! How enemies aim, launch and guide their missiles.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use crate::{
    guidance::{Projectile, Scenario, Shooter, Target},
    rules::{
        content::{config::Rules, stage::Belief},
        sim::{
            aim::{
                forecast::Forecast,
                prediction::{Lock, NewLocks, Prediction},
                radar::Radar,
                solve::Flight,
            },
            base::{
                clock::{Clock, TICK},
                serial::Serial,
            },
            physics::{
                arena,
                body::{Lifetime, Position, Radius, Velocity},
            },
            player::ship::Player,
            projectile::{
                missile::{Guided, Missile},
                warhead::{Hostile, Warhead},
            },
        },
    },
};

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

/// The prediction that a missile last steered by, given the time of that solve.
pub fn prediction(missile: &Missile, radar: &Radar, made: f64) -> Option<Prediction> {
    missile.time_to_go.map(|time| Prediction {
        belief: Belief::Acceleration,
        forecast: Forecast::Steady(radar.contact),
        by_seam: false,
        made,
        due: made + time,
    })
}

pub fn guide_missiles(
    clock: Res<Clock>,
    rules: Res<Rules>,
    radar: Res<Radar>,
    mut locks: ResMut<NewLocks>,
    hitbox: Single<&Radius, With<Player>>,
    mut missiles: Query<(&Serial, Guided), With<Hostile>>,
) {
    for (&shot, mut guided) in &mut missiles {
        guided.home_on(radar.contact, hitbox.0, rules.missile.thrust);

        let (missile, radius) = (&mut guided.missile, guided.radius.0);
        let near = missile
            .time_to_go
            .is_some_and(|time| time <= rules.feint.missile_warning);
        if near && !missile.has_locked {
            missile.has_locked = true;
            let prediction = prediction(missile, &radar, clock.now());
            locks.0.extend(prediction.map(|prediction| Lock {
                shot,
                prediction,
                radius,
            }));
        }
    }
}
