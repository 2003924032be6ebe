//! The wider model's earliest hit, against the fixed-point iteration that most games use.

#![allow(
    clippy::disallowed_methods,
    reason = "the peer is given the platform's faster maths"
)]

use std::{array::from_fn, collections::BTreeMap, hint::black_box, time::Instant};

use feint::guidance::{Encounter, Projectile, Scenario, Shooter, Target, Waypoint};
use serde_json::Value;

type Vector = [f64; 3];

const ROUNDS: usize = 30;
/// Each case is timed from this many places, so that there are too many for the branch predictor.
const VARIANTS: usize = 24;
/// The peer stops once a step is this share of the time, or after this many.
const SETTLED: f64 = 1e-11;
const MOST_ITERATIONS: usize = 100;

#[derive(Clone)]
struct Case {
    family: String,
    expected: Option<f64>,
    scenario: Scenario<3>,
    gravity: Vector,
    drag: f64,
    wind: Vector,
    mass_ratio: f64,
    delay: f64,
    turret: Option<(Vector, f64)>,
    jerk: Vector,
    turning: bool,
    path: Vec<Waypoint<3>>,
}

pub fn compare() {
    let lines = include_str!("../../tests/data/encounters.jsonl").lines();
    let cases = Vec::from_iter(lines.map(|line| read(&serde_json::from_str(line).unwrap())));
    let variants = Vec::from_iter((0..VARIANTS * cases.len()).map(|index| {
        let mut case = cases[index * 37 % cases.len()].clone();
        case.scenario.shooter.position[0] += (index / cases.len()) as f64 * 3.0;
        case
    }));
    let solvers: [fn(&Case) -> Option<f64>; 2] = [feint, fixed_point];
    let mut best = vec![[f64::INFINITY; 2]; variants.len()];
    for (_, which) in (0..ROUNDS).flat_map(|round| [(round, 0), (round, 1)]) {
        for (case, best) in variants.iter().zip(&mut best) {
            let start = Instant::now();
            black_box(solvers[which](black_box(case)));
            best[which] = best[which].min(start.elapsed().as_secs_f64() * 1e9);
        }
    }

    let mut families = BTreeMap::<_, Vec<_>>::new();
    for (case, &times) in variants.iter().zip(&best) {
        families
            .entry(case.family.as_str())
            .or_default()
            .push(times);
    }
    println!("\nThe wider model: median ns/solve, and wrong answers");
    println!(
        "{:<28}{:>6}{:>8}{:>7}{:>13}{:>7}",
        "", "cases", "feint", "wrong", "fixed point", "wrong"
    );
    for (family, times) in families.iter().chain([(&"all", &best)]) {
        let members = || {
            cases
                .iter()
                .filter(|case| ["all", &case.family].contains(family))
        };
        let [ours, theirs] = [0, 1].map(|which| {
            let mut times = Vec::from_iter(times.iter().map(|pair| pair[which]));
            times.sort_by(f64::total_cmp);
            let is_wrong = |case: &&Case| match (solvers[which](case), case.expected) {
                (Some(got), Some(expected)) => (got / expected - 1.0).abs() > 1e-9,
                (got, expected) => got != expected,
            };
            (times[times.len() / 2], members().filter(is_wrong).count())
        });
        println!(
            "{family:<28}{:>6}{:>8.0}{:>7}{:>13.0}{:>7}",
            members().count(),
            ours.0,
            ours.1,
            theirs.0,
            theirs.1
        );
    }
}

fn feint(case: &Case) -> Option<f64> {
    let encounter = Encounter::new(case.scenario)
        .with_gravity(case.gravity)
        .with_drag(case.drag)
        .with_wind(case.wind)
        .with_mass_ratio(case.mass_ratio)
        .with_delay(case.delay)
        .with_jerk(case.jerk)
        .with_turning(case.turning)
        .with_path(&case.path);
    let encounter = (case.turret).map_or(encounter, |(facing, rate)| {
        encounter.with_turret(facing, rate)
    });
    encounter.earliest_hit().map(|hit| hit.time)
}

/// See where the target is by the last guess, and guess again by how long the shot takes to get there.
fn fixed_point(case: &Case) -> Option<f64> {
    let Scenario {
        shooter,
        target,
        projectile,
        horizon,
        ..
    } = case.scenario;
    let pull = plus(
        case.gravity,
        plus(case.wind, shooter.velocity, -1.0),
        case.drag,
    );
    let pace = projectile.speed + projectile.acceleration * projectile.burn.min(1.0);
    let mut time = case.delay + length(plus(target.position, shooter.position, -1.0)) / pace;
    for _ in 0..MOST_ITERATIONS {
        let centre = plus(
            plus(shooter.position, shooter.velocity, time),
            pull,
            decay(case.drag, time - case.delay).1,
        );
        let offset = plus(target_at(case, time), centre, -1.0);
        let turn = (case.turret).map_or(0.0, |(facing, rate)| {
            (dot(facing, offset) / length(facing) / length(offset))
                .clamp(-1.0, 1.0)
                .acos()
                / rate
        });
        let flown = (time - case.delay - turn).max(1e-3);
        let (reach, speed) = reach(case, flown);
        let next = case.delay + turn + flown + (length(offset) - reach) / speed;
        if (next - time).abs() < SETTLED * time {
            return (next <= horizon).then_some(next);
        } else if !next.is_finite() || next > 100.0 * horizon {
            return None;
        }
        time = next.max(case.delay);
    }
    None
}

fn decay(drag: f64, time: f64) -> (f64, f64) {
    if drag == 0.0 {
        return (time, time * time / 2.0);
    }
    let phi = -(-drag * time).exp_m1() / drag;
    (phi, (time - phi) / drag)
}

/// How far the shot has got, and how fast it is going.
fn reach(case: &Case, flown: f64) -> (f64, f64) {
    let Projectile {
        offset,
        speed,
        acceleration,
        burn,
    } = case.scenario.projectile;
    let (burnt, (phi, psi)) = (flown.min(burn), decay(case.drag, flown));
    let (pushed, gained) = if case.mass_ratio > 1.0 {
        let flow = (1.0 - 1.0 / case.mass_ratio) / burn;
        let log = (1.0 - flow * burnt).ln();
        ((burnt + (1.0 / flow - flown) * log) / flow, -log / flow)
    } else {
        let coasted = decay(case.drag, flown - burnt);
        (psi - coasted.1, phi - coasted.0)
    };
    (
        offset + speed * phi + acceleration * pushed,
        speed * (1.0 - case.drag * phi) + acceleration * gained,
    )
}

fn target_at(case: &Case, time: f64) -> Vector {
    let target @ Target {
        position,
        velocity,
        acceleration,
        ..
    } = case.scenario.target;
    if case.turning {
        let across = plus(
            acceleration,
            velocity,
            -dot(acceleration, velocity) / dot(velocity, velocity),
        );
        let rate = length(across) / length(velocity);
        let (sin, cos) = (rate * time).sin_cos();
        return plus(
            plus(position, velocity, sin / rate),
            across,
            (1.0 - cos) / (rate * rate),
        );
    }
    let mut from = Waypoint {
        time: 0.0,
        position,
    };
    for &to in &case.path {
        if time < to.time {
            return plus(
                from.position,
                plus(to.position, from.position, -1.0),
                (time - from.time) / (to.time - from.time),
            );
        }
        from = to;
    }
    match case.path.is_empty() {
        true => plus(
            target.position_at(time),
            case.jerk,
            time * time * time / 6.0,
        ),
        false => from.position,
    }
}

fn plus(a: Vector, b: Vector, factor: f64) -> Vector {
    from_fn(|i| a[i] + b[i] * factor)
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

fn read(case: &Value) -> Case {
    let json = &case["scenario"];
    let (shooter, target, projectile) = (&json["shooter"], &json["target"], &json["projectile"]);
    let number = |value: &Value, usual| value.as_f64().unwrap_or(usual);
    let vector = |value: &Value| from_fn(|i| number(&value[i], 0.0));
    let point = |point: &Value| Waypoint {
        time: number(&point["time"], 0.0),
        position: vector(&point["position"]),
    };
    let family = case["name"]
        .as_str()
        .unwrap()
        .rsplit_once(' ')
        .filter(|(_, last)| last.parse::<u32>().is_ok());
    Case {
        family: family
            .map_or("worked examples", |(family, _)| family)
            .to_owned(),
        expected: case["expected"]["intercepts"][0]["time"].as_f64(),
        scenario: Scenario {
            shooter: Shooter {
                position: vector(&shooter["position"]),
                velocity: vector(&shooter["velocity"]),
            },
            target: Target {
                position: vector(&target["position"]),
                velocity: vector(&target["velocity"]),
                acceleration: vector(&target["acceleration"]),
                max_speed: number(&target["max_speed"], f64::INFINITY),
            },
            projectile: Projectile {
                offset: number(&projectile["offset"], 0.0),
                speed: number(&projectile["speed"], 0.0),
                acceleration: number(&projectile["acceleration"], 0.0),
                burn: number(&projectile["burn"], f64::INFINITY),
            },
            horizon: number(&json["horizon"], f64::INFINITY),
            ..Scenario::default()
        },
        gravity: vector(&projectile["gravity"]),
        drag: number(&projectile["drag"], 0.0),
        wind: vector(&projectile["wind"]),
        mass_ratio: number(&projectile["mass_ratio"], 1.0),
        delay: number(&shooter["delay"], 0.0),
        turret: (shooter["turn_rate"].as_f64()).map(|rate| (vector(&shooter["facing"]), rate)),
        jerk: vector(&target["jerk"]),
        turning: target["turning"] == true,
        path: target["path"]
            .as_array()
            .into_iter()
            .flatten()
            .map(point)
            .collect(),
    }
}
