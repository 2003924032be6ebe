//! Writes the run's replay whenever play stops, and now and then while it goes on, since a tab that
//! is closed gives no warning.

use bevy::{prelude::*, window::ExitSystems};

use super::{
    active_run::{ActiveRun, follow_tuning, start_requested_run},
    start_run::StartRun,
};
use crate::{
    app::{
        core::{Frame, Notices, Screen},
        storage::{KeptReplays, SaveStore},
    },
    rules::sim::TICKS_PER_SECOND,
};

const TICKS_BETWEEN: u64 = 10 * TICKS_PER_SECOND as u64;
/// A run that is left sooner than this, with no score, is not worth the place of an older replay.
const FALSE_START_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// Packing a longer link than this would hold up a frame, so it waits for play to stop.
const QUICK_BYTES: usize = 50_000;

pub fn plugin(app: &mut App) {
    let before_a_new_run = keep_replay.after(follow_tuning).before(start_requested_run);
    app.init_resource::<LastKept>()
        .add_systems(Update, before_a_new_run.in_set(Frame::Drive))
        .add_systems(
            Last,
            keep_replay.run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

/// The file that `--record` names. It is for the first run, which a restart must not write over.
#[cfg(not(target_family = "wasm"))]
#[derive(Resource)]
pub struct RecordTo {
    pub path: std::path::PathBuf,
    pub run: Option<u64>,
}

#[derive(Resource, Default)]
struct LastKept {
    id: u64,
    ticks: u64,
    bytes: usize,
}

fn keep_replay(
    active: Res<ActiveRun>,
    screen: Res<State<Screen>>,
    mut restarts: MessageReader<StartRun>,
    exits: MessageReader<AppExit>,
    mut last: ResMut<LastKept>,
    mut kept: ResMut<KeptReplays>,
    mut saves: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
    #[cfg(not(target_family = "wasm"))] file: Option<ResMut<RecordTo>>,
) {
    let is_ending = restarts.read().count() > 0 || !exits.is_empty();
    let has_stopped = **screen != Screen::Playing || active.is_over() || is_ending;
    let (ticks, earlier) = (
        active.run.ticks(),
        (last.id == active.id).then_some(last.ticks),
    );
    let is_due = match has_stopped {
        true => earlier != Some(ticks),
        false => {
            ticks >= earlier.unwrap_or(0) + TICKS_BETWEEN
                && (earlier.is_none() || last.bytes < QUICK_BYTES)
        }
    };
    if !active.is_scored() || !is_due {
        return;
    }
    let link = active.replay().to_link();
    let bytes = link.as_ref().map_or(usize::MAX, String::len);
    *last = LastKept {
        id: active.id,
        ticks,
        bytes,
    };
    let link = match link {
        Ok(link) => link,
        Err(refusal) => {
            return notices.flash(format!("This run's replay {refusal}, and is not kept."));
        }
    };
    let mut reports = Vec::new();
    #[cfg(not(target_family = "wasm"))]
    if let Some(mut file) = file
        && *file.run.get_or_insert(active.id) == active.id
        && let Err(error) = std::fs::write(&file.path, &link)
    {
        eprintln!("feint: cannot write {}: {error}", file.path.display());
        reports.push(format!("Cannot write {}: {error}.", file.path.display()));
    }
    let score = active.score();
    let is_false_start = ticks < FALSE_START_TICKS && score.score == 0 && !active.is_over();
    if !active.run.has_pilot() && ticks > 0 && !is_false_start {
        reports.extend(kept.keep(&mut saves, score, &link));
    }
    if !exits.is_empty() {
        reports.extend(saves.flush());
    }
    reports.into_iter().for_each(|report| notices.flash(report));
}
