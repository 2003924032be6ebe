//! The run in progress, and why it is being played.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::pace::Pace;
use crate::{
    app::{
        core::{FlownBy, SceneCut, Screen, Shown},
        input::Controls,
        platform,
        storage::{League, Tuning},
    },
    rules::{
        content::{
            config::{Config, Difficulty},
            mode::Mode,
            stage::Stage,
        },
        pilot::PilotKind,
        run::{Demonstration, Run, RunOptions, Tutor},
        sim::{Outcome, Setup, SimCommand, Snapshot},
    },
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
}

/// Asks for a new run in place of the current one.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct StartRun {
    pub options: RunOptions,
    pub purpose: Purpose,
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
        }
    }

    pub fn play(options: RunOptions) -> Self {
        Self {
            options,
            purpose: Purpose::Play { stage_file: false },
        }
    }

    pub fn stage_file(phase: Option<u32>) -> Self {
        Self {
            options: RunOptions { phase, ..default() },
            purpose: Purpose::Play { stage_file: true },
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
        }
    }
}

#[derive(Resource)]
pub struct ActiveRun {
    pub(super) run: Run,
    /// The run as it stands, which the review does not rewind.
    latest: Arc<Snapshot>,
    pub options: RunOptions,
    pub purpose: Purpose,
    pub difficulty: Difficulty,
    /// Whether it began with other rules or stages than the preset's.
    began_altered: bool,
    /// The lowest game speed that it has been played at, if that is under 100%.
    pub slowed_to: Option<u8>,
    /// Tells its score from any other run's.
    pub id: u64,
    pub(super) pace: Pace,
    /// In a lesson, with what there is to draw of it as the run stands.
    pub(super) tutor: Option<Tutor>,
    demonstration: Option<Demonstration>,
    /// Whether anyone has steered in it.
    pub(super) is_attended: bool,
    /// Seconds since the run ended.
    pub(super) seconds_since_end: f32,
    /// The real time that its ticks have taken.
    pub spent: Duration,
}

impl ActiveRun {
    pub(super) fn new(StartRun { options, purpose }: StartRun, tuning: &Tuning) -> Self {
        let (config, custom_stage) = match purpose {
            Purpose::Attract { .. } | Purpose::Lesson { .. } => (Config::default(), None),
            Purpose::Play { stage_file } => (
                tuning.config(),
                tuning.stage().filter(|_| stage_file).cloned(),
            ),
        };
        let difficulty = options.difficulty(&config);
        let mut setup = options.setup(&config, custom_stage, platform::fresh_seed());
        if matches!(purpose, Purpose::Lesson { .. }) {
            setup = Setup::lesson(setup.mode, setup.seed);
        }
        let tutor = setup.lesson.then(Tutor::default);
        let began_altered = setup.rules != difficulty.rules() || setup.custom_stage.is_some();
        let id = setup.seed.rotate_left(20) ^ platform::fresh_seed();
        let mut run = Run::new(setup, options.pilot);
        Self {
            latest: Arc::new(run.snapshot()),
            run,
            began_altered,
            slowed_to: None,
            id,
            options,
            purpose,
            difficulty,
            pace: default(),
            tutor,
            demonstration: None,
            is_attended: false,
            seconds_since_end: 0.0,
            spent: Duration::ZERO,
        }
    }

    pub fn is_attract(&self) -> bool {
        matches!(self.purpose, Purpose::Attract { .. })
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn latest(&self) -> &Snapshot {
        &self.latest
    }

    pub fn command(&mut self, command: SimCommand) {
        self.run.command(command);
        self.refresh();
    }

    pub(super) fn refresh(&mut self) {
        self.latest = Arc::new(self.run.snapshot());
        self.demonstration = self.tutor.as_mut().and_then(Tutor::demonstration);
    }

    /// The latest snapshot, with no time passing.
    pub(super) fn still(&self) -> Shown {
        let flown_by = match self.run.has_pilot() {
            _ if self.is_attract() => FlownBy::Attract,
            true => FlownBy::Pilot,
            false => FlownBy::Player,
        };
        Shown {
            snapshot: self.latest.clone(),
            offset: 0.0,
            dt: 0.0,
            flown_by,
            tutor: self.demonstration.clone(),
        }
    }

    pub fn has_won(&self) -> bool {
        let played_on = self
            .run
            .commands()
            .any(|(_, command)| *command == SimCommand::PlayOn);
        played_on || matches!(self.latest.status.outcome, Some(Outcome::Won))
    }

    pub fn league(&self) -> League {
        let retuned = self
            .run
            .commands()
            .any(|(_, command)| matches!(command, SimCommand::SetRules(_)));
        let setup = self.run.setup();
        match (
            self.began_altered || retuned || self.slowed_to.is_some(),
            setup.stage,
            setup.phase,
        ) {
            (true, ..) => League::Custom,
            (false, 1, None) => League::Preset,
            _ => League::Practice,
        }
    }

    pub fn again(&self) -> StartRun {
        StartRun {
            options: self.options.clone(),
            purpose: self.purpose.clone(),
        }
    }

    pub fn after_lesson(&self) -> StartRun {
        match &self.purpose {
            Purpose::Lesson {
                then: Some(options),
            } => StartRun::play(options.clone()),
            _ => StartRun::attract(0),
        }
    }
}

pub fn start_requested_run(
    tuning: Res<Tuning>,
    mut requests: MessageReader<StartRun>,
    mut active: ResMut<ActiveRun>,
    mut shown: ResMut<Shown>,
    mut controls: ResMut<Controls>,
    mut next: ResMut<NextState<Screen>>,
    mut cuts: MessageWriter<SceneCut>,
) {
    let Some(begin) = requests.read().last() else {
        return;
    };
    let was_attract = active.is_attract();
    *active = ActiveRun::new(begin.clone(), &tuning);
    *shown = active.still();
    *controls = default();
    cuts.write(SceneCut);
    match active.is_attract() {
        false => next.set(Screen::Playing),
        true if was_attract => {}
        true => next.set(Screen::Title),
    }
}

/// A saved config applies to the run at once. A saved stage starts again from the top.
pub fn follow_tuning(
    tuning: Res<Tuning>,
    mut active: ResMut<ActiveRun>,
    mut begin: MessageWriter<StartRun>,
    mut known_stage: Local<Option<Arc<Stage>>>,
) {
    let before = std::mem::replace(&mut *known_stage, tuning.stage().cloned());
    let new_stage = tuning
        .stage()
        .is_some_and(|now| before.is_none_or(|before| !Arc::ptr_eq(&before, now)));
    if new_stage && !tuning.is_added() {
        let playing_it = active.purpose == Purpose::Play { stage_file: true };
        begin.write(if playing_it {
            active.again()
        } else {
            StartRun::stage_file(None)
        });
    }

    if matches!(active.purpose, Purpose::Play { .. }) && active.latest.status.outcome.is_none() {
        let config = tuning.config();
        active.difficulty = active.options.difficulty(&config);
        let rules = config.rules(active.difficulty);
        if rules != *active.run.rules() {
            active.command(SimCommand::SetRules(rules.into()));
        }
    }
}
