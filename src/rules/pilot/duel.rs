//! An planner's decision in Duel: lead a target while that is safe, and break when it is not.

use super::{
    missiles::missile_danger,
    planner::{Decision, Plan, Situation},
    threats::Threats,
};
use crate::{
    guidance,
    rules::sim::{Intent, Pose, angle, arena},
};

const HORIZON: f64 = 1.5;
const STEP: f64 = 1.0 / 15.0;
const MARGIN: f64 = 26.0;
/// Less danger than this is not worth looking for a way out of.
const CALM: f64 = 0.3;
/// What it costs to stop attacking.
const RETREAT: f64 = 0.6;
/// The cost of each unit a second above a comfortable speed, and of each unit out of range.
const COMFORTABLE_SPEED: f64 = 130.0;
const SPEEDING: f64 = 0.002;
const GOOD_RANGE: f64 = 380.0;
const DISTANCE: f64 = 0.001;

pub fn decide(situation: &Situation) -> Decision {
    let threats = Threats::foresee(situation, HORIZON, STEP, MARGIN);
    let target = nearest_enemy(situation);
    let weigh = |plan: Plan| {
        let path = threats.imagine(situation, plan);
        let danger = threats.danger(&path) + missile_danger(situation, &threats, &path);
        let end = path[path.len() / 2];
        let range = target.map_or(0.0, |target| arena::distance(end.position, target.position));
        let comfort = SPEEDING * (end.velocity.length() - COMFORTABLE_SPEED).max(0.0)
            + DISTANCE * (range - GOOD_RANGE).max(0.0);
        let retreat = if matches!(plan, Plan::Face { .. }) {
            0.0
        } else {
            RETREAT
        };
        (danger + comfort + retreat, danger, plan)
    };
    let cheapest = |a: &(f64, f64, Plan), b: &(f64, f64, Plan)| a.0.total_cmp(&b.0);

    let (heading, slack) = (aim(situation, target), situation.skill.aim_slack);
    let attacks = [0, 1, -1].map(|thrust| {
        weigh(Plan::Face {
            heading,
            thrust,
            slack,
        })
    });
    let mut best = attacks
        .into_iter()
        .min_by(cheapest)
        .expect("there are attacks");
    if best.1 > CALM {
        let carry_on = matches!(situation.current, Plan::Keys { .. }).then_some(situation.current);
        best = carry_on
            .into_iter()
            .chain(breaks())
            .map(weigh)
            .chain([best])
            .min_by(cheapest)
            .unwrap_or(best);
    }
    let unarmed = situation.seen.mode.gun.is_none();
    Decision {
        plan: best.2,
        special: if unarmed {
            best.1 > 10.0 * CALM
        } else {
            target.is_some()
        },
    }
}

/// Turn either way for a while, under thrust either way, and then burn straight.
fn breaks() -> impl Iterator<Item = Plan> {
    [1, -1].into_iter().flat_map(|thrust| {
        let then = Intent::steering(0, thrust);
        let turns = [1, -1].into_iter().flat_map(move |turn| {
            let first = Intent::steering(turn, thrust);
            [0.2, 0.4, 0.7, HORIZON].map(|seconds| Plan::Keys {
                first,
                seconds,
                then,
            })
        });
        turns.chain([Plan::hold(then)])
    })
}

fn nearest_enemy(situation: &Situation) -> Option<Pose> {
    let now = situation.seen.enemies.iter().map(|enemy| Pose {
        position: enemy.pose.position + enemy.pose.velocity * situation.age,
        ..enemy.pose
    });
    now.min_by_key(|enemy| arena::distance(situation.pose.position, enemy.position) as u32)
}

/// The heading that leads the target. With none, it faces backward, ready to brake.
fn aim(situation: &Situation, target: Option<Pose>) -> f64 {
    let ship = situation.pose;
    let Some(target) = target else {
        return angle::of(-ship.velocity);
    };
    let (offset, velocity) = (
        arena::delta(ship.position, target.position),
        target.velocity - ship.velocity,
    );
    angle::of(
        guidance::lead(offset.into(), velocity.into(), situation.rules.gun.speed)
            .direction
            .into(),
    )
}
