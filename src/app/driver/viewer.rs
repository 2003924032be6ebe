//! Shows a replay in place of the run, which waits as it was until the replay is closed.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{
    active_run::{ActiveRun, start_requested_run},
    pace::Pace,
};
use crate::{
    app::{
        core::{FlownBy, Frame, Notices, SceneCut, Screen, Shown, in_spare_time},
        platform,
        storage::ReplayOpened,
    },
    rules::{
        replay::{Playback, Replay, Timeline},
        sim::{SimEvent, TICK},
    },
};

/// Speeds are powers of two, from a quarter to eight.
const SPEEDS: (i32, i32) = (-2, 3);
/// The share of a frame that loading takes: in play, in a pause, and while the player waits for it.
const LOADING_SHARE: [f32; 3] = [0.45, 0.8, 1.5];
/// A frame stops ticking after this long, so that no replay can freeze the game. The second is for
/// one that is playing unasked, in its menu.
const TICK_BUDGET: (Duration, Duration) = (Duration::from_millis(250), Duration::from_millis(25));

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (close_or_open, show.run_if(is_showing))
            .chain()
            .in_set(Frame::Drive)
            .after(start_requested_run),
    );
}

fn is_showing(screen: Res<State<Screen>>) -> bool {
    screen.shows_replay()
}

/// It exists while a replay is open.
#[derive(Resource)]
pub struct Viewer {
    pub timeline: Timeline,
    playback: Playback,
    pace: Pace,
    speed_power: i32,
    pub is_paused: bool,
    /// The tick that has been asked for, until it is loaded and shown.
    wanted: Option<u64>,
    /// Until it is watched, it plays round and round in its menu.
    is_preview: bool,
    prints_result: bool,
    /// Where closing it leads.
    pub came_from: Screen,
}

impl Viewer {
    pub fn replay(&self) -> &Arc<Replay> {
        self.playback.replay()
    }

    pub fn speed(&self) -> f32 {
        2f32.powi(self.speed_power)
    }

    pub fn change_speed(&mut self, steps: i32) {
        self.speed_power = (self.speed_power + steps).clamp(SPEEDS.0, SPEEDS.1);
    }

    /// The tick that is shown, or is about to be.
    pub fn position(&self) -> u64 {
        self.wanted.unwrap_or(self.playback.ticks())
    }

    pub fn is_waiting(&self) -> bool {
        self.wanted.is_some()
    }

    /// Whether it has come to ticks so slow that it goes no farther until it is watched.
    pub fn is_stalled(&self) -> bool {
        let is_heavy = self.timeline.loader.is_heavy() || self.playback.is_heavy();
        self.is_preview && !self.prints_result && is_heavy
    }

    pub fn is_at_end(&self) -> bool {
        self.position() >= self.timeline.length()
    }

    pub fn seek(&mut self, tick: u64) {
        self.wanted = Some(tick.min(self.timeline.length()));
    }

    /// From the start, if it is at the end or has only been glimpsed.
    pub fn play(&mut self) {
        if std::mem::take(&mut self.is_preview) || self.is_at_end() {
            self.seek(0);
        }
        self.is_paused = false;
    }

    /// Loads a little more, and returns whatever the player should be told.
    fn load(&mut self, time: &Time<Real>) -> Option<String> {
        let was_loaded = self.timeline.loader.verdict().is_some() && self.timeline.length() > 0;
        let is_awaited = self.is_waiting() || self.prints_result;
        let share = LOADING_SHARE[if is_awaited { 2 } else { self.is_paused.into() }];
        in_spare_time(time, share, || !self.is_stalled() && self.timeline.load());
        let verdict = self.timeline.loader.verdict()?.clone();
        let report = verdict.err().map(|error| format!("This replay {error}."));
        if std::mem::take(&mut self.prints_result) {
            let result = || self.timeline.loader.summary().line();
            platform::print_result(&report.clone().unwrap_or_else(result));
        }
        report.filter(|_| !was_loaded)
    }

    /// Says whether there was one that could be finished.
    fn finish_seek(&mut self) -> bool {
        let (loaded, length) = (self.timeline.loader.ticks(), self.timeline.length());
        let may_go_on = self.budget();
        let has_arrived = |&mut tick: &mut u64| {
            length.min(tick) <= loaded && self.timeline.seek(&mut self.playback, tick, may_go_on)
        };
        self.wanted.take_if(has_arrived).is_some()
    }

    /// Says whether the time that this frame has for ticks is not yet spent.
    fn budget(&self) -> impl Fn() -> bool + use<> {
        let started = Instant::now();
        let budget = if self.is_preview {
            TICK_BUDGET.1
        } else {
            TICK_BUDGET.0
        };
        move || started.elapsed() < budget
    }

    /// Plays the ticks that are due, and returns the game time that has passed.
    fn advance(&mut self, seconds: f32, events: &mut MessageWriter<SimEvent>) -> f32 {
        let ((due, dt), may_go_on) = (self.pace.frame(seconds, self.speed()), self.budget());
        for _ in 0..due {
            if !may_go_on() || self.is_stalled() || !self.playback.step() {
                break;
            }
            events.write_batch(self.playback.events().iter().copied());
        }
        dt
    }
}

fn close_or_open(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    active: Res<ActiveRun>,
    viewer: Option<Res<Viewer>>,
    mut requests: MessageReader<ReplayOpened>,
    mut next: ResMut<NextState<Screen>>,
    mut cuts: MessageWriter<SceneCut>,
) {
    if viewer.is_some() && !screen.shows_replay() {
        commands.remove_resource::<Viewer>();
        cuts.write(SceneCut);
    }
    let Some(opened) = requests.read().last() else {
        return;
    };
    let came_from = match (**screen, viewer) {
        (Screen::Replay | Screen::Watching, Some(viewer)) => viewer.came_from,
        (Screen::Playing, _) => Screen::Paused,
        (Screen::Review, _) => Screen::Results,
        (Screen::Stage, _) => active.home_screen(),
        (screen, _) => screen,
    };
    commands.insert_resource(Viewer {
        timeline: Timeline::new(opened.replay.clone()),
        playback: Playback::new(opened.replay.clone()),
        pace: default(),
        speed_power: 0,
        is_paused: false,
        wanted: Some(0),
        is_preview: opened.screen == Screen::Replay,
        prints_result: opened.prints_result,
        came_from,
    });
    next.set(opened.screen);
}

fn show(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut viewer: ResMut<Viewer>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    mut cuts: MessageWriter<SceneCut>,
    mut events: MessageWriter<SimEvent>,
) {
    if let Some(report) = viewer.load(&time) {
        notices.flash(report);
    }
    if viewer.is_preview && viewer.is_at_end() {
        viewer.seek(0);
    }
    let before = viewer.playback.ticks();
    // A step on keeps its trails and sparks, where a jump leaves them stale.
    let has_sought = viewer.finish_seek();
    let has_stepped = has_sought && viewer.playback.ticks() == before + 1;
    if has_stepped {
        events.write_batch(viewer.playback.events().iter().copied());
    } else if has_sought || viewer.playback.ticks() != before {
        cuts.write(SceneCut);
    }
    let is_watched = **screen == Screen::Watching;
    let is_running = (is_watched || viewer.is_preview) && !viewer.is_paused && !viewer.is_waiting();
    let dt = match is_running {
        true => viewer.advance(time.delta_secs(), &mut events),
        false if has_stepped => TICK as f32,
        false => 0.0,
    };
    let is_moving = is_running && !viewer.is_at_end();
    *shown = Shown {
        snapshot: Arc::new(viewer.playback.snapshot()),
        offset: if is_moving { viewer.pace.offset() } else { 0.0 },
        dt,
        flown_by: if is_watched {
            FlownBy::Replay
        } else {
            FlownBy::Attract
        },
        tutor: None,
        sole_player: None,
        own_guess: None,
        is_hurried: viewer.speed_power > 0 || viewer.timeline.loader.verdict().is_none(),
    };
}
