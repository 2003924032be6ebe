//! Notes a player's scores and progress in the save. Pilots leave no trace.

use bevy::prelude::*;

use super::{League, Point, Save, Score};
use crate::{
    app::Frame,
    driver::{Purpose, Session, Shown},
    screens::Screen,
    sim::{EventKind, SimEvent},
};

pub fn plugin(app: &mut App) {
    // Leaving play at all records the score so far, so that quitting from the pause loses nothing.
    app.add_systems(OnExit(Screen::Playing), record_score)
        .add_systems(
            Update,
            (record_progress, record_score.run_if(at_milestone))
                .run_if(in_state(Screen::Playing))
                .in_set(Frame::Present),
        );
}

/// A tab that is closed gives no warning, so every wave counts as well as the run's end.
fn at_milestone(session: Res<Session>, mut events: MessageReader<SimEvent>) -> bool {
    let waves = events
        .read()
        .filter(|event| event.kind == EventKind::WaveBegan);
    waves.count() > 0 || session.run.sim.outcome().is_some()
}

pub fn league_of(session: &Session) -> League {
    let setup = &session.run.setup;
    match (session.altered, setup.stage, setup.phase) {
        (true, ..) => League::Custom,
        (false, 1, None) => League::Preset,
        _ => League::Practice,
    }
}

pub fn record_score(session: Res<Session>, mut save: ResMut<Save>) {
    let (run, tally) = (&session.run, session.run.sim.tally());
    if !matches!(session.purpose, Purpose::Play { .. }) || run.has_pilot() || tally.score == 0 {
        return;
    }

    save.add_score(Score {
        id: session.id,
        mode: run.setup.mode,
        difficulty: session.difficulty,
        league: league_of(&session),
        score: tally.score,
        stage: run.sim.stage(),
        won: session.has_won(),
        feints: tally.feints,
        seed: run.setup.seed,
    });
}

fn record_progress(session: Res<Session>, shown: Res<Shown>, mut save: ResMut<Save>) {
    let (status, mode) = (&shown.snapshot.status, shown.snapshot.mode);
    let phase = status.boss.as_ref().map_or(0, |boss| boss.phase as u32 + 1);
    let point = Point {
        stage: status.number,
        phase,
    };
    match session.purpose {
        Purpose::Lesson { .. } if !save.lesson_done => save.lesson_done = true,
        Purpose::Play { stage_file: false }
            if !session.run.has_pilot() && point > save.reached(mode) =>
        {
            save.reach(mode, point)
        }
        _ => {}
    }
}
