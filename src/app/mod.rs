//! Puts the windowed game together.

mod notices;
mod status;
mod tuning;

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResolution,
};

pub use self::{notices::Notices, tuning::Tuning};
use crate::{
    audio,
    driver::{self, Begin, Purpose},
    input,
    lab::{self, Lab},
    platform,
    run::RunOptions,
    screens::{self, Screen},
    storage, view,
};

/// What the player sees first.
pub enum Start {
    Title,
    /// The title, with the reason why something else could not start.
    #[cfg(target_family = "wasm")]
    Complaint(String),
    Play(RunOptions),
    Lab(Box<Lab>),
}

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Menus act on this frame's input.
    Command,
    /// The sim runs the ticks that are due, and a snapshot is chosen to show.
    Drive,
    /// Whatever follows from the snapshot and its events: pictures, sounds and saves.
    Present,
}

pub fn run(start: Start, tuning: Tuning) -> AppExit {
    let window = Window {
        title: "Feint".to_owned(),
        resolution: WindowResolution::new(1280, 720),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(engine().set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    }))
    .insert_resource(storage::Keeper::new(platform::store()))
    .insert_resource(tuning)
    .add_plugins(game);
    open_at(&mut app, start);
    app.run()
}

/// Bevy's own plugins, set up for a game whose assets are all embedded.
pub fn engine() -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=error,winit=error".to_owned(),
            ..default()
        })
}

/// Everything of Feint's own. It needs a [`Tuning`] and a [`storage::Keeper`].
pub fn game(app: &mut App) {
    app.add_plugins((
        rules_and_controls,
        view::plugin,
        audio::plugin,
        screens::plugin,
        lab::plugin,
        status::plugin,
    ));
}

/// The part of [`game`] that needs no renderer.
pub fn rules_and_controls(app: &mut App) {
    app.init_state::<Screen>()
        .configure_sets(
            Update,
            (Frame::Command, Frame::Drive, Frame::Present).chain(),
        )
        .add_plugins((
            notices::plugin,
            tuning::plugin,
            storage::plugin,
            input::plugin,
            driver::plugin,
        ));
}

pub fn open_at(app: &mut App, start: Start) {
    let world = app.world_mut();
    match start {
        Start::Title => {}
        #[cfg(target_family = "wasm")]
        Start::Complaint(text) => world.resource_mut::<Notices>().flash(text),
        Start::Play(options) => {
            let stage_file = world.resource::<Tuning>().stage().is_some();
            world.write_message(Begin {
                options,
                purpose: Purpose::Play { stage_file },
            });
        }
        Start::Lab(lab) => {
            world.insert_resource(*lab);
            world.resource_mut::<NextState<Screen>>().set(Screen::Lab);
        }
    }
}
