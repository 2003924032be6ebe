//! Where each bullet and missile has been.

use std::collections::BTreeMap;

use bevy_math::Vec2;

use crate::sim::{History, Serial, Snapshot, arena};

/// About 8 MB. Past this, the oldest paths are forgotten.
const MAX_POINTS: usize = 500_000;
/// In units. A path that bends less than this from one point to the next is straight.
const STRAIGHT: f32 = 0.02;
const STRIDE: u32 = History::STRIDE as u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PathPoint {
    pub tick: u32,
    pub position: Vec2,
    /// Whether it has come through an edge since the last point, so that no line joins them.
    pub is_wrapped: bool,
}

impl PathPoint {
    /// Whether a line from the point before it is one that was flown.
    pub fn is_joined_to(&self, before: &Self) -> bool {
        let is_next = self.tick.saturating_sub(before.tick) <= STRIDE;
        let has_wrapped =
            self.is_wrapped || (is_next && is_a_jump(self.position - before.position));
        !has_wrapped
    }
}

fn is_a_jump(step: Vec2) -> bool {
    step.abs().cmpgt(arena::HALF.as_vec2()).any()
}

/// A straight stretch has only its two ends.
pub type BulletPath = Vec<PathPoint>;

#[derive(Default)]
pub struct Paths {
    paths: BTreeMap<Serial, BulletPath>,
    points: usize,
}

impl Paths {
    pub fn of(&self, bullet: Serial) -> Option<&BulletPath> {
        self.paths.get(&bullet)
    }

    pub fn follow(&mut self, snapshot: &Snapshot) {
        let bullets = snapshot.bullets.iter().map(|it| (it.id, it.position));
        let missiles = (snapshot.missiles.iter()).map(|it| (it.id, it.position.as_vec2()));
        for (id, position) in bullets.chain(missiles) {
            let path = self.paths.entry(id).or_default();
            let before = path.len();
            extend(path, snapshot.tick as u32, position);
            self.points += path.len() - before;
        }
        while self.points > MAX_POINTS
            && let Some((_, oldest)) = self.paths.pop_first()
        {
            self.points -= oldest.len();
        }
    }

    pub fn forget_after(&mut self, tick: u64) {
        self.paths.retain(|_, path| {
            path.retain(|point| u64::from(point.tick) <= tick);
            !path.is_empty()
        });
        self.points = self.paths.values().map(Vec::len).sum();
    }
}

fn extend(path: &mut BulletPath, tick: u32, position: Vec2) {
    let jump = path.last().map_or(Vec2::ZERO, |it| position - it.position);
    let point = PathPoint {
        tick,
        position,
        is_wrapped: is_a_jump(jump),
    };
    if let [.., first, last] = &mut path[..]
        && !last.is_wrapped
        && !point.is_wrapped
    {
        let along = (last.position - first.position).normalize_or_zero();
        if jump.distance(along * jump.length()) < STRAIGHT {
            *last = point;
            return;
        }
    }
    path.push(point);
}
