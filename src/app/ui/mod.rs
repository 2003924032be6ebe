//! Everything around the play, laid out by Bevy UI: menus, the HUD and the captions.
//!
//! A screen spawns its nodes as it is entered, with `DespawnOnExit`. A UI unit is an arena unit,
//! except on a small screen, where it is larger: see `Letterbox::ui_zoom`.

mod banner;
mod callouts;
mod guard_bar;
mod hud;
mod lesson;
mod menu;
mod move_table;
mod notices;
mod online_banner;
mod pause_button;
mod players;
mod reasons;
mod review;
mod timeline;
mod touch_overlay;
mod viewer;
mod words;
mod workshop;

use bevy::prelude::*;

pub use self::menu::MenuState;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        guard_bar::plugin,
        notices::plugin,
        hud::plugin,
        banner::plugin,
        callouts::plugin,
        lesson::plugin,
        reasons::plugin,
        online_banner::plugin,
        pause_button::plugin,
        review::plugin,
        touch_overlay::plugin,
        viewer::plugin,
        workshop::plugin,
    ));
}
