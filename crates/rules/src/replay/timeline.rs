//! Seeks in a replay. Loading plays it through once, which checks it, and keeps checkpoints along
//! the way. A seek plays on from the last one before it.

use std::sync::Arc;

use super::{
    Replay,
    playback::{Checkpoint, Playback},
};
use crate::{run::checkpoints::Checkpoints, sim::EventKind};

/// More could not be told apart on a screen.
const MAX_LANDMARKS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Wave,
    Hit,
}

pub struct Timeline {
    /// As far as loading has got.
    pub loader: Playback,
    pub(super) checkpoints: Checkpoints<Checkpoint>,
    /// Each with its tick.
    pub landmarks: Vec<(u64, Landmark)>,
}

impl Timeline {
    pub fn new(replay: Arc<Replay>) -> Self {
        let loader = Playback::new(replay);
        Self {
            checkpoints: Checkpoints::new(loader.checkpoint()),
            loader,
            landmarks: Vec::new(),
        }
    }

    /// Loads one more tick, and says whether there was one.
    pub fn load(&mut self) -> bool {
        if !self.loader.step() {
            return false;
        }
        let now = self.loader.ticks();
        let landmarks = self
            .loader
            .events()
            .iter()
            .filter_map(|event| match event.kind {
                EventKind::WaveBegan => Some((now, Landmark::Wave)),
                EventKind::PlayerHit { .. } => Some((now, Landmark::Hit)),
                _ => None,
            });
        self.landmarks.extend(landmarks);
        self.landmarks.truncate(MAX_LANDMARKS);
        let loader = &mut self.loader;
        (self.checkpoints).offer(now, || (loader.checkpoint(), loader.sim.cost_of_copy()));
        true
    }

    /// The replay's ticks, or as many of them as could be played.
    pub fn length(&self) -> u64 {
        match self.loader.verdict() {
            Some(_) => self.loader.ticks(),
            None => self.loader.replay().claim.ticks,
        }
    }

    /// Moves `playback` toward `tick`, or as near as has been loaded, for as long as `may_go_on`.
    /// Says whether it is there; if not, the next call goes on from where this one stopped.
    pub fn seek(&self, playback: &mut Playback, tick: u64, may_go_on: impl Fn() -> bool) -> bool {
        let tick = tick.min(self.loader.ticks());
        if let Some(checkpoint) = self.checkpoints.on_the_way(playback.ticks(), tick) {
            playback.go_to(checkpoint);
        }
        while playback.ticks() < tick && playback.step() && may_go_on() {}
        playback.ticks() == tick
    }
}
