//! Plays a replay a tick at a time, and holds it to what it claims.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Replay, error::VerifyError};
use crate::{
    content::reader::Named,
    run::{CHECK_EVERY, Summary, Waves},
    sim::{RunResult, SavedState, Sim, SimEvent, Snapshot},
};

/// The most that a replay's ticks may cost in all. It caps the time that a check takes, and is the
/// same on every machine.
pub(super) const MAX_WORK: u64 = 1_000_000_000;
/// A tick that costs more than this takes longer than a frame.
const HEAVY_TICK: u64 = 200_000;

/// A [`Playback`] at one tick, in little memory.
pub(super) struct Checkpoint {
    state: SavedState,
    waves: Waves,
    work: u64,
    verdict: Option<Result<(), VerifyError>>,
}

/// A [`Playback`] at one tick, as a bookmark holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlayback {
    sim: Vec<u8>,
    commands: usize,
    waves: Waves,
    work: u64,
    is_finished: bool,
}

pub struct Playback {
    replay: Arc<Replay>,
    pub(super) sim: Sim,
    waves: Waves,
    pub(super) work: u64,
    last_cost: u64,
    /// Once there is one, nothing more is played.
    verdict: Option<Result<(), VerifyError>>,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let mut playback = Self {
            sim: Sim::new(&replay.setup),
            replay,
            waves: Waves::default(),
            work: 0,
            last_cost: 0,
            verdict: None,
        };
        playback.verdict = playback.judge();
        playback
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            state: self.sim.save(),
            waves: self.waves.clone(),
            work: self.work,
            verdict: self.verdict.clone(),
        }
    }

    pub(super) fn go_to(&mut self, checkpoint: &Checkpoint) {
        self.sim.restore(&checkpoint.state);
        self.waves = checkpoint.waves.clone();
        (self.work, self.verdict) = (checkpoint.work, checkpoint.verdict.clone());
    }

    pub(super) fn stored(&self) -> StoredPlayback {
        let commands = &self.replay.inputs.commands;
        StoredPlayback {
            sim: self.sim.to_bytes(),
            commands: commands.partition_point(|&(at, _)| at <= self.ticks()),
            waves: self.waves.clone(),
            work: self.work,
            is_finished: self.verdict.is_some(),
        }
    }

    /// One that had failed is never stored.
    pub(super) fn from_stored(replay: Arc<Replay>, stored: StoredPlayback) -> Option<Self> {
        let params = replay.inputs.params_after(stored.commands);
        Some(Self {
            sim: Sim::from_bytes(&replay.setup, params, &stored.sim)?,
            replay,
            waves: stored.waves,
            work: stored.work,
            last_cost: 0,
            verdict: stored.is_finished.then_some(Ok(())),
        })
    }

    /// Plays one tick, and says whether there was one to play.
    pub fn step(&mut self) -> bool {
        if self.verdict.is_some() {
            return false;
        }
        self.sim
            .tick(self.replay.inputs.intents_after(self.ticks()));
        self.waves.follow(&mut self.sim);
        self.last_cost = self.sim.cost_of_tick() as u64;
        self.work += self.last_cost;
        self.verdict = self.judge();
        true
    }

    /// Plays what is left.
    pub fn verify(mut self) -> Result<Summary, VerifyError> {
        while self.step() {}
        let summary = self.summary();
        self.verdict.transpose().map(|_| summary)
    }

    /// Checks the tick just played, and carries out the commands that followed it.
    fn judge(&mut self) -> Option<Result<(), VerifyError>> {
        let (now, replay) = (self.ticks(), &*self.replay);
        let parted = VerifyError::parted_by(now);
        if now > 0
            && now.is_multiple_of(CHECK_EVERY)
            && replay.checks[(now / CHECK_EVERY) as usize - 1] != self.sim.result().digest as u16
        {
            return Some(Err(parted));
        }
        for command in replay.inputs.commands_after(now) {
            self.sim.apply(command);
        }
        if now == replay.claim.ticks {
            let actual = self.sim.result();
            return Some(match actual.digest == replay.claim.digest {
                true => compare(replay.claim, actual),
                false => Err(parted),
            });
        }
        if self.sim.outcome().is_some() {
            return Some(Err(VerifyError::Overruns { at: now }));
        }
        (self.work > MAX_WORK).then_some(Err(VerifyError::TooCrowded { at: now }))
    }

    /// Whether the last tick that it played was too slow to play unasked.
    pub fn is_heavy(&self) -> bool {
        self.last_cost > HEAVY_TICK
    }

    pub fn verdict(&self) -> Option<&Result<(), VerifyError>> {
        self.verdict.as_ref()
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn ticks(&self) -> u64 {
        self.sim.ticks()
    }

    pub fn score(&self) -> u64 {
        self.sim.score()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SimEvent] {
        self.sim.events()
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.sim.snapshot()
    }

    pub fn summary(&mut self) -> Summary {
        Summary::new(&self.replay.setup, &mut self.sim, &self.waves)
    }
}

fn compare(claim: RunResult, actual: RunResult) -> Result<(), VerifyError> {
    let in_words = |result: RunResult| {
        [
            ("a score of", result.score.to_string()),
            ("the outcome", result.ending.name().to_owned()),
            ("stage", result.stage.to_string()),
            ("a feint count of", result.feints.to_string()),
        ]
    };
    let mut pairs = in_words(claim).into_iter().zip(in_words(actual));
    match pairs.find(|(claimed, actual)| claimed != actual) {
        Some(((what, claimed), (_, actual))) => Err(VerifyError::Claims {
            what,
            claimed,
            actual,
        }),
        None => Ok(()),
    }
}
