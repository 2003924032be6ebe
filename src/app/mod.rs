//! Puts the windowed game together. Each module uses only those in the rows below it:
//!
//! - `ui`, `lab`: menus, the HUD and the guidance lab
//! - `view`, `audio`: pictures and sound, made from snapshots and events
//! - `driver`: turns frames into ticks
//! - `input`, `storage`
//! - `platform`: what differs between the desktop and the browser
//! - `core`: the types that all of them share

pub mod audio;
pub mod core;
pub mod driver;
pub mod input;
pub mod lab;
#[cfg(target_family = "wasm")]
mod page_plugins;
pub mod platform;
mod status;
pub mod storage;
mod ui;
pub mod view;

use bevy::{
    asset::AssetMetaCheck,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResolution,
};

use self::{
    core::Screen,
    driver::{Online, StartRun},
    lab::Lab,
    storage::{InviteOpened, ReplayOpened, SaveStore, Tuning},
};
use crate::{online::Invite, rules::run::RunOptions};

/// What the player sees first.
pub enum Launch {
    Title,
    Play(StartRun),
    /// With the file that `--record` names.
    #[cfg(not(target_family = "wasm"))]
    Record(Box<Self>, crate::rules::content::output_file::OutputFile),
    #[cfg(not(target_family = "wasm"))]
    Continue(driver::ContinueRun),
    Replay(ReplayOpened),
    #[cfg(target_family = "wasm")]
    Stage(storage::StageOpened),
    /// On the stage file. The page's editor opens the workshop for itself.
    #[cfg(not(target_family = "wasm"))]
    Workshop(Box<driver::Workshop>),
    /// With what the player has chosen of the game.
    Join(Invite, RunOptions),
    Lab(Box<Lab>),
}

/// `notices` are shown from the start, and `on_started` is called once the first frame is done.
pub fn run(start: Launch, tuning: Tuning, notices: Vec<String>, on_started: fn()) -> AppExit {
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
    .add_plugins((game, platform::plugin))
    .add_systems(Last, on_started.run_if(run_once));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, audio::play_aloud);
    for notice in notices {
        app.world_mut()
            .resource_mut::<core::Notices>()
            .flash(notice);
    }
    open_at(&mut app, start);
    app.run()
}

/// Bevy's own plugins, set up for a game whose assets are all embedded.
pub fn engine() -> bevy::app::PluginGroupBuilder {
    #[cfg(not(target_family = "wasm"))]
    let plugins = DefaultPlugins;
    #[cfg(target_family = "wasm")]
    let plugins = page_plugins::PagePlugins;
    plugins
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        // Otherwise the screen is blank for some frames at the start, and at each change of quality.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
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
    // Nearly every system is so short that handing it to another thread takes longer than running it.
    for label in [
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(label, |it| {
            _ = it.set_executor(SingleThreadedExecutor::new())
        });
    }
}

fn open_at(app: &mut App, start: Launch) {
    let world = app.world_mut();
    match start {
        Launch::Title => {}
        Launch::Play(start) => _ = world.write_message(start),
        #[cfg(not(target_family = "wasm"))]
        Launch::Record(start, file) => {
            world.insert_resource(driver::RecordTo { file, run: None });
            open_at(app, *start);
        }
        #[cfg(not(target_family = "wasm"))]
        Launch::Continue(request) => _ = world.write_message(request),
        Launch::Replay(opened) => _ = world.write_message(opened),
        #[cfg(target_family = "wasm")]
        Launch::Stage(opened) => _ = world.write_message(opened),
        #[cfg(not(target_family = "wasm"))]
        Launch::Workshop(workshop) => {
            world.insert_resource(*workshop);
            world.write_message(driver::WorkshopCommand::Show);
        }
        Launch::Join(invite, game) => {
            let has_stage = world.resource::<Tuning>().stage().is_some();
            let mut online = world.resource_mut::<Online>();
            (online.game, online.plays_stage_file) = (game, has_stage && !platform::IS_WEB);
            // Anyone can make a link, so the page asks first. A command has been typed.
            match platform::IS_WEB {
                true => _ = world.write_message(InviteOpened(invite)),
                // Until the first frame is done, any thread's panic is taken for the window's.
                false => {
                    let join =
                        move |mut online: ResMut<Online>, mut next: ResMut<NextState<Screen>>| {
                            online.connect(invite.clone(), true);
                            next.set(Screen::Lobby);
                        };
                    app.add_systems(Last, join.run_if(run_once));
                }
            }
        }
        Launch::Lab(lab) => {
            world.insert_resource(*lab);
            world.resource_mut::<NextState<Screen>>().set(Screen::Lab);
        }
    }
}
