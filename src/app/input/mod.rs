//! From keys, gamepads and fingers to [`Intent`](crate::rules::sim::Intent)s and menu presses.

mod controls;
mod menu;
mod pause;
pub mod touch;

use bevy::{input::InputSystems, prelude::*};

pub use self::{controls::Controls, menu::MenuPress};
use super::core::{Action, Bindings, Screen, Settings, key_name};
use crate::rules::content::reader::Named;

/// How far a stick must lean to count.
const DEAD_ZONE: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Devices>()
        .init_resource::<touch::Thumbs>()
        .add_message::<MenuPress>()
        .add_systems(OnExit(Screen::Playing), |mut controls: ResMut<Controls>| {
            controls.release_all()
        })
        .add_systems(
            PreUpdate,
            (
                notice_device,
                touch::track_thumbs,
                menu::read_menu_presses,
                (read_controls, pause::pause_on_request).run_if(in_state(Screen::Playing)),
                pause::pause_when_away,
            )
                .chain()
                .after(InputSystems),
        );
}

/// What the player last used, which decides the prompts and whether touch controls show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Devices {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

impl Devices {
    /// Fills in `{move}`, `{fire}` and the like with what to press.
    pub fn prompt(self, text: &str, bindings: &Bindings) -> String {
        let key = |action| {
            bindings
                .keys(action)
                .first()
                .map_or_else(String::new, |&key| key_name(key))
        };
        let steering = [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(key)
            .join(" ");
        let steering = match self {
            Self::Keyboard if steering == "Up Left Down Right" => "the arrows".to_owned(),
            Self::Keyboard => steering,
            Self::Gamepad => "the left stick".to_owned(),
            Self::Touch => "your left thumb".to_owned(),
        };
        Action::ALL
            .iter()
            .fold(text.replace("{move}", &steering), |text, &action| {
                let control = match self {
                    Self::Keyboard => key(action),
                    Self::Gamepad => action.gamepad_name().to_owned(),
                    // A touch screen has no button for it.
                    Self::Touch if action == Action::Fire => "Autofire".to_owned(),
                    Self::Touch => action.name().to_uppercase(),
                };
                text.replace(&format!("{{{}}}", action.name()), &control)
            })
    }
}

fn notice_device(
    keys: Res<ButtonInput<KeyCode>>,
    touches: Res<Touches>,
    gamepads: Query<&Gamepad>,
    mut devices: ResMut<Devices>,
) {
    let in_use = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some() || pad.left_stick().length() > DEAD_ZONE
    };
    if touches.any_just_pressed() {
        *devices = Devices::Touch;
    } else if keys.get_just_pressed().next().is_some() {
        *devices = Devices::Keyboard;
    } else if gamepads.iter().any(in_use) {
        *devices = Devices::Gamepad;
    }
}

fn read_controls(
    settings: Res<Settings>,
    devices: Res<Devices>,
    keys: Res<ButtonInput<KeyCode>>,
    thumbs: Res<touch::Thumbs>,
    gamepads: Query<&Gamepad>,
    mut controls: ResMut<Controls>,
) {
    for &action in Action::ALL {
        let bound = || settings.bindings.keys(action).iter().copied();
        let buttons = || action.gamepad_buttons().iter().copied();
        let held = keys.any_pressed(bound())
            || gamepads.iter().any(|pad| pad.any_pressed(buttons()))
            || thumbs.held.contains(&action)
            || (action == Action::Fire && *devices == Devices::Touch);
        let tapped = keys.any_just_pressed(bound())
            || gamepads.iter().any(|pad| pad.any_just_pressed(buttons()))
            || thumbs.tapped.contains(&action);
        controls.observe(action, held, tapped);
    }
    let mut sticks = gamepads
        .iter()
        .map(Gamepad::left_stick)
        .chain(thumbs.lean());
    controls.stick = sticks.find(|lean| lean.length() > DEAD_ZONE);
}
