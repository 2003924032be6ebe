//! A run that can be played again: its setup, its inputs, and the result that it claims.
//!
//! `format` turns one into bytes, and `link` turns those into text. A [`Playback`] plays one and
//! checks it, a [`Timeline`] seeks in it, and `resume` goes on from its end. A [`StageLink`] travels the same way.
//! `docs/replays.md` is the manual for the format.

mod error;
mod format;
mod link;
mod playback;
mod resume;
mod stage_link;
mod timeline;

pub use self::{
    error::{LinkError, VerifyError, clock},
    link::{is_link, is_replay_file},
    playback::Playback,
    resume::bookmark,
    stage_link::StageLink,
    timeline::{Landmark, Timeline},
};
use super::{
    content::config::Tuned,
    pilot::PilotKind,
    run::{CHECK_EVERY, Inputs, Run},
    sim::{RunResult, Setup, Sim, TICKS_PER_SECOND},
};

/// Two hours.
const MAX_TICKS: u64 = 2 * 3600 * TICKS_PER_SECOND as u64;
const MAX_COMMANDS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Replay {
    pub setup: Setup,
    pub inputs: Inputs,
    /// How it says that the run ended.
    pub claim: RunResult,
    /// The low bits of the digest at each [`CHECK_EVERY`] ticks.
    checks: Vec<u16>,
    /// These two are what its recorder said. Nothing can check them. A person has no pilot.
    pub pilots: Vec<Option<PilotKind>>,
    pub slowed_to: Option<u8>,
}

impl Replay {
    /// The run so far. One that is past the limits is cut at its last check within them.
    pub fn of(run: &Run) -> Self {
        let (mut inputs, results) = (run.recording().inputs.clone(), &run.recording().results);
        let too_many = inputs.commands.get(MAX_COMMANDS).map(|&(tick, _)| tick);
        let limit = too_many.unwrap_or(MAX_TICKS).min(MAX_TICKS);
        let mut claim = run.sim.result();
        if too_many.is_some() || claim.ticks > limit {
            let last_check = results.iter().rfind(|result| result.ticks <= limit);
            claim = last_check.map_or_else(|| Sim::new(run.setup()).result(), |&it| it);
            for changes in &mut inputs.intents {
                changes.retain(|&(tick, _)| tick < claim.ticks);
            }
            inputs.commands.retain(|&(tick, _)| tick < claim.ticks);
        }
        let checks = &results[..(claim.ticks / CHECK_EVERY) as usize];
        let mut setup = run.setup().clone();
        // A run whose stage file has lost the phase that it was to start at began at the top.
        if setup.check_start().is_err() {
            (setup.stage, setup.phase) = (1, None);
        }
        Self {
            setup,
            inputs,
            claim,
            checks: checks.iter().map(|check| check.digest as u16).collect(),
            pilots: run.pilots(),
            slowed_to: None,
        }
    }

    /// Whether any of it was played with a changed config.
    pub fn is_tuned(&self) -> bool {
        self.inputs.tuning(&self.setup) != Tuned::Not
    }

    /// `#replay=…`, which is also all that a replay's file holds.
    pub fn to_link(&self) -> Result<String, LinkError> {
        if self.setup.players.len() > 2 {
            return Err(LinkError::TooLarge("two players"));
        }
        let (format, parts) = format::write(self);
        link::write(&link::REPLAY, format, self.setup.version, &parts)
    }

    /// Reads the link in `text`, whatever address or words are round it.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        Self::from_link_within(text, link::USUAL_LIMIT)
    }

    pub fn from_link_within(text: &str, limit: link::UnpackedLimit) -> Result<Self, LinkError> {
        let (format, version, bytes) = link::read(&link::REPLAY, text, limit)?;
        format::read(format, version, &bytes).map_err(LinkError::invalid)
    }
}

#[cfg(test)]
mod tests;
