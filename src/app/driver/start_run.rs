//! A request for a run, and why it is to be played.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{
    content::{config::Difficulty, mode::Mode, stage::Stage},
    pilot::PilotKind,
    replay::Replay,
    run::RunOptions,
    sim::{PlayerId, Setup},
};

/// What the expert plays behind the title, as a mode and a stage.
const ATTRACT_STARTS: [(Mode, u32); 4] = [
    (Mode::Duel, 7),
    (Mode::BulletHell, 1),
    (Mode::Duel, 12),
    (Mode::BulletHell, 3),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// A pilot plays behind the menus.
    Attract {
        round: usize,
    },
    /// `then` is the run that the player was on the way to.
    Lesson {
        then: Option<RunOptions>,
    },
    Play {
        stage_file: bool,
    },
    /// The same game as a replay's, with its score running beside the player's.
    Race(Rival),
    /// A game that has been agreed with a friend elsewhere.
    Online(OnlineSeat),
}

#[derive(Clone, Debug)]
pub struct OnlineSeat {
    pub setup: Arc<Setup>,
    pub me: PlayerId,
    /// Their name, or nothing.
    pub friend: String,
}

impl PartialEq for OnlineSeat {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.setup, &other.setup)
    }
}

#[derive(Clone, Debug)]
pub struct Rival(pub Arc<Replay>);

impl PartialEq for Rival {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug)]
pub struct SharedStage(pub Arc<Stage>);

impl PartialEq for SharedStage {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Asks for a new run in place of the current one.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct StartRun {
    pub options: RunOptions,
    pub purpose: Purpose,
    /// From a link or the workshop. It is played in place of the stage file.
    pub stage: Option<SharedStage>,
    /// Whether the page's address or a friend asked for it.
    pub is_from_address: bool,
}

impl StartRun {
    pub fn attract(round: usize) -> Self {
        let (mode, stage) = ATTRACT_STARTS[round % ATTRACT_STARTS.len()];
        Self {
            options: RunOptions {
                mode: Some(mode),
                stage: Some(stage),
                pilot: Some(PilotKind::Expert),
                ..default()
            },
            purpose: Purpose::Attract { round },
            stage: None,
            is_from_address: false,
        }
    }

    /// The expert shows what a menu is offering.
    pub fn preview(options: RunOptions) -> Self {
        Self {
            options: RunOptions {
                pilot: Some(PilotKind::Expert),
                ..options
            },
            purpose: Purpose::Attract { round: 0 },
            stage: None,
            is_from_address: false,
        }
    }

    pub fn play(options: RunOptions) -> Self {
        Self {
            options,
            purpose: Purpose::Play { stage_file: false },
            stage: None,
            is_from_address: false,
        }
    }

    pub fn race(replay: Arc<Replay>) -> Self {
        Self {
            options: default(),
            purpose: Purpose::Race(Rival(replay)),
            stage: None,
            is_from_address: false,
        }
    }

    pub fn stage_file(options: RunOptions) -> Self {
        Self {
            options,
            purpose: Purpose::Play { stage_file: true },
            stage: None,
            is_from_address: false,
        }
    }

    pub fn of_stage(stage: Arc<Stage>, options: RunOptions) -> Self {
        Self {
            stage: Some(SharedStage(stage)),
            ..Self::stage_file(options)
        }
    }

    pub fn lesson(mode: Mode, then: Option<RunOptions>) -> Self {
        Self {
            options: RunOptions {
                mode: Some(mode),
                difficulty: Some(Difficulty::Easy),
                ..default()
            },
            purpose: Purpose::Lesson { then },
            stage: None,
            is_from_address: false,
        }
    }
}
