//! Goes on with a run that was put down: from its bookmark if that is good, and else by playing its
//! replay again, a little in each frame.

use std::{num::NonZero, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    active_run::{ActiveRun, start_requested_run},
    start_run::{OnlineSeat, Purpose, Rival, SharedStage, StartRun},
};
use crate::{
    app::{
        core::{Frame, Notices, SceneCut, Screen, Shown, in_spare_time},
        input::PlayerControls,
        platform::Store,
        storage::{
            SaveStore,
            waiting::{self, Origin, ResumeError, WaitingList, WaitingRun},
        },
    },
    rules::{
        replay::{LinkError, Playback, Replay, VerifyError},
        run::{Run, RunOptions, SecondPlayer},
        sim::PlayerId,
    },
};

/// The player is waiting for it, so it takes more of each frame than drawing does.
const SHARE_OF_A_FRAME: f32 = 4.0;

/// How the game exits if a script's run cannot go on, once it has said why.
pub const RESUME_FAILED: AppExit = AppExit::Error(NonZero::new(3).unwrap());

pub fn plugin(app: &mut App) {
    app.add_message::<ContinueRun>()
        .init_resource::<WaitingRuns>()
        .add_systems(OnEnter(Screen::Title), list_waiting_runs)
        .add_systems(OnEnter(Screen::Waiting), list_waiting_runs)
        .add_systems(OnExit(Screen::Resuming), |mut commands: Commands| {
            commands.remove_resource::<Resumption>()
        })
        .add_systems(
            Update,
            (begin, catch_up.run_if(in_state(Screen::Resuming)))
                .chain()
                .in_set(Frame::Drive)
                .after(start_requested_run)
                .before(super::advance),
        );
}

/// Asks for a waiting run, by its id, in place of the pilot's behind the menus.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct ContinueRun {
    pub id: u64,
    /// With this it starts by itself, and ends when the whole run is so long.
    pub seconds: Option<f64>,
}

#[derive(Resource, Default)]
pub struct WaitingRuns(pub WaitingList);

fn list_waiting_runs(saves: Res<SaveStore>, mut runs: ResMut<WaitingRuns>) {
    runs.0 = waiting::list(saves.store());
}

/// A run on its way to where it was put down.
#[derive(Resource)]
pub struct Resumption {
    request: ContinueRun,
    waiting: WaitingRun,
    replay: Replay,
    rival: Option<Arc<Replay>>,
    active: ActiveRun,
    is_from_bookmark: bool,
}

impl Resumption {
    pub fn open(request: ContinueRun, store: &dyn Store) -> Result<Self, ResumeError> {
        let waiting = waiting::read(store, request.id)?;
        let replay = read_link("its replay", &waiting.link)?;
        if replay.claim.ticks < waiting.ticks {
            let cause = "it is past a replay's limit of two hours, or of 1,000 changes of config";
            return Err(ResumeError::Damaged(cause.to_owned()));
        }
        let rival = (waiting.rival.as_ref()).map(|link| read_link("its rival's replay", link));
        let rival = rival.transpose()?.map(Arc::new);
        let bookmark = waiting::read_bookmark(store, request.id);
        let active = restored(&waiting, &replay, rival.clone(), bookmark.as_deref());
        Ok(Self {
            is_from_bookmark: active.run.ticks() > 0,
            request,
            waiting,
            replay,
            rival,
            active,
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.active.run.ticks() as f32 / self.replay.claim.ticks.max(1) as f32
    }

    pub fn waiting(&self) -> &WaitingRun {
        &self.waiting
    }

    /// Plays one tick, or says that the run is where it was left.
    fn step(&mut self) -> Result<bool, VerifyError> {
        match self.replay.catch_up(&mut self.active.run) {
            Ok(false) => {
                let intents = self.replay.inputs.intents_after(self.active.run.ticks());
                self.active.tick(&intents);
                Ok(false)
            }
            Err(_) if std::mem::take(&mut self.is_from_bookmark) => {
                self.active = restored(&self.waiting, &self.replay, self.rival.clone(), None);
                Ok(false)
            }
            finished => finished,
        }
    }
}

fn read_link(name: &str, link: &str) -> Result<Replay, ResumeError> {
    Replay::from_link(link).map_err(|error| match error {
        LinkError::Newer(..) => ResumeError::Unavailable(format!("{name} {error}")),
        LinkError::CutOff => ResumeError::Damaged(format!("{name} is cut off")),
        _ => ResumeError::Damaged(format!("{name} {error}")),
    })
}

/// The run at its bookmark, or else at its start.
fn restored(
    waiting: &WaitingRun,
    replay: &Replay,
    rival: Option<Arc<Replay>>,
    bookmark: Option<&str>,
) -> ActiveRun {
    let setup = &replay.setup;
    let start = StartRun {
        options: RunOptions {
            daily: setup.daily.map(|daily| daily.date),
            mode: Some(setup.mode),
            difficulty: Some(waiting.run.difficulty),
            challenge: setup.challenge.clone(),
            craft: Some(setup.craft()),
            second: replay.pilots.get(1).copied().map(SecondPlayer::of),
            second_craft: setup.players.get(1).map(|player| player.craft),
            seed: waiting.has_chosen_seed.then_some(setup.seed),
            stage: Some(setup.stage),
            phase: setup.phase,
            ..default()
        },
        purpose: match (rival.clone(), waiting.online_seat.clone()) {
            (Some(replay), _) => Purpose::Race(Rival(replay)),
            (_, Some((me, friend))) if setup.players.len() == 2 => Purpose::Online(OnlineSeat {
                setup: Arc::new(setup.clone()),
                me: me.min(PlayerId::SECOND),
                friend,
            }),
            _ => Purpose::Play {
                stage_file: setup.custom_stage.is_some(),
            },
        },
        stage: setup.custom_stage.clone().map(SharedStage),
        is_from_address: waiting.origin == Origin::Link,
    };
    let opened = bookmark.and_then(|text| replay.open_bookmark(rival.clone(), text));
    let (run, rival, (feats, profile)) = opened.unwrap_or_else(|| {
        (
            Run::new(setup.clone(), None),
            rival.map(Playback::new),
            default(),
        )
    });
    let mut active = ActiveRun::of(run, start, waiting.run.difficulty);
    (active.id, active.began_on, active.slowed_to) =
        (waiting.run.id, waiting.began_on, waiting.run.slowed_to);
    (active.rival, active.feats, active.profile) = (rival, feats, profile);
    (active.medals, active.is_put_down) = (waiting.medals.clone(), true);
    active.is_alone = true;
    active
}

#[derive(SystemParam)]
struct Failures<'w> {
    saves: Res<'w, SaveStore>,
    runs: ResMut<'w, WaitingRuns>,
    notices: ResMut<'w, Notices>,
    next: ResMut<'w, NextState<Screen>>,
    exit: MessageWriter<'w, AppExit>,
}

impl Failures<'_> {
    fn report(&mut self, request: ContinueRun, error: &ResumeError) {
        if request.seconds.is_some() {
            eprintln!("feint: that run cannot be continued: {error}");
            self.exit.write(RESUME_FAILED);
        }
        self.notices
            .reply(format!("That run cannot be continued: {error}."));
        if matches!(error, ResumeError::Damaged(_)) {
            // If it stays, it is only refused again. Its score and its replay have files of their own.
            _ = waiting::remove(self.saves.store(), request.id);
        }
        self.runs.0 = waiting::list(self.saves.store());
        self.next.set(Screen::Title);
    }
}

fn begin(mut commands: Commands, mut requests: MessageReader<ContinueRun>, mut failures: Failures) {
    let Some(&request) = requests.read().last() else {
        return;
    };
    match Resumption::open(request, failures.saves.store()) {
        Ok(resumption) => {
            commands.insert_resource(resumption);
            failures.next.set(Screen::Resuming);
        }
        Err(error) => failures.report(request, &error),
    }
}

fn catch_up(
    time: Res<Time<Real>>,
    mut resumption: ResMut<Resumption>,
    mut active: ResMut<ActiveRun>,
    mut shown: ResMut<Shown>,
    mut controls: ResMut<PlayerControls>,
    mut cuts: MessageWriter<SceneCut>,
    mut failures: Failures,
) {
    let mut stepped = Ok(false);
    in_spare_time(&time, SHARE_OF_A_FRAME, || {
        stepped = resumption.step();
        stepped == Ok(false)
    });
    let request = resumption.request;
    match stepped {
        Ok(false) => {}
        Ok(true) => {
            std::mem::swap(&mut *active, &mut resumption.active);
            (active.options.seconds, active.is_attended) = (request.seconds, false);
            // Until now its keys came from the replay.
            let pilots = active.options.pilots();
            active.run.set_pilots(&pilots);
            active.note_commands();
            // The codex had those when they were first flown.
            active.encounters.take_news();
            active.refresh();
            *shown = active.still();
            *controls = PlayerControls::new(active.run.setup().players.len());
            cuts.write(SceneCut);
            failures.next.set(match request.seconds {
                Some(_) => Screen::Playing,
                None => Screen::Paused,
            });
        }
        Err(error) => failures.report(
            request,
            &ResumeError::Damaged(format!("its replay {error}")),
        ),
    }
}
