//! Settings, scores and progress, written as soon as they change.

mod keeper;
mod record;
mod save;

use bevy::{prelude::*, window::ExitSystems};

pub use self::{
    keeper::Keeper,
    record::league_of,
    save::{League, Point, Quality, Save, Score, Settings},
};
use crate::app::{Frame, Notices};

pub fn plugin(app: &mut App) {
    let mut save = Save::default();
    let reports = app.world_mut().resource_mut::<Keeper>().load(&mut save);
    let mut notices = app.world_mut().resource_mut::<Notices>();
    reports.into_iter().for_each(|report| notices.flash(report));
    app.insert_resource(save)
        .add_plugins(record::plugin)
        .add_systems(
            Update,
            write_save
                .run_if(resource_changed::<Save>)
                .after(Frame::Present),
        )
        .add_systems(
            Last,
            (record::record_score, write_save)
                .chain()
                .run_if(on_message::<AppExit>)
                .after(ExitSystems),
        );
}

fn write_save(mut keeper: ResMut<Keeper>, mut save: ResMut<Save>, mut notices: ResMut<Notices>) {
    for report in keeper.keep(save.bypass_change_detection()) {
        notices.flash(report);
    }
}

#[cfg(test)]
mod tests;
