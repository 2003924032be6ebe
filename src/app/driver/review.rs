//! Plays a lost run's last seconds again, slowly.

use bevy::prelude::*;

use super::active_run::ActiveRun;
use crate::{
    app::core::{Frame, SceneCut, Screen, Shown},
    rules::sim::{TICK, TICKS_PER_SECOND},
};

/// The playback slows from the first speed to the second as the hit nears.
const SPEEDS: (f32, f32) = (0.75, 0.22);
/// Seconds for which the hit itself is held.
const LINGER: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(OnEnter(Screen::Review), rewind)
        .add_systems(
            Update,
            play_back
                .run_if(in_state(Screen::Review))
                .in_set(Frame::Drive)
                .after(super::advance)
                .before(super::leave_finished_run),
        );
}

#[derive(Resource, Default)]
pub struct Review {
    /// Game seconds until the hit.
    pub remaining: f32,
    span: f32,
    lingered: f32,
}

impl Review {
    pub fn progress(&self) -> f32 {
        1.0 - self.remaining / self.span
    }
}

fn rewind(active: Res<ActiveRun>, mut review: ResMut<Review>, mut cuts: MessageWriter<SceneCut>) {
    let ticks = active.run.ticks() - active.run.history().at(0).tick;
    let span = ticks.max(1) as f32 / TICKS_PER_SECOND as f32;
    *review = Review {
        remaining: span,
        span,
        lingered: 0.0,
    };
    cuts.write(SceneCut);
}

fn play_back(
    time: Res<Time>,
    active: Res<ActiveRun>,
    mut review: ResMut<Review>,
    mut shown: ResMut<Shown>,
    mut next: ResMut<NextState<Screen>>,
) {
    let dt = (time.delta_secs() * SPEEDS.0.lerp(SPEEDS.1, review.progress())).min(review.remaining);
    review.remaining -= dt;
    if review.remaining == 0.0 {
        review.lingered += time.delta_secs();
    }
    if review.lingered > LINGER {
        next.set(Screen::Results);
    }

    // It stops a tick short, while the shot is still there to be seen.
    let tick = (active.run.ticks() as f64 - f64::from(review.remaining) / TICK - 1.0).max(0.0);
    let snapshot = active.run.history().at(tick as u64).clone();
    *shown = Shown {
        offset: ((tick - snapshot.tick as f64) * TICK) as f32,
        snapshot,
        dt,
        ..active.still()
    };
}
