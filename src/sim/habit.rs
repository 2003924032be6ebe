//! The Oracle's memory: how the player has dodged its shots so far.

use std::collections::VecDeque;

use bevy::{math::DVec2, prelude::*};

use super::{
    Clock, Pose, TICK, angle, arena,
    feint::Promises,
    player::{Player, PoseQuery},
};
use crate::{
    config::Rules,
    data::{Named, named_enum},
    stage::Belief,
};

named_enum! {
    /// Where the ship ended up, compared with holding its velocity, as seen from its own cockpit.
    pub enum Dodge {
        Hold = "hold",
        Left = "left",
        Right = "right",
        Ahead = "ahead",
        Back = "back",
    }
}

/// A shot whose outcome the Oracle is waiting to learn from.
struct Wager {
    start: Pose,
    made: f64,
    due: f64,
}

#[derive(Resource, Default)]
pub struct Habits {
    open: Vec<Wager>,
    /// Oldest first, each with its average drift from the course; x is ahead and y is left.
    seen: VecDeque<(Dodge, DVec2)>,
}

impl Habits {
    pub fn count(&self, dodge: Dodge) -> usize {
        self.seen.iter().filter(|&&(seen, _)| seen == dodge).count()
    }

    /// The commonest dodge, or the latest of those that tie.
    pub fn expected(&self) -> Dodge {
        let dodges = self.seen.iter().map(|&(dodge, _)| dodge);
        dodges
            .max_by_key(|&dodge| self.count(dodge))
            .unwrap_or(Dodge::Hold)
    }

    /// The drift of the most typical dodge of the expected kind. An average could be a place
    /// where the player never goes.
    pub fn expected_drift(&self) -> DVec2 {
        let expected = self.expected();
        let drifts = || {
            self.seen
                .iter()
                .filter(|&&(dodge, _)| dodge == expected)
                .map(|&(_, drift)| drift)
        };
        let oddness = |drift: &DVec2| drifts().map(|other| other.distance(*drift)).sum::<f64>();
        let typical = drifts()
            .rev()
            .min_by(|a, b| oddness(a).total_cmp(&oddness(b)));
        typical
            .filter(|_| expected != Dodge::Hold)
            .unwrap_or_default()
    }

    pub fn tally(&self) -> Vec<(Dodge, usize)> {
        Dodge::ALL
            .iter()
            .map(|&dodge| (dodge, self.count(dodge)))
            .collect()
    }
}

pub fn open_wagers(
    promises: Res<Promises>,
    mut habits: ResMut<Habits>,
    ship: Single<PoseQuery, With<Player>>,
) {
    let predictions = promises.0.iter().map(|promise| promise.prediction);
    let wagers = predictions.filter(|prediction| prediction.belief == Belief::Habit);
    habits.open.extend(wagers.map(|prediction| Wager {
        start: ship.get(),
        made: prediction.made,
        due: prediction.due,
    }));
}

pub fn settle_wagers(
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut habits: ResMut<Habits>,
    ship: Single<PoseQuery, With<Player>>,
) {
    let now = clock.now() + TICK;
    let Habits { open, seen } = &mut *habits;
    for Wager { start, made, .. } in open.extract_if(.., |wager| wager.due <= now) {
        let elapsed = now - made;
        let offset = arena::delta(
            start.position + start.velocity * elapsed,
            ship.get().position,
        );
        let offset = angle::direction(-start.heading).rotate(offset);
        let dodge = match offset {
            _ if offset.length() < rules.feint.clearance => Dodge::Hold,
            DVec2 { x, y } if y >= x.abs() => Dodge::Left,
            DVec2 { x, y } if -y >= x.abs() => Dodge::Right,
            DVec2 { x, .. } if x > 0.0 => Dodge::Ahead,
            _ => Dodge::Back,
        };
        seen.push_back((dodge, offset / elapsed));
    }
    while seen.len() > rules.enemies.oracle_memory as usize {
        seen.pop_front();
    }
}
