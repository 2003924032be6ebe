//! Runs the sim against the wall clock. Pause, hit-stop and game speed live here, not in the sim.

mod active_run;
mod follow_files;
mod keep_replay;
mod online;
mod pace;
mod people;
mod put_down;
mod record;
mod resume;
mod review;
mod stage_link;
mod start_run;
mod viewer;
mod workshop;

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

pub use self::{
    active_run::ActiveRun,
    online::{Online, Visit},
    resume::{ContinueRun, Resumption, WaitingRuns},
    review::Review,
    stage_link::OpenStage,
    start_run::{Purpose, SharedStage, StartRun},
    viewer::Viewer,
    workshop::{Focus, Workshop, WorkshopCommand},
};
#[cfg(not(target_family = "wasm"))]
pub use self::{
    keep_replay::RecordTo, online::ONLINE_FAILED, resume::RESUME_FAILED, workshop::Playhead,
};
use super::{
    core::{Frame, Notices, Screen, Settings, Shown},
    input::{PlayerControls, Seats},
    platform,
    storage::Tuning,
};
use crate::rules::{
    replay::Playback,
    run::Run,
    sim::{Intent, Outcome, PlayerId, SimEvent, limits_in_words},
};

/// Seconds in which a run's last explosion plays out before the next screen.
const ENDING_SECONDS: f32 = 1.3;
/// A frame stops ticking after this long, so that an overloaded stage slows the game and no worse.
const TICK_BUDGET: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let active = ActiveRun::new(StartRun::attract(0), default(), None, default());
    app.insert_resource(active.still())
        .insert_resource(active)
        .add_message::<StartRun>()
        .add_plugins((
            keep_replay::plugin,
            online::plugin,
            record::plugin,
            resume::plugin,
            review::plugin,
            stage_link::plugin,
            viewer::plugin,
            workshop::plugin,
        ))
        .add_systems(
            Update,
            (
                online::hear_friend,
                follow_files::follow_tuning
                    .run_if(resource_changed::<Tuning>)
                    .before(workshop::Obey),
                active_run::start_requested_run.after(workshop::Obey),
                online::play_with_friend.run_if(is_shared),
                advance
                    .run_if(not(is_shared))
                    .run_if(not(in_state(Screen::Review)))
                    .run_if(is_run_shown),
                online::answer_friend,
                leave_finished_run.run_if(is_run_shown),
                seat_people,
            )
                .chain()
                .in_set(Frame::Drive),
        );
}

fn is_run_shown(screen: Res<State<Screen>>) -> bool {
    !screen.shows_replay() && **screen != Screen::Workshop
}

fn is_shared(active: Res<ActiveRun>) -> bool {
    active.is_shared()
}

fn advance(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    seats: Res<Seats>,
    mut active: ResMut<ActiveRun>,
    mut controls: ResMut<PlayerControls>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<SimEvent>,
) {
    let running = match active.purpose {
        Purpose::Attract { .. } => *screen.get() != Screen::Lab,
        _ => *screen.get() == Screen::Playing,
    };
    let speed = if running {
        active.replace_friend();
        // On a copy, since the tick that would spend this intent may not be due.
        let intent = || {
            let mut controls = controls.of(PlayerId::FIRST).clone();
            controls.take_intent(&settings, active.run.sim().own_ship(PlayerId::FIRST))
        };
        f32::from(settings.game_speed) / 100.0 * active.lesson_speed(intent)
    } else {
        0.0
    };
    let (due, dt) = active.pace.frame(time.delta_secs(), speed);
    let style = shown.style();

    let started = Instant::now();
    for _ in 0..due {
        let is_choosing = undecided(&active, &mut controls).is_some();
        if active.is_over() || is_choosing || started.elapsed() > TICK_BUDGET {
            break;
        }
        let intents = take_intents(&active.run, &mut controls, &seats, &settings);
        active.tick(&intents);
        let ActiveRun { run, pace, .. } = &mut *active;
        events.write_batch(run.events().iter().copied());
        pace.stop_for_hits(run.events(), style);
        if run.reached_limit() {
            notices.flash(format!("Too crowded: {}.", limits_in_words()));
        }
    }
    if let Some(Err(error)) = active.rival.as_ref().and_then(Playback::verdict) {
        notices.flash(format!("Your rival's replay {error}, so you fly alone."));
        active.rival = None;
    }
    let offset = if active.is_over() {
        0.0
    } else {
        active.pace.offset()
    };
    if due > 0 {
        active.spent += started.elapsed();
        let slowed_to = Some(settings.game_speed).filter(|&speed| speed < 100);
        active.slowed_to = active.slowed_to.into_iter().chain(slowed_to).min();
        active.refresh();
    }
    *shown = Shown {
        offset,
        dt,
        ..active.still()
    };
}

fn take_intents(
    run: &Run,
    controls: &mut PlayerControls,
    seats: &Seats,
    settings: &Settings,
) -> Vec<Intent> {
    let players = run.setup().player_ids();
    Vec::from_iter(players.map(|player| {
        let settings = seats.settings_of(player, settings);
        controls
            .of(player)
            .take_intent(&settings, run.sim().own_ship(player))
    }))
}

fn seat_people(screen: Res<State<Screen>>, active: Res<ActiveRun>, mut seats: ResMut<Seats>) {
    seats.people = match **screen {
        Screen::Workshop => vec![PlayerId::FIRST],
        _ => active.people(),
    };
    if active.options.seconds.is_some() && seats.are_in_use() && !seats.are_all_taken() {
        seats.share_the_keyboard();
    }
}

/// The player whose pick of a card the run is waiting for.
fn undecided(active: &ActiveRun, controls: &mut PlayerControls) -> Option<PlayerId> {
    active
        .chooser()
        .filter(|&player| controls.of(player).pick.is_none())
}

fn leave_finished_run(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    online: Res<Online>,
    mut controls: ResMut<PlayerControls>,
    mut active: ResMut<ActiveRun>,
    mut next: ResMut<NextState<Screen>>,
    mut begin: MessageWriter<StartRun>,
    mut exit: MessageWriter<AppExit>,
) {
    let playing = *screen.get() == Screen::Playing;
    let tick_limit = active.options.tick_limit();
    if !active.is_over() {
        active.seconds_since_end = 0.0;
        if playing && let Some(player) = undecided(&active, &mut controls) {
            // A script that asked for a result after some seconds would otherwise wait for ever.
            match tick_limit.is_some() && !active.is_attended {
                true => controls.of(player).pick = Some(0),
                false => next.set(Screen::Upgrade),
            }
        }
        return;
    }
    if playing && tick_limit.is_some() {
        if !online.is_settled(&active) {
            return;
        }
        platform::print_result(&active.run.summary().line());
        // A page has nothing to exit to.
        match platform::IS_WEB {
            true => next.set(Screen::Results),
            false => _ = exit.write(AppExit::Success),
        }
        return;
    }
    active.seconds_since_end += shown.dt;
    if active.seconds_since_end < ENDING_SECONDS {
        return;
    }
    match (&active.purpose, &active.latest().status.outcome) {
        (Purpose::Attract { round }, _) => _ = begin.write(StartRun::attract(round + 1)),
        (Purpose::Lesson { .. }, _) if playing => _ = begin.write(active.after_lesson()),
        (_, Some(Outcome::Dead(_))) if playing => next.set(Screen::Review),
        _ if playing => next.set(Screen::Results),
        _ => {}
    }
}

#[cfg(test)]
mod tests;
