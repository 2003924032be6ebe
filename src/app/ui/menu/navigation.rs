//! Moves through the current menu, whatever the device.

use std::collections::VecDeque;

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    actions::MenuActions,
    adjust::restore_fullscreen,
    list::list_page,
    medals::COLUMNS,
    model::{Confirm, Item, Layout, MenuAction, OnlineAction, Setting},
    screens::Menus,
    state::{Choices, MenuState},
};
use crate::app::{
    core::{Frame, Letterbox, MenuSound, Screen},
    driver::{ActiveRun, StartRun},
    input::{Click, Hotspot, Hover, MenuGuard, MenuPress},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<MenuState>()
        .init_resource::<Choices>()
        .add_systems(Startup, restore_fullscreen)
        .add_systems(
            Update,
            (describe_menu, start_preview, navigate, describe_menu)
                .chain()
                .in_set(Frame::Command),
        );
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, |choices: Res<Choices>| {
        crate::app::platform::claim_next_key(choices.rebinding.is_some())
    });
}

fn describe_menu(screen: Res<State<Screen>>, menus: Menus, mut menu: ResMut<MenuState>) {
    menu.show(**screen, menus.describe(**screen));
}

/// A run that the player then asks for, later in this frame, takes its place.
fn start_preview(menu: Res<MenuState>, active: Res<ActiveRun>, mut begin: MessageWriter<StartRun>) {
    let preview = menu.current.preview.clone().map(StartRun::preview);
    begin.write_batch(preview.filter(|preview| active.is_attract() && active.again() != *preview));
}

enum Input {
    Press(MenuPress),
    Click(Click),
}

fn navigate(
    time: Res<Time>,
    letterbox: Res<Letterbox>,
    guard: Res<MenuGuard>,
    mut menu: ResMut<MenuState>,
    mut actions: MenuActions,
    mut presses: MessageReader<MenuPress>,
    mut clicks: MessageReader<Click>,
    mut hovers: MessageReader<Hover>,
    mut keys: MessageReader<KeyboardInput>,
    mut sounds: MessageWriter<MenuSound>,
    screen: Res<State<Screen>>,
    mut waiting: Local<VecDeque<Input>>,
) {
    // Whatever is left was aimed at a menu that has gone.
    if screen.is_changed() {
        waiting.clear();
    }
    menu.seconds_open += time.delta_secs();
    let (presses, clicks) = (
        Vec::from_iter(presses.read().copied()),
        Vec::from_iter(clicks.read().copied()),
    );
    let typed = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .last();
    let (hovered, before) = (hovers.read().last(), menu.selected);

    if actions.is_rebinding() {
        if typed.is_some() || clicks.iter().any(|click| !click.is_double) || !presses.is_empty() {
            actions.finish_rebinding(typed.map(|key| key.key_code));
            sounds.write(MenuSound::Confirm);
        }
        return;
    }
    if let Some(&Hover(Hotspot::Item { index, .. })) = hovered {
        menu.selected = index;
    }
    waiting.extend(
        presses
            .into_iter()
            .map(Input::Press)
            .chain(clicks.into_iter().map(Input::Click)),
    );
    // An action may change what the items say and do, so the next press waits a frame for that.
    while let Some(input) = waiting.pop_front() {
        let (press, click) = match input {
            Input::Press(press) => (Some(press), None),
            Input::Click(click) => (select_clicked(&mut menu, click, &letterbox), Some(click)),
        };
        let is_choice = |press: &MenuPress| matches!(press, MenuPress::Confirm | MenuPress::Back);
        let press = press.filter(|press| !is_choice(press) || !guard.stops_everything());
        if let Some((action, step, sound)) =
            press.and_then(|press| respond(&mut menu, press, click, &letterbox))
        {
            sounds.write(sound);
            actions.carry_out(action, step);
            break;
        }
    }
    if menu.selected != before {
        sounds.write(MenuSound::Move);
    }
}

/// Moves the selection to where a click was, and gives the press that it stands for.
fn select_clicked(menu: &mut MenuState, click: Click, letterbox: &Letterbox) -> Option<MenuPress> {
    match click.hotspot {
        Hotspot::Item { index, press } => {
            menu.selected = index;
            return Some(press);
        }
        Hotspot::NextPage => menu.selected = list_page(menu, letterbox).next_first(),
        Hotspot::Slider
        | Hotspot::Pause
        | Hotspot::SkipStep
        | Hotspot::DismissNotices
        | Hotspot::Viewer(_)
        | Hotspot::Workshop(_) => {}
    }
    None
}

/// The action that a press asks for, with its step and its sound.
fn respond(
    menu: &mut MenuState,
    press: MenuPress,
    click: Option<Click>,
    letterbox: &Letterbox,
) -> Option<(MenuAction, i32, MenuSound)> {
    let count = menu.current.items.len().max(1);
    let item = menu.current.items.get(menu.selected);
    let adjustable = item
        .map(|item| item.action.clone())
        .filter(|action| matches!(action, MenuAction::Adjust(_)));
    let is_grid = matches!(menu.current.layout, Layout::Medals(_)) && !letterbox.is_compact();
    let stride = match press {
        MenuPress::Up | MenuPress::Down if is_grid => COLUMNS,
        _ => 1,
    };
    // The last row of a grid may be short.
    let places = count.next_multiple_of(stride);
    let press = match press {
        MenuPress::Left if menu.current.is_row() => MenuPress::Up,
        MenuPress::Right if menu.current.is_row() => MenuPress::Down,
        press => press,
    };
    match press {
        MenuPress::Up => {
            menu.selected = ((menu.selected + places - stride) % places).min(count - 1)
        }
        MenuPress::Down => menu.selected = ((menu.selected + stride) % places).min(count - 1),
        MenuPress::Left => return Some((adjustable?, -1, MenuSound::Move)),
        MenuPress::Right => return Some((adjustable?, 1, MenuSound::Move)),
        MenuPress::Steps(steps) => return Some((adjustable?, steps.into(), MenuSound::Move)),
        MenuPress::Restart => {
            let restart = menu.current.restart.clone()?;
            let asks = |item: &Item| item.action == restart && item.confirm != Confirm::Never;
            let Some(index) = menu.current.items.iter().position(asks) else {
                return Some((restart, 0, MenuSound::Confirm));
            };
            menu.selected = index;
            return respond(menu, MenuPress::Confirm, click, letterbox);
        }
        MenuPress::Type(_) | MenuPress::Erase => {
            let takes_code = |it: &Item| it.action == MenuAction::Online(OnlineAction::EnterCode);
            if let Some(index) = menu.current.items.iter().position(takes_code) {
                menu.selected = index;
                return Some((
                    MenuAction::Online(OnlineAction::TypeCode(press)),
                    0,
                    MenuSound::Move,
                ));
            }
            let action = match item?.action {
                MenuAction::EditSeed => MenuAction::TypeSeed(press),
                MenuAction::Adjust(Setting::Name(player)) => MenuAction::TypeName(player, press),
                _ => return None,
            };
            return Some((action, 0, MenuSound::Move));
        }
        MenuPress::Back => return Some((menu.current.back.clone()?, 0, MenuSound::Back)),
        MenuPress::Confirm => {
            let (item, is_armed) = (item?, menu.armed == Some(menu.selected));
            let goes_ahead = match item.confirm {
                Confirm::Never => true,
                Confirm::OnTouch => is_armed || !click.is_some_and(|click| click.by_touch),
                Confirm::Always(_) => is_armed && !click.is_some_and(|click| click.is_double),
            };
            if goes_ahead {
                return Some((item.action.clone(), 0, MenuSound::Confirm));
            }
            menu.armed = Some(menu.selected);
        }
    }
    None
}
