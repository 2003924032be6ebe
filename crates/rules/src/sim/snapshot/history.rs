//! The last few seconds of snapshots, for late pilots and for the review.

use std::{collections::VecDeque, sync::Arc};

use super::Snapshot;
use crate::sim::base::clock::TICKS_PER_SECOND;

const SPAN: u64 = 3 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub struct History {
    /// Oldest first, and never empty once a run has begun.
    snapshots: VecDeque<Arc<Snapshot>>,
}

impl History {
    /// Ticks between snapshots.
    pub(crate) const STRIDE: u64 = 4;

    /// Whether it keeps a snapshot of this tick of a run that goes on.
    pub fn is_due(tick: u64) -> bool {
        tick.is_multiple_of(Self::STRIDE)
    }

    pub fn push(&mut self, snapshot: Snapshot) {
        let now = snapshot.tick;
        self.snapshots.push_back(Arc::new(snapshot));
        self.snapshots
            .pop_front_if(|oldest| oldest.tick + SPAN < now);
    }

    /// The last snapshot taken at or before `tick`, or else the oldest.
    pub fn at(&self, tick: u64) -> &Arc<Snapshot> {
        let later = self
            .snapshots
            .partition_point(|snapshot| snapshot.tick <= tick);
        &self.snapshots[later.saturating_sub(1)]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Arc<Snapshot>> {
        self.snapshots.iter()
    }
}
