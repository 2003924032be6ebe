//! The result line that `autoplay` and `play --seconds` print.

use serde::Serialize;

use super::Run;
use crate::rules::{
    content::{craft::Craft, mode::Mode, upgrade::Upgrade},
    sim::{Outcome, Snapshot, TICKS_PER_SECOND},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub mode: Mode,
    pub seed: u64,
    pub ticks: u64,
    pub seconds: f64,
    pub outcome: &'static str,
    pub score: u64,
    pub stage: u32,
    pub first_hit_seconds: Option<f64>,
    pub feints: u32,
    pub state_hash: String,
    pub ship: Craft,
    pub upgrades: Vec<Upgrade>,
    pub waves: Vec<String>,
}

impl Run {
    pub fn summary(&mut self) -> Summary {
        let state_hash = format!("{:016x}", self.sim.state_hash());
        let Snapshot { tick, status, .. } = self.snapshot();
        let tally = status.tally;
        Summary {
            mode: self.setup.mode,
            seed: self.setup.seed,
            ticks: tick,
            seconds: tick as f64 / f64::from(TICKS_PER_SECOND),
            outcome: match status.outcome {
                Some(Outcome::Dead(_)) => "dead",
                Some(Outcome::Won) => "won",
                None => "timeout",
            },
            score: tally.score,
            stage: status.number,
            first_hit_seconds: tally
                .first_hit_seconds
                .map(|seconds| (seconds * 1e3).round() / 1e3),
            feints: tally.feints,
            state_hash,
            ship: self.setup.craft,
            upgrades: status.upgrades,
            waves: self.waves.clone(),
        }
    }
}

impl Summary {
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a summary is plain data")
    }
}
