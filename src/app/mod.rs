//! Puts the windowed game together. Each module uses only those in the rows below it:
//!
//! - `ui`, `lab`: menus, the HUD and the guidance lab
//! - `view`, `audio`: pictures and sound, made from snapshots and events
//! - `driver`: turns frames into ticks
//! - `input`, `storage`
//! - `platform`: what differs between the desktop and the browser
//! - `core`: the types that all of them share

mod audio;
pub mod core;
pub mod driver;
mod input;
pub mod lab;
pub mod platform;
mod status;
pub mod storage;
mod ui;
pub mod view;

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResolution,
};

use self::{
    core::Screen,
    driver::{Purpose, StartRun},
    lab::Lab,
    storage::{SaveStore, Tuning},
};
use crate::rules::run::RunOptions;

/// What the player sees first.
pub enum Launch {
    Title,
    /// The title, with the reason why something else could not start.
    #[cfg(target_family = "wasm")]
    Error(String),
    Play(RunOptions),
    Lab(Box<Lab>),
}

pub fn run(start: Launch, tuning: Tuning) -> AppExit {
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
    .insert_resource(SaveStore::new(platform::store()))
    .insert_resource(tuning)
    .add_plugins(game);
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, platform::announce_start.run_if(run_once));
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

/// Everything of Feint's own. It needs a [`Tuning`] and a [`SaveStore`].
pub fn game(app: &mut App) {
    app.add_plugins((
        core::plugin,
        storage::plugin,
        input::plugin,
        driver::plugin,
        view::plugin,
        audio::plugin,
        ui::plugin,
        lab::plugin,
        status::plugin,
    ));
}

fn open_at(app: &mut App, start: Launch) {
    let world = app.world_mut();
    match start {
        Launch::Title => {}
        #[cfg(target_family = "wasm")]
        Launch::Error(text) => world.resource_mut::<core::Notices>().flash(text),
        Launch::Play(options) => {
            let stage_file = world.resource::<Tuning>().stage().is_some();
            world.write_message(StartRun {
                options,
                purpose: Purpose::Play { stage_file },
            });
        }
        Launch::Lab(lab) => {
            world.insert_resource(*lab);
            world.resource_mut::<NextState<Screen>>().set(Screen::Lab);
        }
    }
}
