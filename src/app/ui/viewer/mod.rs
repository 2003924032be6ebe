//! What is laid over a replay: its controls, the keys that were held, and what each enemy believed.

mod bar;
mod beliefs;
mod controls;
mod keys;

use bevy::prelude::*;

use crate::app::{
    core::{Frame, Screen},
    view::Paint,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<controls::Attention>()
        .add_systems(OnEnter(Screen::Watching), (controls::begin, bar::spawn))
        .add_systems(
            Update,
            (
                controls::obey.in_set(Frame::Command),
                (beliefs::draw, bar::update, bar::draw_track, keys::update)
                    .chain()
                    .in_set(Paint::Hud),
            )
                .run_if(in_state(Screen::Watching)),
        );
}
