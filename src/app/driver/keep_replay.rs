//! Writes the run's replay and puts the run down whenever play stops, and now and then while it goes
//! on, since a tab that is closed gives no warning.

use bevy::{prelude::*, window::ExitSystems};

use super::{
    active_run::{ActiveRun, start_requested_run},
    put_down::{has_gone_on_elsewhere, put_down},
    start_run::StartRun,
    workshop,
};
use crate::{
    app::{
        core::{Frame, Notices, Screen},
        storage::{Save, SaveStore, waiting},
    },
    rules::sim::TICKS_PER_SECOND,
};

/// With the wait for a frame and for the disk, a kill costs under ten seconds.
const TICKS_BETWEEN: u64 = 8 * TICKS_PER_SECOND as u64;
/// A run that is left sooner than this, with no score, is not worth the place of an older one.
const FALSE_START_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

pub fn plugin(app: &mut App) {
    let before_a_new_run = (
        leave_outdated_run.run_if(state_changed::<Screen>),
        keep_replay,
    )
        .chain()
        .after(workshop::Obey)
        .before(start_requested_run);
    app.init_resource::<LastKept>()
        .add_systems(OnEnter(Screen::Results), repeat_failures)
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
    pub file: crate::rules::content::output_file::OutputFile,
    pub run: Option<u64>,
}

#[derive(Resource, Default)]
struct LastKept {
    id: u64,
    ticks: u64,
    commands: usize,
    /// What the player has been told went wrong with it.
    failures: Vec<String>,
}

impl LastKept {
    fn is_outdated(&self, active: &ActiveRun, saves: &SaveStore) -> bool {
        self.id == active.id
            && active.is_put_down
            && has_gone_on_elsewhere(self.id, self.ticks, saves)
    }
}

/// A run has one score and one replay, so it cannot go on in two windows.
fn leave_outdated_run(
    active: Res<ActiveRun>,
    last: Res<LastKept>,
    saves: Res<SaveStore>,
    mut notices: ResMut<Notices>,
    mut begin: MessageWriter<StartRun>,
) {
    if last.is_outdated(&active, &saves) {
        notices.flash("That run has gone on in another window.".to_owned());
        begin.write(StartRun::attract(0));
    }
}

fn keep_replay(
    mut active: ResMut<ActiveRun>,
    screen: Res<State<Screen>>,
    mut starts: MessageReader<StartRun>,
    exits: MessageReader<AppExit>,
    mut last: ResMut<LastKept>,
    save: Res<Save>,
    mut saves: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
    #[cfg(not(target_family = "wasm"))] record: Option<ResMut<RecordTo>>,
) {
    let next = starts.read().last();
    if active.is_attract() {
        // The same run may be continued from here, farther on than this window left it.
        *last = default();
    }
    let is_given_up = active.is_given_up || next.is_some_and(|next| *next == active.again());
    let has_stopped =
        **screen != Screen::Playing || active.is_over() || next.is_some() || !exits.is_empty();
    let (ticks, commands) = (
        active.run.ticks(),
        active.run.recording().inputs.commands.len(),
    );
    let earlier = (last.id == active.id).then_some((last.ticks, last.commands));
    let is_due = match has_stopped {
        true => earlier != Some((ticks, commands)) || is_given_up,
        false => ticks >= earlier.unwrap_or_default().0 + TICKS_BETWEEN,
    };
    if !active.is_scored() || !is_due || last.is_outdated(&active, &saves) {
        return;
    }
    let score = active.score();
    let is_false_start = ticks < FALSE_START_TICKS && score.score == 0 && !active.is_over();
    let is_kept = !active.has_pilot() && ticks > 0 && (!is_false_start || active.is_put_down);
    let waits = active.is_at_stake() && !is_given_up;
    let mut failures = Vec::new();
    match active.replay().to_link() {
        Err(error) => failures.push(format!("This run's replay {error}, and is not kept.")),
        Ok(link) => {
            #[cfg(not(target_family = "wasm"))]
            if let Some(mut record) = record
                && *record.run.get_or_insert(active.id) == active.id
                && let Err(error) = record.file.write(link.as_bytes())
            {
                eprintln!("feint: {error}");
                failures.push(format!("This run is not recorded: {error}."));
            }
            if is_kept && let Err(cause) = saves.keep_replay(&save, score, &link) {
                failures.push(format!(
                    "Cannot keep this run's replay: {cause}. You can still copy its link from the results."
                ));
            }
            match (is_kept && waits).then(|| put_down(&active, link, saves.store())) {
                Some(Ok(news)) => news.into_iter().for_each(|news| notices.flash(news)),
                Some(Err(cause)) if failures.is_empty() => {
                    failures.push(format!("If you leave this run, it cannot go on: {cause}."));
                }
                _ => {}
            }
        }
    }
    if is_kept && !waits {
        // A store that refuses this has refused the replay too.
        _ = waiting::remove(saves.store(), active.id);
    }
    if has_stopped {
        saves.flush();
    }
    active.is_put_down =
        is_kept && waits && failures.is_empty() && saves.store().failure().is_none();
    if has_stopped || earlier.is_none() || last.failures.is_empty() {
        failures
            .iter()
            .for_each(|failure| notices.flash(failure.clone()));
    }
    *last = LastKept {
        id: active.id,
        ticks,
        commands,
        failures,
    };
}

/// A notice goes when the screen changes, and the results are where the link can still be copied.
fn repeat_failures(active: Res<ActiveRun>, last: Res<LastKept>, mut notices: ResMut<Notices>) {
    for failure in last.failures.iter().filter(|_| last.id == active.id) {
        notices.flash(failure.clone());
    }
}
