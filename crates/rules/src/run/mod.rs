//! One run of the game: the sim, the history of what it showed, and any pilots.
//!
//! The layers above reach the sim only through a [`Run`]. Intents and commands go in and are recorded,
//! and events and snapshots come out. The workshop has a [`Rehearsal`] in its place.

pub(crate) mod checkpoints;
mod coach;
mod encounters;
mod feats;
pub mod figures;
pub mod matches;
mod options;
mod profile;
mod recording;
mod rehearsal;
mod stored;
mod summary;
pub mod trace;
mod tutor;

pub use coach::Coach;
pub use encounters::{Encounters, Record};
pub use feats::Feats;
pub use options::{RunOptions, SecondPlayer};
pub use profile::Profile;
pub use recording::{CHECK_EVERY, Inputs, Recording};
pub use rehearsal::{PathPoint, Rehearsal, Script};
pub use summary::{Summary, Waves};
pub use tutor::{Demonstration, Tutor};

use super::{
    content::config::Params,
    pilot::{Pilot, PilotKind},
    sim::{
        EventKind, Handling, History, Intent, Move, PlayerId, Pose, Setup, Sim, SimCommand,
        SimEvent, Snapshot,
    },
};

pub struct Run {
    setup: Setup,
    pub(super) sim: Sim,
    history: History,
    recording: Recording,
    waves: Waves,
    /// One for each player, or `None` for a person.
    pilots: Vec<Option<(PilotKind, Box<dyn Pilot>)>>,
}

impl Run {
    /// `pilot` flies every ship. With none, people do.
    pub fn new(setup: Setup, pilot: Option<PilotKind>) -> Self {
        let pilots = vec![pilot; setup.players.len()];
        Self::with_pilots(setup, &pilots)
    }

    /// Each player's pilot, in order.
    pub fn with_pilots(setup: Setup, pilots: &[Option<PilotKind>]) -> Self {
        Self::of(Sim::new(&setup), setup, pilots)
    }

    fn of(mut sim: Sim, setup: Setup, pilots: &[Option<PilotKind>]) -> Self {
        let mut history = History::default();
        history.push(sim.snapshot());
        let mut run = Self {
            pilots: Vec::new(),
            recording: Recording::new(setup.players.len()),
            setup,
            sim,
            history,
            waves: Waves::default(),
        };
        run.set_pilots(pilots);
        run
    }

    /// From the next tick on. A lesson's rival is always a bot.
    pub fn set_pilots(&mut self, pilots: &[Option<PilotKind>]) {
        let create = |player: PlayerId| {
            let kind = match self.setup.lesson && player != PlayerId::FIRST {
                true => PilotKind::Expert,
                false => (*pilots.get(player.index())?)?,
            };
            Some((kind, kind.create(player, &self.setup)))
        };
        self.pilots = self.setup.player_ids().map(create).collect();
    }

    /// Plays one tick, with each player's intent in order. A ship's pilot, if it has one, overrules that.
    pub fn tick(&mut self, people: impl AsRef<[Intent]>) {
        let intents =
            Vec::from_iter(
                self.pilots
                    .iter_mut()
                    .enumerate()
                    .map(|(index, pilot)| match pilot {
                        Some((_, pilot)) => {
                            pilot.fly(self.sim.ticks(), &self.history, self.sim.params())
                        }
                        None => people.as_ref().get(index).copied().unwrap_or_default(),
                    }),
            );
        self.sim.tick(&intents);
        self.recording.note_tick(&intents, &self.sim);
        self.waves.follow(&mut self.sim);
        if History::is_due(self.sim.ticks()) || self.sim.outcome().is_some() {
            self.history.push(self.sim.snapshot());
        }
    }

    pub fn command(&mut self, command: SimCommand) {
        self.sim.apply(&command);
        self.recording
            .inputs
            .commands
            .push((self.sim.ticks(), command));
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SimEvent] {
        self.sim.events()
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.sim.snapshot()
    }

    pub fn ship_of(&self, player: PlayerId) -> (Pose, Handling) {
        self.sim.ship_of(player)
    }

    /// To read, or to copy. Only the run may change it.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn summary(&mut self) -> Summary {
        Summary::new(&self.setup, &mut self.sim, &self.waves)
    }

    /// The config in force: the setup's, or the last one commanded.
    pub fn params(&self) -> &Params {
        self.sim.params()
    }

    pub fn ticks(&self) -> u64 {
        self.sim.ticks()
    }

    /// Each player's, or `None` for a person.
    pub fn pilots(&self) -> Vec<Option<PilotKind>> {
        Vec::from_iter((self.pilots.iter()).map(|pilot| pilot.as_ref().map(|&(kind, _)| kind)))
    }

    /// Whether a bot flies the first ship, so that the run is no one's own.
    pub fn has_pilot(&self) -> bool {
        self.pilots[0].is_some()
    }

    /// What a player is guessing, while their keys are for that. It is a secret from the rival.
    pub fn guess_of(&self, player: PlayerId) -> Option<Move> {
        self.sim.guess_of(player)
    }

    /// The first person who has cards on offer.
    pub fn chooser(&self) -> Option<PlayerId> {
        (self.setup.player_ids())
            .find(|&player| self.pilots[player.index()].is_none() && self.sim.has_offer(player))
    }

    /// Whether the last tick held anything back, for want of room.
    pub fn reached_limit(&self) -> bool {
        self.events()
            .iter()
            .any(|event| event.kind == EventKind::LimitReached)
    }

    /// See [`Sim::cost_of_tick`].
    pub fn cost_of_tick(&mut self) -> usize {
        self.sim.cost_of_tick()
    }

    /// Whether the run has ended, or has been played for `tick_limit`.
    pub fn is_over(&self, tick_limit: Option<u64>) -> bool {
        self.sim.outcome().is_some() || tick_limit.is_some_and(|limit| self.ticks() >= limit)
    }

    /// For the benchmark that looks for leaks.
    pub fn entity_count(&self) -> usize {
        self.sim.entity_count()
    }
}
