//! What becomes of the run when the player saves or drops a file.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    active_run::ActiveRun,
    start_run::{Purpose, StartRun},
    workshop::{Workshop, WorkshopCommand},
};
use crate::{
    app::{
        core::{Notices, Screen},
        platform,
        storage::Tuning,
    },
    rules::{content::stage::Stage, sim::SimCommand},
};

/// A saved config applies to the run at once. A saved stage starts again in the workshop, where it
/// had got to, and a new one starts unless that would throw a run away.
pub fn follow_tuning(
    tuning: Res<Tuning>,
    screen: Res<State<Screen>>,
    mut active: ResMut<ActiveRun>,
    mut workshop: ResMut<Workshop>,
    mut commands: MessageWriter<WorkshopCommand>,
    mut begin: MessageWriter<StartRun>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: ResMut<Notices>,
    mut known: Local<Option<(String, Arc<Stage>)>>,
) {
    let now = (tuning.stage_file().map(str::to_owned)).zip(tuning.stage().cloned());
    let before = std::mem::replace(&mut *known, now.clone());
    if let Some((file, stage)) = now.filter(|_| !tuning.is_added())
        && before
            .as_ref()
            .is_none_or(|(_, old)| !Arc::ptr_eq(old, &stage))
    {
        let flown = active.run.setup().custom_stage.as_ref();
        let is_an_edit = active.purpose == Purpose::Play { stage_file: true }
            && before.is_some_and(|(old_file, old)| {
                old_file == file && flown.is_some_and(|flown| Arc::ptr_eq(flown, &old))
            });
        // The page's workshop has drafts in place of files. A script is waiting for its result.
        let is_for_workshop = !platform::IS_WEB
            && active.options.seconds.is_none()
            && active.options.second.is_none();
        if workshop.is_open && !platform::IS_WEB {
            workshop.draft.edit_stage(stage);
            commands.write(WorkshopCommand::Show);
        } else if is_an_edit && is_for_workshop {
            workshop.take_over(&active, stage);
            commands.write(WorkshopCommand::Show);
        } else if is_an_edit {
            begin.write(active.again());
        } else if **screen == Screen::Lobby || active.is_shared() {
            notices.reply(format!(
                "{} is ready. The first player chooses it, in the lobby.",
                stage.name
            ));
        } else if active.is_at_stake() {
            notices.reply(format!("{} is ready: choose Play your stage.", stage.name));
            if **screen == Screen::Playing {
                next.set(Screen::Paused);
            }
        } else {
            begin.write(StartRun::stage_file(default()));
        }
    }

    let follows = matches!(active.purpose, Purpose::Play { .. }) && active.options.daily.is_none();
    if follows && active.latest().status.outcome.is_none() {
        let config = tuning.config();
        active.difficulty = active.options.difficulty(&config);
        let params = active.params_under(&config);
        if params != *active.run.params() {
            active.command(SimCommand::SetParams(params.into()));
        }
    }
}
