//! States that are kept along a run, so that going to any tick takes only a few more.

use crate::sim::TICKS_PER_SECOND;

/// Ticks between them, until there are too many. Then every other one goes.
const FIRST_SPACING: u64 = 4 * TICKS_PER_SECOND as u64;
/// The memory that they may take, counted in bodies, and what an empty one counts as.
const MAX_WEIGHT: usize = 150_000;
const EMPTY_WEIGHT: usize = 100;

pub(crate) struct Checkpoints<T> {
    /// One for each `spacing` ticks, from the start, with its weight.
    kept: Vec<(T, usize)>,
    spacing: u64,
    pub max_weight: usize,
}

impl<T> Checkpoints<T> {
    pub fn new(start: T) -> Self {
        Self {
            kept: vec![(start, 0)],
            spacing: FIRST_SPACING,
            max_weight: MAX_WEIGHT,
        }
    }

    /// To be called once for each new tick. `take` gives the state and its weight, if one is due.
    pub fn offer(&mut self, tick: u64, take: impl FnOnce() -> (T, usize)) {
        if !tick.is_multiple_of(self.spacing) {
            return;
        }
        self.kept.push(take());
        if self.weight() > self.max_weight {
            self.spacing *= 2;
            self.kept = self.kept.drain(..).step_by(2).collect();
        }
    }

    pub fn weight(&self) -> usize {
        (self.kept.iter())
            .map(|(_, weight)| EMPTY_WEIGHT + weight)
            .sum()
    }

    /// The one to go back or on to, unless `to` is sooner reached by playing on from `from`.
    pub fn on_the_way(&self, from: u64, to: u64) -> Option<&T> {
        let index = (to / self.spacing).min(self.kept.len() as u64 - 1);
        (!(index * self.spacing..=to).contains(&from)).then(|| &self.kept[index as usize].0)
    }

    pub fn forget_after(&mut self, tick: u64) {
        self.kept.truncate((tick / self.spacing) as usize + 1);
    }
}
