//! Everything that pauses a run. It happens before the frame's ticks, so none is played blind.

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::touch::Thumbs;
use crate::app::core::{Action, FlownBy, Screen, Settings, Shown};

pub fn pause_on_request(
    settings: Res<Settings>,
    keys: Res<ButtonInput<KeyCode>>,
    thumbs: Res<Thumbs>,
    gamepads: Query<&Gamepad>,
    mut next: ResMut<NextState<Screen>>,
) {
    let buttons = Action::Pause.gamepad_buttons();
    if keys.any_just_pressed(settings.bindings.keys(Action::Pause).iter().copied())
        || gamepads
            .iter()
            .any(|pad| pad.any_just_pressed(buttons.iter().copied()))
        || thumbs.tapped.contains(&Action::Pause)
    {
        next.set(Screen::Paused);
    }
}

pub fn pause_when_away(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut next: ResMut<NextState<Screen>>,
    mut had_focus: Local<bool>,
) {
    let mut away = occlusion.read().filter(|window| window.occluded).count() > 0;
    away |= pads.read().filter(|pad| pad.disconnected()).count() > 0;
    // Some systems report a new window as unfocused before they focus it.
    for window in focus.read() {
        away |= std::mem::replace(&mut *had_focus, window.focused) && !window.focused;
    }
    if away && *screen.get() == Screen::Playing && shown.flown_by == FlownBy::Player {
        next.set(Screen::Paused);
    }
}
