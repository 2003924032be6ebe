//! What differs between the desktop and the browser. Both sides export the same names.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod scratch;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::web::*;
#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::*, scratch::Scratch};
use crate::rules::content::{
    date::Date,
    reader::{DataError, Source},
};

pub const IS_WEB: bool = cfg!(target_family = "wasm");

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

/// The player cannot be watching: the page has left fullscreen, or the phone has been turned.
#[derive(Message)]
pub struct Interrupted;

/// Somewhere that keeps named texts between visits.
pub trait Store: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Replaces the whole text, or leaves the old one as it was. It may finish later, and then a
    /// failure comes back from the next call.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Waits for every write so far.
    fn flush(&self) -> Result<(), String> {
        Ok(())
    }

    /// Moves a text to another name, whatever is in it.
    fn rename(&self, from: &str, to: &str) -> Result<(), String>;

    /// It is no error if there is none.
    fn remove(&self, name: &str) -> Result<(), String>;

    /// Where a player would look for it.
    fn locate(&self, name: &str) -> String;
}
