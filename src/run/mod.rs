//! One run of the game: the sim, the memory of what it showed, and perhaps a pilot.

mod memory;
mod options;
mod summary;
#[cfg(not(target_family = "wasm"))]
pub mod trace;

pub use memory::Memory;
pub use options::RunOptions;
#[cfg(not(target_family = "wasm"))]
pub use summary::Summary;

use crate::{
    pilot::{Pilot, PilotKind},
    sim::{Intent, Setup, Sim},
};

pub struct Run {
    pub setup: Setup,
    pub sim: Sim,
    pub memory: Memory,
    pilot: Option<Box<dyn Pilot>>,
}

impl Run {
    pub fn new(setup: Setup, pilot: Option<PilotKind>) -> Self {
        let mut sim = Sim::new(&setup);
        let mut memory = Memory::default();
        memory.observe(&mut sim);
        Self {
            pilot: pilot.map(|kind| kind.hire(setup.mode)),
            setup,
            sim,
            memory,
        }
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Plays one tick. A pilot, if there is one, overrules `player`.
    pub fn tick(&mut self, player: Intent) {
        let intent = match &mut self.pilot {
            Some(pilot) => pilot.fly(self.sim.ticks(), &self.memory, self.sim.rules()),
            None => player,
        };
        self.sim.tick(intent);
        self.memory.observe(&mut self.sim);
    }

    /// Whether the run has ended, or has been played for `tick_limit`.
    pub fn is_over(&self, tick_limit: Option<u64>) -> bool {
        self.sim.outcome().is_some() || tick_limit.is_some_and(|limit| self.sim.ticks() >= limit)
    }
}
