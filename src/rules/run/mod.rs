//! One run of the game: the sim, the history of what it showed, and perhaps a pilot.
//!
//! The layers above reach the sim only through a [`Run`]. Intents and recorded commands go in,
//! and events and snapshots come out.

#[cfg(not(target_family = "wasm"))]
pub mod figures;
mod options;
mod summary;
#[cfg(not(target_family = "wasm"))]
pub mod trace;
mod tutor;

pub use options::RunOptions;
#[cfg(not(target_family = "wasm"))]
pub use summary::Summary;
pub use tutor::{Demonstration, Tutor};

use super::{
    content::config::Rules,
    pilot::{Pilot, PilotKind},
    sim::{EventKind, History, Intent, Setup, Sim, SimCommand, SimEvent, Snapshot},
};

pub struct Run {
    setup: Setup,
    pub(super) sim: Sim,
    history: History,
    /// Each with the number of ticks that had been played before it.
    commands: Vec<(u64, SimCommand)>,
    /// The name of each wave that has begun.
    waves: Vec<String>,
    pilot: Option<Box<dyn Pilot>>,
}

impl Run {
    pub fn new(setup: Setup, pilot: Option<PilotKind>) -> Self {
        let mut sim = Sim::new(&setup);
        let mut history = History::default();
        history.push(sim.snapshot());
        Self {
            pilot: pilot.map(|kind| kind.create(setup.mode.rules().flight)),
            setup,
            sim,
            history,
            commands: Vec::new(),
            waves: Vec::new(),
        }
    }

    /// Plays one tick. A pilot, if there is one, overrules `player`.
    pub fn tick(&mut self, player: Intent) {
        let intent = match &mut self.pilot {
            Some(pilot) => pilot.fly(self.sim.ticks(), &self.history, self.sim.rules()),
            None => player,
        };
        self.sim.tick(intent);
        if self
            .events()
            .iter()
            .any(|event| event.kind == EventKind::WaveBegan)
        {
            let status = self.sim.snapshot().status;
            self.waves.push(match status.wave.name.as_str() {
                "" => format!("{} {}", status.stage.name, status.wave_index + 1),
                name => name.to_owned(),
            });
        }
        if History::is_due(self.sim.ticks()) || self.sim.outcome().is_some() {
            self.history.push(self.sim.snapshot());
        }
    }

    pub fn command(&mut self, command: SimCommand) {
        self.sim.apply(&command);
        self.commands.push((self.sim.ticks(), command));
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SimEvent] {
        self.sim.events()
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.sim.snapshot()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every command so far, in order.
    pub fn commands(&self) -> impl Iterator<Item = &(u64, SimCommand)> {
        self.commands.iter()
    }

    /// The config in force: the setup's, or the last one commanded.
    pub fn rules(&self) -> &Rules {
        self.sim.rules()
    }

    pub fn ticks(&self) -> u64 {
        self.sim.ticks()
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Whether cards are on offer to a player.
    pub fn awaits_pick(&self) -> bool {
        self.sim.has_offer() && !self.has_pilot()
    }

    /// Whether the last tick held anything back, for want of room.
    pub fn reached_limit(&self) -> bool {
        self.events()
            .iter()
            .any(|event| event.kind == EventKind::LimitReached)
    }

    /// Whether the run has ended, or has been played for `tick_limit`.
    pub fn is_over(&self, tick_limit: Option<u64>) -> bool {
        self.sim.outcome().is_some() || tick_limit.is_some_and(|limit| self.ticks() >= limit)
    }

    /// For the benchmark that looks for leaks.
    #[cfg(not(target_family = "wasm"))]
    pub fn entity_count(&self) -> usize {
        self.sim.entity_count()
    }
}
