//! Draws the touch controls, once the screen has been touched.

use bevy::prelude::*;

use super::Screen;
use crate::{
    data::Named,
    input::{
        Devices,
        touch::{BUTTON_RADIUS, BUTTONS, STICK_REACH, Thumbs},
    },
    view::{Align, Canvas, Labels, Paint, palette::TEXT},
};

/// Where the stick is shown until a thumb puts it somewhere else.
const STICK_AT_REST: Vec2 = Vec2::new(-490.0, -220.0);

pub fn plugin(app: &mut App) {
    let shows = in_state(Screen::Playing).and_then(resource_equals(Devices::Touch));
    app.add_systems(Update, draw_touch_controls.run_if(shows).in_set(Paint::Hud));
}

fn draw_touch_controls(
    thumbs: Res<Thumbs>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let ink = |pressed: bool| TEXT.faded(if pressed { 0.4 } else { 0.1 });
    let (_, centre, finger) = thumbs.stick.unwrap_or((0, STICK_AT_REST, STICK_AT_REST));
    canvas.hud.ring(centre, STICK_REACH, 2.5, ink(false));
    canvas
        .hud
        .ring(finger, 30.0, 3.0, ink(thumbs.stick.is_some()));
    for (action, centre) in BUTTONS {
        canvas.hud.ring(
            centre,
            BUTTON_RADIUS,
            2.5,
            ink(thumbs.held.contains(&action)),
        );
        labels.put(
            action.name().to_uppercase(),
            centre,
            Align::Centre,
            20.0,
            TEXT.faded(0.45),
        );
    }
}
