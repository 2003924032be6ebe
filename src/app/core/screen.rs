//! The app's one state.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    #[default]
    Title,
    NewGame,
    Practice,
    Lessons,
    Options,
    Controls,
    Save,
    Scores,
    Credits,
    Lab,
    Playing,
    Paused,
    Upgrade,
    Review,
    Results,
}

impl Screen {
    /// Whether it opens by itself, while the player's fingers are still flying the ship.
    pub fn interrupts_play(self) -> bool {
        matches!(self, Self::Upgrade | Self::Review | Self::Results)
    }

    pub fn has_menu(self) -> bool {
        !matches!(self, Self::Playing | Self::Review | Self::Lab)
    }
}
