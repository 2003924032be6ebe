//! Opens a stage that has come as a link. If it carries a run, the viewer shows that and checks it.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Frame, Screen},
        storage::{ReplayOpened, StageOpened},
    },
    rules::replay::StageLink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Frame::Command));
}

/// The last that was opened.
#[derive(Resource)]
pub struct OpenStage(pub StageLink);

fn open(
    mut commands: Commands,
    mut opened: MessageReader<StageOpened>,
    mut replays: MessageWriter<ReplayOpened>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(StageOpened(link)) = opened.read().last() else {
        return;
    };
    commands.insert_resource(OpenStage(link.clone()));
    match link.run.clone() {
        Some(run) => _ = replays.write(ReplayOpened::new(run, Screen::Replay)),
        None => next.set(Screen::Stage),
    }
}
