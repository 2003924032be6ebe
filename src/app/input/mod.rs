//! From keys, mice, gamepads and fingers to [`Intent`](crate::rules::sim::Intent)s and menu presses.

mod controls;
mod devices;
mod eight_ways;
mod gamepad;
mod last_used;
mod menu;
mod menu_guard;
mod mouse;
mod pause;
mod pointer;
mod pointing;
mod rumble;
mod seats;
pub mod touch;

use bevy::{input::InputSystems, prelude::*};

use self::{controls::Controls, gamepad::pad_buttons, last_used::Steering, mouse::Mouse};
pub use self::{
    controls::PlayerControls,
    devices::Devices,
    menu::{MenuPress, TextEntry},
    menu_guard::MenuGuard,
    pointer::{Click, Hotspot, Hover, PointerId, Stroke, ViewerControl, WorkshopTool},
    seats::{Seat, Seats},
};
use super::{
    core::{Action, Frame, Letterbox, Screen, Settings, Shown},
    platform::{Interrupted, Rumble},
};
use crate::rules::content::reader::Named;

pub fn plugin(app: &mut App) {
    app.insert_resource(PlayerControls::new(1))
        .init_resource::<Devices>()
        .init_resource::<Mouse>()
        .init_resource::<Seats>()
        .init_resource::<touch::Thumbs>()
        .init_resource::<TextEntry>()
        .init_resource::<Steering>()
        .add_message::<MenuPress>()
        .add_message::<Interrupted>()
        .add_message::<Rumble>()
        .add_plugins((menu_guard::plugin, pointer::plugin))
        .add_systems(OnExit(Screen::Playing), release_controls)
        .add_systems(OnExit(Screen::Workshop), release_controls)
        .add_systems(
            PreUpdate,
            (
                gamepad::lighten_triggers,
                seats::follow_pads,
                seats::wait_for_both.run_if(in_state(Screen::Playing)),
                pause::pause_when_away,
                last_used::notice_device,
                mouse::track_mouse,
                touch::track_thumbs,
                menu::read_menu_presses,
                seats::join.run_if(in_state(Screen::Joining)),
                read_controls.run_if(|screen: Res<State<Screen>>| screen.is_flown()),
                pause::pause_on_request.run_if(in_state(Screen::Playing)),
            )
                .chain()
                .after(InputSystems),
        )
        .add_systems(OnEnter(Screen::Title), clear_seats)
        .add_systems(OnEnter(Screen::Workshop), clear_seats)
        .add_systems(Update, rumble::rumble.in_set(Frame::Present));
}

fn clear_seats(mut seats: ResMut<Seats>) {
    seats.clear();
}

fn release_controls(mut players: ResMut<PlayerControls>) {
    players.0.iter_mut().for_each(Controls::release_all);
}

fn read_controls(
    settings: Res<Settings>,
    shown: Res<Shown>,
    letterbox: Res<Letterbox>,
    devices: Res<Devices>,
    seats: Res<Seats>,
    keys: Res<ButtonInput<KeyCode>>,
    clicks: Res<ButtonInput<MouseButton>>,
    mouse: Res<Mouse>,
    thumbs: Res<touch::Thumbs>,
    steering: Res<Steering>,
    gamepads: Query<(Entity, &Gamepad)>,
    mut players: ResMut<PlayerControls>,
) {
    let mode = shown.snapshot.mode;
    for &player in &seats.people {
        let (seat, controls) = (seats.of(player), players.of(player));
        let has = |device| !seats.are_in_use() || seat == Some(device);
        let own = seats.settings_of(player, &settings);
        let has_keys = !seats.are_in_use() || matches!(seat, Some(Seat::Keys(_) | Seat::Mouse));
        let pads = gamepads.iter().filter(|&(pad, _)| has(Seat::Pad(pad)));
        let pads = Vec::from_iter(pads.map(|(_, pad)| pad));
        let thumbs = Some(&*thumbs).filter(|_| has(Seat::Touch));
        let mouse_button = |button: Option<MouseButton>| {
            let button = button.filter(|_| mouse.is_steering && has(Seat::Mouse));
            (clicks.any_pressed(button), clicks.any_just_pressed(button))
        };
        // A touch screen has a button to lock on, and none to fire.
        let fires_by_itself = thumbs.is_some() && *devices == Devices::Touch && !mode.is_match();
        for &action in Action::ALL {
            let bound = || (own.bindings.keys(action).iter().copied()).filter(|_| has_keys);
            let on_pad = pad_buttons(&pads, action);
            let on_mouse = mouse_button(mouse::button(action, mode.flight));
            let held = on_pad.0
                || on_mouse.0
                || keys.any_pressed(bound())
                || thumbs.is_some_and(|it| it.held.contains(&action))
                || (action == Action::Fire && fires_by_itself);
            let tapped = on_pad.1
                || on_mouse.1
                || keys.any_just_pressed(bound())
                || thumbs.is_some_and(|it| it.tapped.contains(&action));
            controls.observe(action, held, tapped);
        }
        let sticks = (pads.iter().map(|pad| pad.left_stick()))
            .filter(|_| steering.by_stick || seats.are_in_use());
        controls.observe_stick(sticks.chain(thumbs.and_then(touch::Thumbs::lean)));
        controls.observe_mouse(
            mouse.pointer(&letterbox).filter(|_| has(Seat::Mouse)),
            mouse_button(Some(mouse::THRUST_BUTTON)),
        );
    }
}

#[cfg(test)]
mod tests;
