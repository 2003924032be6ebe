//! Runs the sim against the wall clock. Pause, hit-stop and game speed live here, not in the sim.

mod pace;
mod review;
mod session;

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

pub use self::{
    review::Review,
    session::{Begin, Purpose, Session},
};
use crate::{
    app::{Frame, Notices, Tuning},
    input::Controls,
    platform,
    screens::Screen,
    sim::{self, Outcome, SimEvent, Snapshot},
    storage::Save,
};

/// Seconds in which a run's last explosion plays out before the next screen.
const AFTERMATH: f32 = 1.3;
/// A frame stops ticking after this long, so that a monstrous stage slows the game and no worse.
const TICK_BUDGET: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let mut session = Session::new(Begin::attract(0), app.world().resource());
    app.insert_resource(Shown::still(session.run.sim.snapshot()))
        .insert_resource(session)
        .add_message::<Begin>()
        .add_message::<SimEvent>()
        .add_message::<SceneCut>()
        .add_plugins(review::plugin)
        .add_systems(
            Update,
            (
                session::follow_tuning.run_if(resource_changed::<Tuning>),
                session::begin_runs,
                advance.run_if(not(in_state(Screen::Review))),
                leave_finished_run,
            )
                .chain()
                .in_set(Frame::Drive),
        );
}

/// The moment that this frame shows.
#[derive(Resource)]
pub struct Shown {
    pub snapshot: Arc<Snapshot>,
    /// Seconds from the snapshot to that moment, which falls between ticks.
    pub offset: f32,
    /// Seconds of game time since the last frame: none in a pause or a hit-stop.
    pub dt: f32,
}

impl Shown {
    fn still(snapshot: Snapshot) -> Self {
        Self {
            snapshot: Arc::new(snapshot),
            offset: 0.0,
            dt: 0.0,
        }
    }
}

/// The picture has jumped to another time or run, so trails and effects are stale.
#[derive(Message)]
pub struct SceneCut;

fn advance(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    save: Res<Save>,
    mut session: ResMut<Session>,
    mut controls: ResMut<Controls>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<SimEvent>,
) {
    let running = match session.purpose {
        Purpose::Attract { .. } => *screen.get() != Screen::Lab,
        _ => *screen.get() == Screen::Playing,
    };
    let speed = if running {
        f32::from(save.settings.game_speed) / 100.0
    } else {
        0.0
    };
    let Session {
        run, pace, options, ..
    } = &mut *session;
    let (due, dt) = pace.frame(time.delta_secs(), speed);
    shown.dt = dt;

    let newtonian = run.setup.mode.is_newtonian();
    let started = Instant::now();
    for _ in 0..due {
        if run.is_over(options.tick_limit()) || started.elapsed() > TICK_BUDGET {
            break;
        }
        let heading = newtonian.then(|| run.sim.player_heading());
        run.tick(controls.take_intent(&save.settings, heading));
        events.write_batch(run.sim.events().iter().copied());
        pace.feel(run.sim.events(), newtonian);
        if run.sim.reached_limit() {
            notices.flash(format!("Too crowded: {}.", sim::limits_in_words()));
        }
    }
    if due > 0 || shown.snapshot.tick != run.sim.ticks() {
        shown.snapshot = Arc::new(run.sim.snapshot());
    }
    shown.offset = if run.is_over(options.tick_limit()) {
        0.0
    } else {
        pace.offset()
    };
}

fn leave_finished_run(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    controls: Res<Controls>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Screen>>,
    mut begin: MessageWriter<Begin>,
    mut exit: MessageWriter<AppExit>,
) {
    let playing = *screen.get() == Screen::Playing;
    let tick_limit = session.options.tick_limit();
    if !session.run.is_over(tick_limit) {
        session.aftermath = 0.0;
        let undecided = !shown.snapshot.status.offer.is_empty() && controls.pick.is_none();
        if playing && undecided && !session.run.has_pilot() {
            next.set(Screen::Upgrade);
        }
        return;
    }
    if playing && tick_limit.is_some() {
        platform::print_result(&session.run.summary().line());
        // A page has nothing to exit to.
        match platform::IS_WEB {
            true => next.set(Screen::Results),
            false => _ = exit.write(AppExit::Success),
        }
        return;
    }
    session.aftermath += shown.dt;
    if session.aftermath < AFTERMATH {
        return;
    }
    match (&session.purpose, session.run.sim.outcome()) {
        (Purpose::Attract { round }, _) => _ = begin.write(Begin::attract(round + 1)),
        (Purpose::Lesson { .. }, _) if playing => _ = begin.write(session.after_lesson()),
        (_, Some(Outcome::Dead(_))) if playing => next.set(Screen::Review),
        _ if playing => next.set(Screen::Results),
        _ => {}
    }
}

#[cfg(test)]
mod tests;
