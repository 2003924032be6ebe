//! Runs the sim against the wall clock. Pause, hit-stop and game speed live here, not in the sim.

mod active_run;
mod pace;
mod record;
mod review;

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

pub use self::{
    active_run::{ActiveRun, Purpose, StartRun},
    review::Review,
};
use super::{
    core::{Frame, Notices, Screen, Settings, Shown},
    input::Controls,
    platform,
    storage::Tuning,
};
use crate::rules::{
    content::mode::FlightModel,
    sim::{Outcome, SimEvent, limits_in_words},
};

/// Seconds in which a run's last explosion plays out before the next screen.
const ENDING_SECONDS: f32 = 1.3;
/// A frame stops ticking after this long, so that an overloaded stage slows the game and no worse.
const TICK_BUDGET: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let active = ActiveRun::new(StartRun::attract(0), app.world().resource());
    app.insert_resource(active.still())
        .insert_resource(active)
        .add_message::<StartRun>()
        .add_plugins((record::plugin, review::plugin))
        .add_systems(
            Update,
            (
                active_run::follow_tuning.run_if(resource_changed::<Tuning>),
                active_run::start_requested_run,
                advance.run_if(not(in_state(Screen::Review))),
                leave_finished_run,
            )
                .chain()
                .in_set(Frame::Drive),
        );
}

fn advance(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut active: ResMut<ActiveRun>,
    mut controls: ResMut<Controls>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<SimEvent>,
) {
    let running = match active.purpose {
        Purpose::Attract { .. } => *screen.get() != Screen::Lab,
        _ => *screen.get() == Screen::Playing,
    };
    let speed = if running {
        f32::from(settings.game_speed) / 100.0
    } else {
        0.0
    };
    let (due, dt) = active.pace.frame(time.delta_secs(), speed);
    let (tick_limit, style) = (active.options.tick_limit(), shown.style());
    let is_pointed =
        controls.is_pointing(&settings) && shown.snapshot.mode.flight == FlightModel::Newtonian;

    let started = Instant::now();
    let ActiveRun {
        run,
        pace,
        tutor,
        is_attended,
        spent,
        ..
    } = &mut *active;
    for _ in 0..due {
        let is_choosing = run.awaits_pick() && controls.pick.is_none();
        if run.is_over(tick_limit) || is_choosing || started.elapsed() > TICK_BUDGET {
            break;
        }
        let heading = is_pointed.then(|| run.snapshot().player.pose.heading);
        let intent = controls.take_intent(&settings, heading);
        *is_attended |= (intent.x, intent.y) != (0, 0);
        run.tick(intent);
        if let Some(tutor) = tutor {
            tutor.follow(run);
        }
        events.write_batch(run.events().iter().copied());
        pace.stop_for_hits(run.events(), style);
        if run.reached_limit() {
            notices.flash(format!("Too crowded: {}.", limits_in_words()));
        }
    }
    if due > 0 {
        *spent += started.elapsed();
    }
    let offset = if run.is_over(tick_limit) {
        0.0
    } else {
        pace.offset()
    };
    if due > 0 {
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

fn leave_finished_run(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    mut controls: ResMut<Controls>,
    mut active: ResMut<ActiveRun>,
    mut next: ResMut<NextState<Screen>>,
    mut begin: MessageWriter<StartRun>,
    mut exit: MessageWriter<AppExit>,
) {
    let playing = *screen.get() == Screen::Playing;
    let tick_limit = active.options.tick_limit();
    if !active.run.is_over(tick_limit) {
        active.seconds_since_end = 0.0;
        if playing && active.run.awaits_pick() && controls.pick.is_none() {
            // A script that asked for a result after some seconds would otherwise wait for ever.
            match tick_limit.is_some() && !active.is_attended {
                true => controls.pick = Some(0),
                false => next.set(Screen::Upgrade),
            }
        }
        return;
    }
    if playing && tick_limit.is_some() {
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
