//! The app's one state.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    #[default]
    Title,
    NewGame,
    Practice,
    Options,
    Controls,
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
    pub fn has_menu(self) -> bool {
        !matches!(self, Self::Playing | Self::Review | Self::Lab)
    }
}
