//! Moves through the current menu, whatever the device.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    actions::MenuActions,
    adjust::restore_fullscreen,
    model::MenuAction,
    screens::Menus,
    state::{Choices, MenuState},
    widgets::Hotspot,
};
use crate::app::{
    core::{Frame, MenuSound, Screen},
    input::MenuPress,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<MenuState>()
        .init_resource::<Choices>()
        .add_systems(Startup, restore_fullscreen)
        .add_systems(
            Update,
            (describe_menu, navigate, describe_menu)
                .chain()
                .in_set(Frame::Command),
        );
}

fn describe_menu(screen: Res<State<Screen>>, menus: Menus, mut menu: ResMut<MenuState>) {
    menu.show(**screen, menus.describe(**screen));
}

fn navigate(
    time: Res<Time>,
    mut menu: ResMut<MenuState>,
    mut actions: MenuActions,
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

    if actions.is_rebinding() {
        if typed.is_some() || clicked.is_some() || !presses.is_empty() {
            actions.finish_rebinding(typed);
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
        let count = menu.current.items.len().max(1);
        let item = menu
            .current
            .items
            .get(menu.selected)
            .map(|item| item.action.clone());
        let adjustable = item
            .clone()
            .filter(|action| matches!(action, MenuAction::Adjust(_)));
        let (action, step, sound) = match press {
            MenuPress::Up | MenuPress::Down => {
                menu.selected =
                    (menu.selected + if press == MenuPress::Up { count - 1 } else { 1 }) % count;
                continue;
            }
            MenuPress::Left => (adjustable, -1, MenuSound::Move),
            MenuPress::Right => (adjustable, 1, MenuSound::Move),
            MenuPress::Confirm => (item.filter(|_| !menu.is_guarded()), 0, MenuSound::Confirm),
            MenuPress::Back => (menu.current.back.clone(), 0, MenuSound::Back),
            MenuPress::Restart => (menu.current.restart.clone(), 0, MenuSound::Confirm),
        };
        if let Some(action) = action {
            sounds.write(sound);
            actions.carry_out(action, step);
        }
    }
    if menu.selected != before {
        sounds.write(MenuSound::Move);
    }
}
