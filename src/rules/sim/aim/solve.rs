//! Points a gun at a [`Forecast`], with the solver.

use bevy_math::{DVec2, IVec2};

use super::forecast::{Forecast, cruising};
use crate::{
    guidance::{Encounter, Projectile, Scenario, Shooter, Target},
    rules::sim::physics::{arena, flight::Flight},
};

/// No gun looks past this distance, which spans the arena and bounds the images that are tried.
const FARTHEST: f64 = 1600.0;
/// How many arenas away, each way, a gun looks for another image of its target.
const LAPS: IVec2 = IVec2::new(1, 2);
/// A point-blank shot still gets this long in the air, so that its speed is finite.
const LEAST_FLIGHT: f64 = 0.01;
/// A curved path is solved as a chord, redrawn this many times to end at the last answer.
const CHORDS: usize = 4;

/// A high arc lands at least this many seconds after the low one, and flies for at most so many.
const ARC_GAP: f64 = 0.6;
const LONGEST_ARC: f64 = 8.0;

/// Which flights a shot can make.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Seconds that it takes at any distance, if it has no speed of its own.
    pub flight_time: Option<f64>,
    /// The longest flight that is worth leading.
    pub horizon: f64,
    /// Whether it prefers to go through a seam, and whether it can.
    pub seam: bool,
    pub wraps: bool,
}

/// The flight of a shot that leaves `muzzle` when the forecast is `wait` seconds old.
pub fn solve(
    forecast: &Forecast,
    reach: Reach,
    muzzle: DVec2,
    wait: f64,
    speed: f64,
    gravity: DVec2,
) -> Option<Flight> {
    if let Some(time) = reach.flight_time {
        let travel = arena::wrap(forecast.position_at(wait + time)) - muzzle;
        return Some(Flight { travel, time });
    }
    let lead = |target| intercept(target, reach, muzzle, speed);
    if let Forecast::Steady(target) = forecast {
        let target = target.after(wait);
        return lead(target)
            .map(|flat| low_arc(flat, target, muzzle, speed, gravity).unwrap_or(flat));
    }
    let start = forecast.position_at(wait);
    let mut flight = lead(cruising(start, DVec2::ZERO))?;
    for _ in 0..CHORDS {
        let velocity = (forecast.position_at(wait + flight.time) - start) / flight.time;
        flight = lead(cruising(start, velocity)).unwrap_or(flight);
    }
    // What error is left goes into the shot's speed, so that the hit itself is exact.
    flight.travel += arena::delta(
        muzzle + flight.travel,
        forecast.position_at(wait + flight.time),
    );
    Some(flight)
}

/// The flight under gravity to the image of the target that `flat` goes for.
fn low_arc(
    flat: Flight,
    target: Target<2>,
    muzzle: DVec2,
    speed: f64,
    gravity: DVec2,
) -> Option<Flight> {
    if gravity == DVec2::ZERO {
        return None;
    }
    let shift = muzzle + flat.travel - DVec2::from(target.position_at(flat.time));
    let laps = (shift / arena::SIZE).round() * arena::SIZE;
    let target = Target {
        position: (DVec2::from(target.position) + laps - muzzle).into(),
        ..target
    };
    let scenario = Scenario {
        target,
        projectile: Projectile {
            speed,
            ..Default::default()
        },
        horizon: 2.0 * flat.time,
        ..Default::default()
    };
    let hit = Encounter::new(scenario)
        .with_gravity(gravity.into())
        .earliest_hit()?;
    let time = hit.time.max(LEAST_FLIGHT);
    Some(Flight {
        travel: target.position_at(time).into(),
        time,
    })
}

/// The other way to the same place at the same muzzle speed. The two times multiply to `2d/g`.
pub fn high_arc(low: Flight, gravity: DVec2) -> Flight {
    let time = 2.0 * low.travel.length() / (gravity.length() * low.time);
    Flight {
        time: time.min(LONGEST_ARC).max(low.time + ARC_GAP),
        ..low
    }
}

/// The flight that falls back on aiming straight at a point.
pub fn straight_at(point: DVec2, muzzle: DVec2, speed: f64) -> Flight {
    let travel = point - muzzle;
    Flight {
        travel,
        time: (travel.length() / speed).max(LEAST_FLIGHT),
    }
}

/// The earliest hit on any of the target's images that the shot would go for.
fn intercept(target: Target<2>, reach: Reach, muzzle: DVec2, speed: f64) -> Option<Flight> {
    let scenario = Scenario {
        shooter: Shooter {
            position: muzzle.into(),
            ..Default::default()
        },
        target,
        projectile: Projectile {
            speed,
            ..Default::default()
        },
        tolerance: 0.0,
        horizon: reach.horizon.min(FARTHEST / speed),
        arena: Some(arena::SIZE.into()),
    };
    let flight = |direction: [f64; 2], time: f64| Flight {
        travel: DVec2::from(direction) * speed * time,
        time: time.max(LEAST_FLIGHT),
    };
    let as_wanted = |flight: &Flight| arena::contains(muzzle + flight.travel, 0.0) != reach.seam;

    let earliest = scenario
        .earliest_hit()
        .map(|hit| flight(hit.direction, hit.time))?;
    if as_wanted(&earliest) {
        return Some(earliest);
    }
    // Each image on the fast path: listing every intercept exactly costs a hundred times as much.
    let hits = (-LAPS.x..=LAPS.x)
        .flat_map(|x| (-LAPS.y..=LAPS.y).map(move |y| IVec2::new(x, y)))
        .filter_map(|laps| {
            let position = DVec2::from(target.position) + laps.as_dvec2() * arena::SIZE;
            let target = Target {
                position: position.into(),
                ..target
            };
            Scenario {
                target,
                arena: None,
                ..scenario
            }
            .earliest_hit()
        });
    let wanted = hits
        .map(|hit| flight(hit.direction, hit.time))
        .filter(as_wanted)
        .min_by(|a, b| a.time.total_cmp(&b.time));
    wanted.or(reach.wraps.then_some(earliest))
}
