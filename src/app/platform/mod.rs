//! What differs between the desktop and the browser. Both sides export the same names.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod scratch;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::*, scratch::Scratch};
#[cfg(target_family = "wasm")]
pub use web::*;

use crate::rules::content::reader::{DataError, Source};

pub const IS_WEB: bool = cfg!(target_family = "wasm");

/// A file that may be absent, and may be unreadable.
pub type Found = Option<Result<Source, DataError>>;

/// The files that a player can change while the game runs, as they are now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub install_config: Found,
    pub player_config: Found,
    pub stage: Found,
}

/// Somewhere that keeps named texts between visits.
pub trait Store: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Replaces the whole text, or leaves the old one as it was.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Moves a text to another name, whatever is in it.
    fn rename(&self, from: &str, to: &str) -> Result<(), String>;

    /// Where a player would look for it.
    fn locate(&self, name: &str) -> String;
}
