//! The run in progress, and why it is being played.

use std::sync::Arc;

use bevy::prelude::*;

use super::{SceneCut, Shown, pace::Pace};
use crate::{
    app::Tuning,
    config::{Config, Difficulty},
    input::Controls,
    pilot::PilotKind,
    platform,
    run::{Run, RunOptions},
    screens::Screen,
    sim::{Mode, Outcome, Setup},
    stage,
};

/// What the expert shows off behind the title, as a mode and a stage.
const SHOWREEL: [(Mode, u32); 4] = [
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
}

/// Asks for a new run in place of the current one.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Begin {
    pub options: RunOptions,
    pub purpose: Purpose,
}

impl Begin {
    pub fn attract(round: usize) -> Self {
        let (mode, stage) = SHOWREEL[round % SHOWREEL.len()];
        Self {
            options: RunOptions {
                mode: Some(mode),
                stage: Some(stage),
                pilot: Some(PilotKind::Expert),
                ..default()
            },
            purpose: Purpose::Attract { round },
        }
    }

    pub fn play(options: RunOptions) -> Self {
        Self {
            options,
            purpose: Purpose::Play { stage_file: false },
        }
    }

    pub fn stage_file() -> Self {
        Self {
            options: default(),
            purpose: Purpose::Play { stage_file: true },
        }
    }

    pub fn lesson(then: Option<RunOptions>) -> Self {
        Self {
            options: RunOptions {
                mode: Some(Mode::BulletHell),
                difficulty: Some(Difficulty::Easy),
                ..default()
            },
            purpose: Purpose::Lesson { then },
        }
    }
}

#[derive(Resource)]
pub struct Session {
    pub run: Run,
    pub options: RunOptions,
    pub purpose: Purpose,
    pub difficulty: Difficulty,
    /// Whether its rules or stage have ever differed from the preset's.
    pub altered: bool,
    /// Tells its score from any other run's.
    pub id: u64,
    /// Whether it was won, and has gone on into the endless waves.
    played_on: bool,
    pub(super) pace: Pace,
    /// Seconds since the run ended.
    pub(super) aftermath: f32,
}

impl Session {
    pub(super) fn new(Begin { options, purpose }: Begin, tuning: &Tuning) -> Self {
        let (config, custom_stage) = match purpose {
            Purpose::Attract { .. } => (Config::default(), None),
            Purpose::Lesson { .. } => (Config::default(), Some(stage::lesson())),
            Purpose::Play { stage_file } => (
                tuning.config(),
                tuning.stage().filter(|_| stage_file).cloned(),
            ),
        };
        let difficulty = options.difficulty(&config);
        let setup = Setup {
            lesson: matches!(purpose, Purpose::Lesson { .. }),
            ..options.setup(&config, custom_stage, platform::fresh_seed())
        };
        Self {
            altered: setup.rules != difficulty.rules() || setup.custom_stage.is_some(),
            id: setup.seed.rotate_left(20) ^ platform::fresh_seed(),
            run: Run::new(setup, options.pilot),
            options,
            purpose,
            difficulty,
            played_on: false,
            pace: default(),
            aftermath: 0.0,
        }
    }

    pub fn is_attract(&self) -> bool {
        matches!(self.purpose, Purpose::Attract { .. })
    }

    pub fn has_won(&self) -> bool {
        self.played_on || matches!(self.run.sim.outcome(), Some(Outcome::Won))
    }

    pub fn play_on(&mut self) {
        self.played_on = true;
        self.run.sim.play_on();
    }

    pub fn again(&self) -> Begin {
        Begin {
            options: self.options.clone(),
            purpose: self.purpose.clone(),
        }
    }

    pub fn after_lesson(&self) -> Begin {
        match &self.purpose {
            Purpose::Lesson {
                then: Some(options),
            } => Begin::play(options.clone()),
            _ => Begin::attract(0),
        }
    }
}

pub fn begin_runs(
    tuning: Res<Tuning>,
    mut requests: MessageReader<Begin>,
    mut session: ResMut<Session>,
    mut shown: ResMut<Shown>,
    mut controls: ResMut<Controls>,
    mut next: ResMut<NextState<Screen>>,
    mut cuts: MessageWriter<SceneCut>,
) {
    let Some(begin) = requests.read().last() else {
        return;
    };
    let was_attract = session.is_attract();
    *session = Session::new(begin.clone(), &tuning);
    *shown = Shown::still(session.run.sim.snapshot());
    *controls = default();
    cuts.write(SceneCut);
    match session.is_attract() {
        false => next.set(Screen::Playing),
        true if was_attract => {}
        true => next.set(Screen::Title),
    }
}

/// A saved config applies to the run at once. A saved stage starts again from the top.
pub fn follow_tuning(
    tuning: Res<Tuning>,
    mut session: ResMut<Session>,
    mut begin: MessageWriter<Begin>,
    mut known_stage: Local<Option<Arc<stage::Stage>>>,
) {
    let before = std::mem::replace(&mut *known_stage, tuning.stage().cloned());
    let new_stage = tuning
        .stage()
        .is_some_and(|now| before.is_none_or(|before| !Arc::ptr_eq(&before, now)));
    if new_stage && !tuning.is_added() {
        let playing_it = session.purpose == Purpose::Play { stage_file: true };
        begin.write(if playing_it {
            session.again()
        } else {
            Begin::stage_file()
        });
    }

    if matches!(session.purpose, Purpose::Play { .. }) && session.run.sim.outcome().is_none() {
        let config = tuning.config();
        session.difficulty = session.options.difficulty(&config);
        let rules = config.rules(session.difficulty);
        if rules != *session.run.sim.rules() {
            session.altered = true;
            session.run.sim.set_rules(rules);
        }
    }
}
