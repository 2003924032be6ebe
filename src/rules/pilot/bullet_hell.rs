//! An planner's decision in Bullet Hell: the safest short move that also gets under a target.

use bevy_math::DVec2;

use super::{
    missiles::missile_danger,
    planner::{Decision, Plan, Situation},
    threats::Threats,
};
use crate::rules::sim::{Intent, Pose, arena, snapshot::Enemy};

const HORIZON: f64 = 0.87;
const STEP: f64 = 1.0 / 15.0;
const MARGIN: f64 = 14.0;
/// Where it likes to sit: low, with room to give.
const HOME_ROW: f64 = -210.0;
/// The cost of each unit between the ship and where it would like to be.
const HOMESICKNESS: f64 = 0.012;
/// The cost of changing keys, which makes it hold a course, and so sell one.
const FIDGET: f64 = 0.05;

pub fn decide(situation: &Situation) -> Decision {
    let threats = Threats::foresee(situation, HORIZON, STEP, MARGIN);
    let home = home(situation);
    let keys_now = situation.current.intent(0.0, situation.pose);
    let cost = |plan: Plan, path: &[Pose]| {
        let away = path
            .iter()
            .map(|pose| arena::delta(pose.position, home).abs().element_sum());
        let fidget = if plan.intent(0.0, situation.pose) == keys_now {
            0.0
        } else {
            FIDGET
        };
        threats.danger(path)
            + missile_danger(situation, &threats, path)
            + HOMESICKNESS * away.sum::<f64>() / path.len() as f64
            + fidget
    };
    let scored = plans().map(|plan| {
        let path = threats.imagine(situation, plan);
        (cost(plan, &path), plan, path)
    });
    let (_, plan, path) = scored
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .expect("there are plans");
    Decision {
        plan,
        special: threats.is_doomed(&path, 2),
    }
}

/// Stay, or go one of eight ways: a nudge, a step, or for good.
fn plans() -> impl Iterator<Item = Plan> {
    let stay = Intent {
        focus: true,
        ..Intent::default()
    };
    let ways = (0..9).map(|index| Intent::steering(index % 3 - 1, index / 3 - 1));
    let moves = ways
        .filter(|way| (way.x, way.y) != (0, 0))
        .flat_map(move |way| {
            let lengths = [
                (true, 1.0),
                (true, 4.0),
                (false, 2.0),
                (false, 5.0),
                (false, 99.0),
            ];
            lengths.map(|(focus, steps)| Plan::Keys {
                first: Intent { focus, ..way },
                seconds: steps * STEP,
                then: stay,
            })
        });
    [Plan::hold(stay)].into_iter().chain(moves)
}

/// Under the boss, or else the nearest enemy, leading it by a shot's flight.
fn home(situation: &Situation) -> DVec2 {
    let Situation {
        seen,
        pose,
        age,
        rules,
        ..
    } = *situation;
    let column = |enemy: &&Enemy| {
        let flight = (enemy.pose.position.y - HOME_ROW).max(0.0) / rules.gun.speed;
        enemy.pose.position.x + enemy.pose.velocity.x * (age + flight)
    };
    let above = seen
        .enemies
        .iter()
        .filter(|enemy| enemy.pose.position.y > HOME_ROW + 100.0);
    let target =
        above.min_by_key(|enemy| (!enemy.boss, (column(enemy) - pose.position.x).abs() as u32));
    DVec2::new(target.as_ref().map_or(0.0, column), HOME_ROW)
}
