//! The system's clipboard, for links and results.

use std::sync::{Mutex, PoisonError};

use arboard::{Clipboard, Error};

fn with_clipboard<T>(act: impl FnOnce(&mut Clipboard) -> Result<T, Error>) -> Result<T, String> {
    // On X11, what was copied lasts only as long as this does.
    static OPEN: Mutex<Option<Clipboard>> = Mutex::new(None);
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = open.take().map_or_else(Clipboard::new, Ok);
    (clipboard.and_then(|clipboard| act(open.insert(clipboard)))).map_err(|error| error.to_string())
}

pub fn copy(text: &str) -> Result<(), String> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

/// The link that the player has copied.
pub fn paste_link() -> Result<Option<String>, String> {
    with_clipboard(|clipboard| match clipboard.get_text() {
        Err(Error::ContentNotAvailable) => Ok(Some(String::new())),
        text => text.map(Some),
    })
}
