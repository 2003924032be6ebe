//! Notes a player's scores and progress in the save. Pilots leave no trace.

use bevy::prelude::*;

use super::active_run::{ActiveRun, Purpose};
use crate::{
    app::{
        core::{Frame, Screen, Shown},
        storage::{Point, Save, SaveOnExit, Score},
    },
    rules::sim::{EventKind, SimEvent},
};

pub fn plugin(app: &mut App) {
    // Leaving play at all records the score so far, so that quitting from the pause loses nothing.
    app.add_systems(OnExit(Screen::Playing), record_score)
        .add_systems(Last, record_score.in_set(SaveOnExit))
        .add_systems(
            Update,
            (record_progress, record_score.run_if(at_milestone))
                .run_if(in_state(Screen::Playing))
                .in_set(Frame::Present),
        );
}

/// A tab that is closed gives no warning, so every wave counts as well as the run's end.
fn at_milestone(active: Res<ActiveRun>, mut events: MessageReader<SimEvent>) -> bool {
    let waves = events
        .read()
        .filter(|event| event.kind == EventKind::WaveBegan);
    waves.count() > 0 || active.latest().status.outcome.is_some()
}

fn record_score(active: Res<ActiveRun>, mut save: ResMut<Save>) {
    let (run, status) = (&active.run, &active.latest().status);
    let tally = &status.tally;
    if !matches!(active.purpose, Purpose::Play { .. }) || run.has_pilot() || tally.score == 0 {
        return;
    }

    save.add_score(Score {
        id: active.id,
        mode: run.setup().mode,
        difficulty: active.difficulty,
        league: active.league(),
        score: tally.score,
        stage: status.number,
        won: active.has_won(),
        feints: tally.feints,
        seed: run.setup().seed,
    });
}

fn record_progress(active: Res<ActiveRun>, shown: Res<Shown>, mut save: ResMut<Save>) {
    let (status, mode) = (&shown.snapshot.status, shown.snapshot.mode.name);
    let phase = status.boss.as_ref().map_or(0, |boss| boss.phase as u32 + 1);
    let point = Point {
        stage: status.number,
        phase,
    };
    match active.purpose {
        Purpose::Lesson { .. } if !save.lesson_done => save.lesson_done = true,
        Purpose::Play { stage_file: false }
            if !active.run.has_pilot() && point > save.reached(mode) =>
        {
            save.reach(mode, point)
        }
        _ => {}
    }
}
