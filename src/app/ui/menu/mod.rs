//! The menus. `screens` describes each one as plain data, `navigation` moves through it, `actions`
//! carries out what is chosen, and `widgets` shows it in one of the layouts.

mod actions;
mod adjust;
mod cards;
mod list;
mod logo;
mod medals;
mod model;
mod naming;
mod navigation;
mod online_actions;
mod profile;
mod results;
mod screens;
mod setup;
mod sharing;
mod state;
mod tiles;
mod title;
mod widgets;
mod workshop_actions;

use bevy::prelude::*;

pub use self::state::MenuState;
use crate::app::view::Paint;

pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, widgets::plugin))
        .add_systems(
            Update,
            (
                tiles::highlight,
                tiles::enter,
                results::count_up,
                logo::draw_logo,
            )
                .chain()
                .after(widgets::rebuild)
                .in_set(Paint::Menu),
        );
}
