//! Moves through the current page, whatever the device.

use bevy::{input::keyboard::KeyboardInput, platform::collections::HashMap, prelude::*};

use super::{
    Screen,
    command::Commander,
    options,
    page::{Command, Page},
    pages::Pages,
    widgets::Hotspot,
};
use crate::{
    app::Frame,
    config::Difficulty,
    input::{Action, MenuPress},
    sim::Mode,
    storage::League,
};

/// A menu that interrupts play ignores Confirm at first, since that key is also Fire.
const GUARD_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .init_resource::<Choices>()
        .add_message::<MenuSound>()
        .add_systems(Startup, options::restore_fullscreen)
        .add_systems(
            Update,
            (describe_page, navigate, describe_page)
                .chain()
                .in_set(Frame::Command),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
}

#[derive(Resource, Default)]
pub struct Menu {
    pub page: Page,
    pub selected: usize,
    screen: Screen,
    seconds_open: f32,
    /// Where the selection was on each screen that the player may come back to.
    bookmarks: HashMap<Screen, usize>,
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

impl Menu {
    pub fn item_texts(&self) -> Vec<String> {
        let text = |item: &super::page::Item| match &item.value {
            Some(value) => format!("{}: {value}", item.label),
            None => item.label.clone(),
        };
        self.page.items.iter().map(text).collect()
    }

    pub fn is_guarded(&self) -> bool {
        matches!(
            self.screen,
            Screen::Upgrade | Screen::Review | Screen::Results
        ) && self.seconds_open < GUARD_SECONDS
    }
}

fn describe_page(screen: Res<State<Screen>>, pages: Pages, mut menu: ResMut<Menu>) {
    let screen = *screen.get();
    if menu.screen != screen {
        let (left, selected) = (menu.screen, menu.selected);
        menu.bookmarks.insert(left, selected);
        if screen == Screen::Playing {
            menu.bookmarks.clear();
        }
        let returning =
            matches!(screen, Screen::Title | Screen::Paused) || left == Screen::Controls;
        menu.selected = menu
            .bookmarks
            .get(&screen)
            .copied()
            .filter(|_| returning)
            .unwrap_or(0);
        (menu.screen, menu.seconds_open) = (screen, 0.0);
    }
    menu.page = pages.describe(screen);
    menu.selected = menu.selected.min(menu.page.items.len().saturating_sub(1));
}

fn navigate(
    time: Res<Time>,
    mut menu: ResMut<Menu>,
    mut commander: Commander,
    mut presses: MessageReader<MenuPress>,
    mut keys: MessageReader<KeyboardInput>,
    mut cursor: MessageReader<CursorMoved>,
    mut sounds: MessageWriter<MenuSound>,
    hotspots: Query<(&Hotspot, Ref<Interaction>)>,
) {
    menu.seconds_open += time.delta_secs();
    let mut presses: Vec<_> = presses.read().copied().collect();
    let typed = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .map(|key| key.key_code)
        .last();
    let (pointer_moved, before) = (cursor.read().count() > 0, menu.selected);
    let clicked = hotspots
        .iter()
        .find(|(_, state)| state.is_changed() && **state == Interaction::Pressed);

    if commander.is_rebinding() {
        if typed.is_some() || clicked.is_some() || !presses.is_empty() {
            commander.finish_rebinding(typed);
            sounds.write(MenuSound::Confirm);
        }
        return;
    }
    // A pointer at rest must not fight the keys for the selection.
    let hovered = hotspots
        .iter()
        .find(|(_, state)| pointer_moved && **state == Interaction::Hovered);
    if let Some((hotspot, _)) = clicked.as_ref().or(hovered.as_ref()) {
        menu.selected = hotspot.item;
    }
    presses.extend(clicked.map(|(hotspot, _)| hotspot.press));

    for press in presses {
        let count = menu.page.items.len().max(1);
        let item = menu
            .page
            .items
            .get(menu.selected)
            .map(|item| item.command.clone());
        let adjustable = item
            .clone()
            .filter(|command| matches!(command, Command::Adjust(_)));
        let (command, step, sound) = match press {
            MenuPress::Up | MenuPress::Down => {
                menu.selected =
                    (menu.selected + if press == MenuPress::Up { count - 1 } else { 1 }) % count;
                continue;
            }
            MenuPress::Left => (adjustable, -1, MenuSound::Move),
            MenuPress::Right => (adjustable, 1, MenuSound::Move),
            MenuPress::Confirm => (item.filter(|_| !menu.is_guarded()), 0, MenuSound::Confirm),
            MenuPress::Back => (menu.page.back.clone(), 0, MenuSound::Back),
            MenuPress::Restart => (menu.page.restart.clone(), 0, MenuSound::Confirm),
        };
        if let Some(command) = command {
            sounds.write(sound);
            commander.carry_out(command, step);
        }
    }
    if menu.selected != before {
        sounds.write(MenuSound::Move);
    }
}
