//! Which keys do what. A [`KeyCode`] is a position, so WASD stays a cluster on any layout.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::content::reader::{Named, named_enum};

named_enum! {
    pub enum Action {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Fire = "fire",
        Special = "special",
        Focus = "focus",
        Dash = "dash",
        Pause = "pause",
        Restart = "restart",
    }
}

impl Action {
    fn default_keys(self) -> &'static [KeyCode] {
        use KeyCode::*;
        match self {
            Self::Up => &[ArrowUp, KeyW],
            Self::Down => &[ArrowDown, KeyS],
            Self::Left => &[ArrowLeft, KeyA],
            Self::Right => &[ArrowRight, KeyD],
            Self::Fire => &[Space, KeyZ],
            Self::Special => &[KeyX],
            Self::Focus => &[ShiftLeft, ShiftRight],
            Self::Dash => &[KeyC],
            Self::Pause => &[Escape],
            Self::Restart => &[KeyR],
        }
    }

    pub fn gamepad_buttons(self) -> &'static [GamepadButton] {
        use GamepadButton::*;
        match self {
            Self::Up => &[DPadUp],
            Self::Down => &[DPadDown],
            Self::Left => &[DPadLeft],
            Self::Right => &[DPadRight],
            Self::Fire => &[South, RightTrigger2],
            Self::Special => &[East],
            Self::Focus => &[LeftTrigger, LeftTrigger2],
            Self::Dash => &[West, RightTrigger],
            Self::Pause => &[Start],
            Self::Restart => &[North],
        }
    }

    pub fn gamepad_name(self) -> &'static str {
        match self {
            Self::Up | Self::Down | Self::Left | Self::Right => "the D-pad",
            Self::Fire => "A",
            Self::Special => "B",
            Self::Focus => "LT",
            Self::Dash => "X",
            Self::Pause => "Start",
            Self::Restart => "Y",
        }
    }
}

/// Holds only the actions that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<KeyCode>>);

impl Bindings {
    pub fn keys(&self, action: Action) -> &[KeyCode] {
        self.0
            .get(&action)
            .map_or(action.default_keys(), Vec::as_slice)
    }

    /// Makes `key` the action's first key. Any other action that had it loses it, and is given the
    /// displaced key if it would be left with none. Returns that action.
    pub fn bind(&mut self, action: Action, key: KeyCode) -> Option<Action> {
        let mut keys = self.keys(action).to_vec();
        let displaced = match keys.iter().position(|&bound| bound == key) {
            Some(index) => Some(keys.remove(index)),
            None => (!keys.is_empty()).then(|| keys.remove(0)),
        };
        keys.insert(0, key);
        self.0.insert(action, keys);

        let rival = Action::ALL
            .iter()
            .copied()
            .find(|&other| other != action && self.keys(other).contains(&key))?;
        let mut kept: Vec<_> = self
            .keys(rival)
            .iter()
            .copied()
            .filter(|&bound| bound != key)
            .collect();
        if kept.is_empty() {
            kept.extend(displaced);
        }
        self.0.insert(rival, kept);
        Some(rival)
    }
}

/// The key's name on a US keyboard.
pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::ShiftLeft => "Shift".to_owned(),
        KeyCode::ShiftRight => "Right Shift".to_owned(),
        _ => {
            let name = format!("{key:?}");
            let short = ["Key", "Digit", "Arrow"]
                .iter()
                .find_map(|prefix| name.strip_prefix(prefix));
            short.unwrap_or(&name).to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_an_only_key_swaps_it_for_the_displaced_one() {
        let mut bindings = Bindings::default();
        assert_eq!(
            bindings.bind(Action::Dash, KeyCode::KeyX),
            Some(Action::Special)
        );
        assert_eq!(bindings.keys(Action::Dash), [KeyCode::KeyX]);
        assert_eq!(bindings.keys(Action::Special), [KeyCode::KeyC]);
    }

    #[test]
    fn taking_a_spare_key_leaves_the_other() {
        let mut bindings = Bindings::default();
        assert_eq!(
            bindings.bind(Action::Dash, KeyCode::KeyZ),
            Some(Action::Fire)
        );
        assert_eq!(bindings.keys(Action::Fire), [KeyCode::Space]);
    }

    #[test]
    fn binding_an_actions_own_second_key_promotes_it() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Action::Up, KeyCode::KeyW), None);
        assert_eq!(bindings.keys(Action::Up), [KeyCode::KeyW, KeyCode::ArrowUp]);
    }
}
