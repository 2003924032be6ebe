//! A menu as plain data. Each screen describes its page afresh every frame, and the widgets are
//! rebuilt when the description changes.

use super::{Screen, options::Setting};
use crate::{driver::Begin, input::Action};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// With none, the logo takes its place.
    pub title: String,
    /// Text above the items. A tab starts a new column.
    pub lines: Vec<String>,
    pub items: Vec<Item>,
    pub footer: String,
    /// What Escape and the restart key do.
    pub back: Option<Command>,
    pub restart: Option<Command>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub value: Option<String>,
    /// Shown while the item is selected.
    pub hint: String,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Go(Screen),
    Begin(Begin),
    /// Left and right step through its values.
    Adjust(Setting),
    Rebind(Action),
    ResetKeys,
    Pick(u8),
    PlayOn,
    #[cfg(target_family = "wasm")]
    PickFile,
    #[cfg(target_family = "wasm")]
    ForgetFiles,
    Quit,
}

impl Item {
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        Self {
            label: label.into(),
            value: None,
            hint: String::new(),
            command,
        }
    }

    pub fn go(label: &str, screen: Screen) -> Self {
        Self::new(label, Command::Go(screen))
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: hint.into(),
            ..self
        }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self {
            value: Some(value.into()),
            ..self
        }
    }
}

impl Page {
    pub fn new(title: impl Into<String>, items: Vec<Item>) -> Self {
        Self {
            title: title.into(),
            items,
            ..Self::default()
        }
    }

    /// Adds a last item that leads to `screen`, as Escape also will.
    pub fn back_to(mut self, screen: Screen) -> Self {
        self.items.push(Item::go("Back", screen));
        Self {
            back: Some(Command::Go(screen)),
            ..self
        }
    }
}
