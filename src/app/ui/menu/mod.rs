//! The menus. `screens` describes each one as plain data, `navigation` moves through it, `actions`
//! carries out what is chosen, and `widgets` shows it.

mod actions;
mod adjust;
mod cards;
mod logo;
mod model;
mod navigation;
mod screens;
mod state;
mod widgets;

use bevy::prelude::*;

pub use self::state::MenuState;

pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, widgets::plugin, logo::plugin));
}
