//! Where the player is in the menus.

use bevy::{platform::collections::HashMap, prelude::*};

use super::model::{Item, Menu};
use crate::{
    app::{
        core::{Action, Screen},
        storage::League,
    },
    rules::content::{config::Difficulty, mode::Mode},
};

/// A menu that interrupts play ignores Confirm at first, since that key is also Fire.
const GUARD_SECONDS: f32 = 0.5;

#[derive(Resource, Default)]
pub struct MenuState {
    pub current: Menu,
    pub selected: usize,
    screen: Screen,
    pub(super) seconds_open: f32,
    /// Where the selection was on each screen that the player may come back to.
    bookmarks: HashMap<Screen, usize>,
}

impl MenuState {
    /// Shows `screen`'s menu, and on coming back to a screen selects what was selected before.
    pub(super) fn show(&mut self, screen: Screen, menu: Menu) {
        if self.screen != screen {
            let left = std::mem::replace(&mut self.screen, screen);
            self.bookmarks.insert(left, self.selected);
            if screen == Screen::Playing {
                self.bookmarks.clear();
            }
            let returning =
                matches!(screen, Screen::Title | Screen::Paused) || left == Screen::Controls;
            let bookmark = self.bookmarks.get(&screen).filter(|_| returning);
            (self.selected, self.seconds_open) = (bookmark.copied().unwrap_or(0), 0.0);
        }
        self.selected = self.selected.min(menu.items.len().saturating_sub(1));
        self.current = menu;
    }

    pub fn item_texts(&self) -> Vec<String> {
        let text = |item: &Item| match &item.value {
            Some(value) => format!("{}: {value}", item.label),
            None => item.label.clone(),
        };
        self.current.items.iter().map(text).collect()
    }

    pub fn is_guarded(&self) -> bool {
        matches!(
            self.screen,
            Screen::Upgrade | Screen::Review | Screen::Results
        ) && self.seconds_open < GUARD_SECONDS
    }
}

/// What has been chosen in the menus and is not worth saving.
#[derive(Resource, Default)]
pub struct Choices {
    /// The table of high scores in view. Looking at one does not choose the next game.
    pub table_mode: Option<Mode>,
    pub table_difficulty: Option<Difficulty>,
    pub league: League,
    /// An index into the places that can be practised.
    pub practice: usize,
    /// The action that the next key will be bound to.
    pub rebinding: Option<Action>,
    /// What the last rebinding did to another action.
    pub conflict: String,
}
