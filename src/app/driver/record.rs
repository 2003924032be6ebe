//! Notes a player's score and progress in the save as they change, since a tab that is closed gives
//! no warning. Pilots leave no trace.

use bevy::prelude::*;

use super::active_run::{ActiveRun, Purpose};
use crate::app::{
    core::Frame,
    storage::{Point, Save, Score},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record_score, record_progress)
            .run_if(is_flown_by_player)
            .in_set(Frame::Present),
    );
}

fn is_flown_by_player(active: Res<ActiveRun>) -> bool {
    !active.run.has_pilot()
}

fn record_score(active: Res<ActiveRun>, mut save: ResMut<Save>, mut last: Local<Score>) {
    let (setup, status) = (active.run.setup(), &active.latest().status);
    if !matches!(active.purpose, Purpose::Play { .. }) || status.tally.score == 0 {
        return;
    }
    let score = Score {
        id: active.id,
        mode: setup.mode,
        craft: setup.craft,
        difficulty: active.difficulty,
        league: active.league(),
        score: status.tally.score,
        stage: status.number,
        won: active.has_won(),
        feints: status.tally.feints,
        seed: setup.seed,
        slowed_to: active.slowed_to,
    };
    if score != *last {
        last.clone_from(&score);
        save.add_score(score);
    }
}

fn record_progress(active: Res<ActiveRun>, mut save: ResMut<Save>) {
    let (setup, status) = (active.run.setup(), &active.latest().status);
    let boss = status.boss.as_ref().filter(|boss| !boss.kind.is_mid_boss);
    let phase = boss.map_or(0, |boss| boss.phase as u32 + 1);
    let (point, reached) = (
        Point {
            stage: status.number,
            phase,
        },
        save.reached(setup.mode),
    );
    // A link or a flag can start anywhere, and that is not getting there.
    let began_in_reach = Point {
        stage: setup.stage,
        phase: setup.phase.unwrap_or(0),
    } <= reached;
    match active.purpose {
        Purpose::Lesson { .. } if active.has_won() && !save.has_learnt(setup.mode) => {
            save.learn(setup.mode)
        }
        Purpose::Play { stage_file: false } if began_in_reach && point > reached => {
            save.reach(setup.mode, point)
        }
        _ => {}
    }
}
