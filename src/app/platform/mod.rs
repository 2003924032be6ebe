//! What differs between the desktop and the browser. Both sides export the same names.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod scratch;
#[cfg(target_family = "wasm")]
mod web;

use std::time::Duration;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::web::*;
#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::*, scratch::Scratch};
use super::core::grouped;
use crate::rules::content::{
    date::Date,
    reader::{DataError, MAX_FILE_BYTES, Source},
};

pub const IS_WEB: bool = cfg!(target_family = "wasm");

/// The most that a message holds in some chat programs.
pub const CHAT_LENGTH: usize = 2000;

/// An exported save, with all of its replays, is under this.
const MAX_SAVE_BYTES: usize = 16_000_000;

/// The most bytes that are read of a file that the player opens.
fn size_limit(name: &str) -> usize {
    match name.to_lowercase().ends_with(".json") {
        true => MAX_SAVE_BYTES,
        false => MAX_FILE_BYTES,
    }
}

/// `tail`, which starts with `?` or `#`, after the page's address if that is known.
pub fn link_to(tail: &str) -> String {
    page_address().unwrap_or_default() + tail
}

pub fn today() -> Date {
    Date::of_unix_time(unix_time())
}

/// A file that may be absent, and may be unreadable.
pub type Found = Option<Result<Source, DataError>>;

/// The files that a player can change while the game runs, as they are now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub install_config: Found,
    pub player_config: Found,
    pub stage: Found,
}

/// The player has dropped or picked a file of any kind.
#[derive(Message)]
pub struct FileOpened(pub Result<Source, DataError>);

/// The player has pasted or followed what may be a link to a replay or a stage, or an invite.
#[derive(Message)]
pub struct LinkOpened(pub String);

/// Something that the system may refuse, or take a while over. How it went comes back as a notice,
/// a [`LinkOpened`] or a [`FileOpened`].
#[derive(Message, Clone)]
pub enum SystemRequest {
    /// `confirmation` is shown once the text is on the clipboard, and not otherwise.
    Copy {
        text: String,
        confirmation: String,
    },
    PasteLink,
    PickFile,
}

impl SystemRequest {
    /// `tail` starts with `#`. Advice on sending it is added to `confirmation`.
    pub fn copy_link(tail: &str, confirmation: &str) -> Self {
        let advice = match page_address() {
            Some(_) => "",
            None => " It opens under Replays, or added to the address of any Feint page.",
        };
        let text = link_to(tail);
        let warning = match text.len() {
            ..=CHAT_LENGTH => String::new(),
            length => format!(
                " It has {} characters, so a chat may want it as a file.",
                grouped(length as u64)
            ),
        };
        let confirmation = format!("{confirmation}{advice}{warning}");
        Self::Copy { text, confirmation }
    }
}

/// The player cannot be watching: the page has left fullscreen, or the phone has been turned.
#[derive(Message)]
pub struct Interrupted;

/// Each motor's strength is from 0 to 1.
#[derive(Message, Clone, Copy)]
pub struct Rumble {
    pub gamepad: Entity,
    pub strong: f32,
    pub weak: f32,
    pub duration: Duration,
}

/// Somewhere that keeps named texts between visits.
pub trait Store: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Each name, with the length of its text. The latest written come first, where that is known.
    fn list(&self) -> Result<Vec<(String, usize)>, String>;

    /// Replaces the whole text, or leaves the old one as it was. It may finish later, and then only
    /// [`Self::failure`] tells of a failure.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Why the last try at writes that finish later failed, if it did.
    fn failure(&self) -> Option<String> {
        None
    }

    /// Waits for every write so far.
    fn flush(&self) -> Result<(), String> {
        Ok(())
    }

    /// Moves a text to another name, whatever is in it.
    fn rename(&self, from: &str, to: &str) -> Result<(), String>;

    /// It is no error if there is none. Nothing goes until every earlier write has been made.
    fn remove(&self, name: &str) -> Result<(), String>;

    /// Where a player would look for it.
    fn locate(&self, name: &str) -> String;
}
