//! What the menus ask to have heard.

use bevy::prelude::*;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
}
