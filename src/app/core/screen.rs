//! The app's one state.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    #[default]
    Title,
    /// The runs that have been put down, if there are several.
    Waiting,
    /// One of those is being made ready.
    Resuming,
    NewGame,
    TwoPlayers,
    /// Two people each choose a device, before their run goes on.
    Joining,
    /// The way in to online play, and then all that comes before a game.
    Online,
    Lobby,
    SharedKeys,
    Names,
    /// The choice of Scrutiny and twists.
    Challenge,
    /// These two only lead to other screens.
    Library,
    Records,
    Codex,
    Practice,
    Lessons,
    Options,
    Assist,
    Controls,
    Save,
    Scores,
    Daily,
    Medals,
    /// The list of those that are kept.
    Replays,
    /// What can be done with the one that is open.
    Replay,
    Watching,
    /// What can be done with a stage that has come as a link, with no run.
    Stage,
    Workshop,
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
        !matches!(
            self,
            Self::Playing | Self::Watching | Self::Review | Self::Lab | Self::Workshop
        )
    }

    pub fn has_hud(self) -> bool {
        matches!(self, Self::Playing | Self::Watching | Self::Workshop)
    }

    /// Whether the keys fly a ship.
    pub fn is_flown(self) -> bool {
        matches!(self, Self::Playing | Self::Workshop)
    }

    /// Whether it shows a replay in place of the run.
    pub fn shows_replay(self) -> bool {
        matches!(self, Self::Replay | Self::Watching)
    }
}
