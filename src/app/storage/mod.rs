//! The player's files: the save, written as soon as it changes, the replays, the runs that wait, and the config and stage in force.

mod daily;
mod export;
mod fragment;
mod migrate;
mod opened;
mod parse;
mod replays;
mod save;
mod save_store;
mod score;
mod tuning;
pub mod waiting;

use bevy::{prelude::*, window::ExitSystems};

#[cfg(target_family = "wasm")]
pub use self::fragment::ignored_fragment;
pub use self::{
    opened::{InviteOpened, ReplayOpened, ScenarioOpened, StageOpened},
    save::{Point, Save},
    save_store::SaveStore,
    score::{Edition, League, Score, Scores, SecondShip},
    tuning::Tuning,
};
use super::core::{Frame, Notices, Screen, Settings};

pub fn plugin(app: &mut App) {
    let mut save = Save::default();
    let reports = app.world_mut().resource_mut::<SaveStore>().load(&mut save);
    let mut notices = app.world_mut().resource_mut::<Notices>();
    reports.into_iter().for_each(|report| notices.flash(report));

    let changed = resource_changed::<Save>
        .or_else(resource_changed::<Settings>)
        .or_else(state_changed::<Screen>);
    app.insert_resource(save.settings.clone())
        .insert_resource(save)
        .add_plugins((opened::plugin, tuning::plugin))
        .add_systems(
            Update,
            (write_save.run_if(changed), report_failure)
                .chain()
                .after(Frame::Present),
        )
        .add_systems(OnEnter(Screen::Results), |mut store: ResMut<SaveStore>| {
            store.repeat_failure()
        })
        .add_systems(
            Last,
            write_save.run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

fn report_failure(mut store: ResMut<SaveStore>, mut notices: ResMut<Notices>) {
    if let Some(report) = store.new_failure() {
        notices.flash(report);
    }
}

fn write_save(
    screen: Res<State<Screen>>,
    exits: MessageReader<AppExit>,
    mut store: ResMut<SaveStore>,
    mut save: ResMut<Save>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let save = save.bypass_change_detection();
    save.settings = settings.clone();
    for report in store.write(save) {
        notices.flash(report);
    }
    // In play, no frame may wait for the disk.
    if **screen != Screen::Playing || !exits.is_empty() {
        store.flush();
    }
    // Writing takes in what another tab has changed.
    settings.set_if_neq(save.settings.clone());
}

#[cfg(test)]
mod tests;
