//! The workshop: a stage or a config that is being edited, shown one wave or phase at a time.
//!
//! `ui/workshop` sets the fields of [`Workshop`]. Whenever they no longer match what is being shown,
//! `playhead` starts a new rehearsal.

mod draft;
mod playhead;

use std::sync::Arc;

use bevy::prelude::*;

pub use self::{
    draft::{Draft, Focus, Tools},
    playhead::Playhead,
};
use super::{
    active_run::{ActiveRun, start_requested_run},
    start_run::StartRun,
};
use crate::{
    app::{
        core::{FlownBy, Frame, Notices, SceneCut, Screen, Settings, Shown},
        input::PlayerControls,
        platform::SystemRequest,
        storage::Tuning,
    },
    rules::{
        content::{reader::Named, stage::Stage},
        replay::{Replay, StageLink},
        run::RunOptions,
        sim::{Intent, OwnShip, PlayerId, SimEvent, limits_in_words},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workshop>()
        .add_message::<WorkshopCommand>()
        .add_systems(OnEnter(Screen::Results), note_win)
        .add_systems(
            Update,
            (
                obey.in_set(Obey),
                (come_back, show.run_if(in_state(Screen::Workshop)))
                    .chain()
                    .after(start_requested_run),
            )
                .in_set(Frame::Drive),
        );
}

/// It may ask for a run, so it comes before the last one is put down.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Obey;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum WorkshopCommand {
    /// From any screen. Nothing happens if it is already being shown.
    Show,
    Close,
    /// The whole stage, as a run with a score.
    Play,
    CopyLink,
}

#[derive(Resource, Default)]
pub struct Workshop {
    /// While it is, it takes the title's place.
    pub is_open: bool,
    pub draft: Draft,
    pub tools: Tools,
    pub is_paused: bool,
    /// The best of the author's latest wins. It may be of an earlier text.
    pub win: Option<Arc<Replay>>,
    pub playhead: Option<Playhead>,
}

impl Workshop {
    /// With the author's win, if the stage is still the one that was won.
    pub fn link(&self) -> Option<StageLink> {
        let (stage, mode) = (self.draft.stage()?, self.tools.mode);
        let won = (self.win.clone()).and_then(|win| StageLink::with_run(win).ok());
        let won = won.filter(|won| won.mode == mode && won.stage.plays_like(stage));
        Some(won.unwrap_or_else(|| StageLink {
            stage: stage.clone(),
            mode,
            run: None,
        }))
    }

    /// Whether `active` is its author trying the stage.
    pub fn is_being_played(&self, active: &ActiveRun) -> bool {
        let flown = active.run.setup().custom_stage.as_ref();
        self.is_open && flown.is_some_and(|it| self.draft.has_been(it))
    }

    /// Opens it on `stage`, an edit of the one that `active` is playing, where that has got to.
    pub(super) fn take_over(&mut self, active: &ActiveRun, stage: Arc<Stage>) {
        let status = &active.latest().status;
        // The boss may not have arrived yet.
        let asked = (active.options.phase).map(|number| number as usize - 1);
        let phase = status.boss.as_ref().map(|boss| boss.phase).or(asked);
        self.draft = Draft::in_play(status, phase);
        self.draft.hand_to_run();
        self.draft.edit_stage(stage);
        self.tools.adopt(&active.options, active.run.setup());
        (self.is_open, self.is_paused, self.playhead) = (true, false, None);
    }
}

fn obey(
    screen: Res<State<Screen>>,
    mut commands: MessageReader<WorkshopCommand>,
    mut workshop: ResMut<Workshop>,
    mut active: ResMut<ActiveRun>,
    mut begin: MessageWriter<StartRun>,
    mut next: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<SystemRequest>,
    mut notices: ResMut<Notices>,
) {
    for command in commands.read() {
        match command {
            WorkshopCommand::Play | WorkshopCommand::CopyLink if workshop.draft.has_errors => {}
            WorkshopCommand::CopyLink => match workshop.link().as_ref().map(copy_request) {
                Some(Ok(request)) => _ = requests.write(request),
                Some(Err(report)) => notices.reply(report),
                None => {}
            },
            // A friend is waiting.
            _ if active.is_shared() || **screen == Screen::Lobby => {
                workshop.is_open &= *command != WorkshopCommand::Close;
            }
            WorkshopCommand::Show | WorkshopCommand::Close => {
                // A try of the stage is not worth a place under Continue.
                active.is_given_up |= workshop.is_being_played(&active);
                workshop.is_open = *command == WorkshopCommand::Show;
                begin.write_batch((!active.is_attract()).then(|| StartRun::attract(0)));
                next.set(Screen::Title);
            }
            WorkshopCommand::Play => {
                active.is_given_up |= workshop.is_being_played(&active);
                let options = RunOptions {
                    pilot: None,
                    ..workshop.tools.run_options()
                };
                let stage = workshop.draft.hand_to_run();
                begin.write_batch(stage.map(|stage| StartRun::of_stage(stage, options)));
            }
        }
    }
}

/// The error is whatever the player should be told.
fn copy_request(link: &StageLink) -> Result<SystemRequest, String> {
    let run = match link.run {
        Some(_) => "with your win as the score to beat",
        None => "with no score to beat until you win it",
    };
    let tail = link.to_link();
    let tail = tail.map_err(|error| format!("This stage's link {error}."))?;
    Ok(SystemRequest::copy_link(
        &tail,
        &format!(
            "Copied the stage's link, {run}. It plays as {}.",
            link.mode.name()
        ),
    ))
}

fn come_back(workshop: Res<Workshop>, mut next: ResMut<NextState<Screen>>) {
    if workshop.is_open && matches!(*next, NextState::Pending(Screen::Title)) {
        next.reset();
        (*next).set_if_neq(Screen::Workshop);
    }
}

fn note_win(active: Res<ActiveRun>, mut workshop: ResMut<Workshop>) {
    if !workshop.is_being_played(&active) {
        return;
    }
    let best = workshop.link().and_then(|link| link.run);
    let run = Arc::new(active.replay());
    let is_best = best.is_none_or(|best| run.claim.score > best.claim.score);
    if is_best && StageLink::with_run(run.clone()).is_ok() {
        workshop.win = Some(run);
    }
}

fn show(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    tuning: Res<Tuning>,
    windows: Query<&Window>,
    workshop: ResMut<Workshop>,
    mut controls: ResMut<PlayerControls>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    mut cuts: MessageWriter<SceneCut>,
    mut events: MessageWriter<SimEvent>,
) {
    let Workshop {
        draft,
        tools,
        is_paused,
        playhead,
        ..
    } = workshop.into_inner();
    if tuning.is_changed() || screen.is_changed() {
        draft.touch();
    }
    let playhead = playhead.get_or_insert_with(|| Playhead::new(draft, tools, &tuning));
    playhead.follow(draft, tools, &tuning, *is_paused);
    if playhead.is_seeking() {
        // The last picture stays until the next is ready.
        if !playhead.seek_in_spare_time(&time) {
            shown.dt = 0.0;
            return;
        }
        cuts.write(SceneCut);
    }

    // Autofire would otherwise shoot the enemies down while the author types.
    let is_here = windows.iter().all(|window| window.focused);
    let keys = |ship: OwnShip| match is_here {
        true => controls.of(PlayerId::FIRST).take_intent(&settings, ship),
        false => Intent::default(),
    };
    let speed = f32::from(settings.game_speed) / 100.0;
    let (dt, offset) = match *is_paused {
        true => (0.0, 0.0),
        false => playhead.advance(time.delta_secs(), speed, keys, &mut events),
    };
    if playhead.take_overflow() {
        notices.flash(format!("Too crowded: {}.", limits_in_words()));
    }
    let snapshot = Arc::new(playhead.rehearsal.snapshot());
    *shown = Shown {
        sole_player: snapshot.mode.is_match().then_some(PlayerId::FIRST),
        own_guess: playhead.rehearsal.sim().guess_of(PlayerId::FIRST),
        snapshot,
        offset,
        dt,
        flown_by: FlownBy::Replay,
        tutor: None,
        // Frames are slow while the author types, and that is no reason to lower the quality.
        is_hurried: !is_here,
    };
}
