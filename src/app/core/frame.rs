//! The order of a frame.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Command, Frame::Drive, Frame::Present).chain(),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Menus act on this frame's input.
    Command,
    /// The sim runs the ticks that are due, and a snapshot is chosen to show.
    Drive,
    /// Whatever follows from the snapshot and its events: pictures, sounds and saves.
    Present,
}
