//! Where everything unguided will be over the next moments, and how risky a path through it is.

use bevy_math::DVec2;

use super::planner::{Plan, Situation};
use crate::rules::sim::{
    Flight, Pose, arena,
    snapshot::{Feature, FeatureKind, MarkState},
};

/// The cost of a step that is hit, against about 1 for one that only just misses.
const HIT: f64 = 30.0;
/// Room kept around a hull, since it may turn or fire.
const HULL_BERTH: f64 = 22.0;
/// Room kept around a drone, which turns toward the ship.
const DRONE_BERTH: f64 = 8.0;
/// Room kept around the place where a shell will burst, and for how many seconds.
const BURST_BERTH: (f64, f64) = (45.0, 0.25);

/// Something that moves whatever the player does. Times are seconds from when it was seen.
struct Threat {
    position: DVec2,
    velocity: DVec2,
    acceleration: DVec2,
    radius: f64,
    from: f64,
    until: f64,
    wraps: bool,
}

impl Threat {
    fn at(&self, time: f64) -> DVec2 {
        self.position + (self.velocity + self.acceleration * (time / 2.0)) * time
    }

    fn drifting(position: DVec2, velocity: DVec2, radius: f64) -> Self {
        Self {
            position,
            velocity,
            acceleration: DVec2::ZERO,
            radius,
            from: 0.0,
            until: f64::INFINITY,
            wraps: true,
        }
    }
}

/// One threat's travel during one step.
pub struct Sweep {
    pub start: DVec2,
    pub travel: DVec2,
    pub radius: f64,
}

pub struct Threats {
    pub step: f64,
    /// For each step, the threats that the ship could be near by then.
    sweeps: Vec<Vec<Sweep>>,
    hitbox: f64,
    /// The gap that feels safe.
    margin: f64,
}

impl Threats {
    pub fn foresee(situation: &Situation, horizon: f64, step: f64, margin: f64) -> Self {
        let Situation {
            seen,
            age,
            pose,
            skill,
            ..
        } = *situation;
        let horizon = horizon * skill.foresight;
        let (hitbox, top_speed) = (seen.player.radius, seen.player.handling.max_speed());

        let mut threats = gather(situation);
        let gap = |threat: &Threat| arena::distance(pose.position, threat.at(age)) - threat.radius;
        threats.retain(|threat| {
            gap(threat) < (top_speed + threat.velocity.length()) * horizon + hitbox + margin
        });
        if threats.len() > skill.attention {
            threats.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
            threats.truncate(skill.attention);
        }

        let sweeps_in = |index: usize| {
            let (begin, end) = (age + index as f64 * step, age + (index + 1) as f64 * step);
            let reach = top_speed * (end - age) + hitbox + margin;
            let live = threats
                .iter()
                .filter(|threat| threat.from <= end && threat.until >= begin);
            live.filter_map(|threat| {
                let start = threat.at(begin);
                let travel = threat.at(end) - start;
                let near = reach + threat.radius + travel.abs().element_sum();
                let in_play = threat.wraps
                    || arena::contains(start, 0.0)
                    || arena::contains(start + travel, 0.0);
                (in_play && arena::delta(pose.position, start).length_squared() < near * near)
                    .then_some(Sweep {
                        start,
                        travel,
                        radius: threat.radius,
                    })
            })
            .collect()
        };
        Self {
            step,
            sweeps: (0..(horizon / step) as usize).map(sweeps_in).collect(),
            hitbox,
            margin,
        }
    }

    /// The poses that `plan` leads through, one a step, starting with the present.
    pub fn imagine(&self, situation: &Situation, plan: Plan) -> Vec<Pose> {
        let mut path = vec![situation.pose];
        for index in 0..self.sweeps.len() {
            let intent = plan.intent((index as f64 + 0.5) * self.step, path[index]);
            path.push(
                situation
                    .seen
                    .player
                    .handling
                    .fly(path[index], intent, self.step),
            );
        }
        path
    }

    /// The cost of flying the first steps of `path`, as many as it has.
    pub fn danger(&self, path: &[Pose]) -> f64 {
        let steps = self.sweeps.iter().zip(path.windows(2)).enumerate();
        let in_step = |(index, (sweeps, leg)): (usize, (&Vec<Sweep>, &[Pose]))| {
            sweeps
                .iter()
                .map(|sweep| self.risk(index, leg, sweep))
                .sum::<f64>()
        };
        steps.map(in_step).sum()
    }

    /// The cost of one threat during one leg. Sooner is worse, as there is less time to mend it.
    #[inline]
    pub fn risk(&self, index: usize, leg: &[Pose], sweep: &Sweep) -> f64 {
        let offset = arena::delta(leg[0].position, sweep.start);
        let travel = sweep.travel - arena::delta(leg[0].position, leg[1].position);
        let nearest = (-offset.dot(travel) / travel.length_squared().max(1e-9)).clamp(0.0, 1.0);
        let touching = sweep.radius + self.hitbox;
        let distance_squared = (offset + travel * nearest).length_squared();
        if distance_squared >= (touching + self.margin) * (touching + self.margin) {
            return 0.0;
        }
        let closeness = 1.0 - (distance_squared.sqrt() - touching) / self.margin;
        let cost = if closeness >= 1.0 {
            HIT + closeness
        } else {
            closeness * closeness
        };
        cost / (0.2 + index as f64 * self.step)
    }

    /// Whether `path` is hit in its first `steps`.
    pub fn is_doomed(&self, path: &[Pose], steps: usize) -> bool {
        let legs = self.sweeps.iter().zip(path.windows(2)).take(steps);
        legs.into_iter()
            .any(|(sweeps, leg)| sweeps.iter().any(|sweep| self.risk(0, leg, sweep) > HIT))
    }
}

fn gather(situation: &Situation) -> Vec<Threat> {
    let seen = situation.seen;
    let bullets = seen.bullets.iter().map(|bullet| Threat {
        position: bullet.position.as_dvec2(),
        velocity: bullet.velocity.as_dvec2(),
        acceleration: bullet.acceleration.as_dvec2(),
        radius: bullet.radius.into(),
        from: 0.0,
        until: bullet.life_left.into(),
        wraps: bullet.wraps,
    });
    let hulls = (seen.enemies.iter()).map(|enemy| {
        Threat::drifting(
            enemy.pose.position,
            enemy.pose.velocity,
            enemy.radius + HULL_BERTH,
        )
    });
    let drones = seen.drones.iter().map(|drone| {
        Threat::drifting(
            drone.pose.position,
            drone.pose.velocity,
            drone.kind.radius + DRONE_BERTH,
        )
    });
    let arrivals = (seen.arrivals.iter()).map(|arrival| {
        Threat::drifting(arrival.position, DVec2::ZERO, arrival.radius + HULL_BERTH)
    });
    let is_solid =
        |feature: &&Feature| matches!(feature.kind, FeatureKind::Rock | FeatureKind::HostileMine);
    let terrain = (seen.features.iter().filter(is_solid))
        .map(|feature| Threat::drifting(feature.position, feature.velocity, feature.radius));
    let read = seen
        .marks
        .iter()
        .filter(|mark| situation.skill.reads_marks && !mark.guided);
    let locked = read.filter_map(|mark| match mark.state {
        MarkState::Locked {
            muzzle,
            travel,
            seconds_to_fire,
        } => {
            let time = (mark.seconds_to_impact - seconds_to_fire).max(0.01);
            // Where it would be now, had it been flying all along.
            let flight = Flight { travel, time };
            let position = muzzle + flight.offset_at(-seconds_to_fire, seen.gravity);
            let velocity = flight.launch_velocity(seen.gravity) - seen.gravity * seconds_to_fire;
            Some(Threat {
                from: seconds_to_fire,
                acceleration: seen.gravity,
                ..Threat::drifting(position, velocity, 8.0)
            })
        }
        _ => None,
    });
    let bursts = seen
        .bullets
        .iter()
        .filter(|bullet| bullet.shell)
        .map(|shell| {
            let (place, fuse) = (
                shell.position + shell.velocity * shell.life_left,
                f64::from(shell.life_left),
            );
            Threat {
                from: fuse,
                until: fuse + BURST_BERTH.1,
                ..Threat::drifting(place.as_dvec2(), DVec2::ZERO, BURST_BERTH.0)
            }
        });
    bullets
        .chain(bursts)
        .chain(hulls)
        .chain(drones)
        .chain(arrivals)
        .chain(terrain)
        .chain(locked)
        .collect()
}
