//! Builds the current [`Menu`] out of Bevy UI nodes.

use bevy::{prelude::*, ui::FocusPolicy};

use super::{
    model::{Item, Menu, MenuAction},
    state::MenuState,
};
use crate::app::{
    core::{HALF_ARENA, Screen},
    input::MenuPress,
    view::{
        Canvas, Paint, Typeface,
        palette::{GHOST, MUTED, NIGHT, TEXT, WHITE},
    },
};

pub const MARGIN: f32 = 72.0;
const WIDTH: f32 = 480.0;
/// The height that the items share, and the most that one takes.
const ITEMS_HEIGHT: f32 = 500.0;
const TALLEST_ITEM: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dim_the_game, rebuild, highlight)
            .chain()
            .in_set(Paint::Menu),
    );
}

/// A place to click or touch, and the press that doing so stands for.
#[derive(Component)]
#[require(Interaction)]
pub struct Hotspot {
    pub item: usize,
    pub press: MenuPress,
}

#[derive(Component)]
struct MenuRoot;

#[derive(Component)]
struct Row(usize);

#[derive(Component)]
struct Hint;

/// Dark under the menu, and clearing to the right, where the game shows through.
pub fn dim_the_game(screen: Res<State<Screen>>, mut canvas: ResMut<Canvas>) {
    if !screen.get().has_menu() {
        return;
    }
    let (dark, clear) = (
        NIGHT.faded(if *screen.get() == Screen::Title {
            0.88
        } else {
            0.97
        }),
        NIGHT.faded(0.0),
    );
    let edge = MARGIN + WIDTH - HALF_ARENA.x;
    canvas.hud.plate(
        Rect::new(-HALF_ARENA.x, -HALF_ARENA.y, edge, HALF_ARENA.y),
        dark,
    );
    canvas.hud.gradient(
        Rect::new(edge, -HALF_ARENA.y, edge + 220.0, HALF_ARENA.y),
        [dark, clear, clear, dark],
    );
}

fn rebuild(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    menu: Res<MenuState>,
    typeface: Res<Typeface>,
    roots: Query<Entity, With<MenuRoot>>,
    mut built: Local<Menu>,
) {
    if *built == menu.current && !screen.is_changed() {
        return;
    }
    built.clone_from(&menu.current);
    for root in &roots {
        commands.entity(root).despawn();
    }
    let whole_screen = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    match screen.get() {
        Screen::Review => {
            _ = commands.spawn((
                MenuRoot,
                DespawnOnExit(Screen::Review),
                whole_screen,
                Hotspot {
                    item: 0,
                    press: MenuPress::Confirm,
                },
            ))
        }
        screen if screen.has_menu() => {
            let column = Node {
                left: px(MARGIN),
                width: px(WIDTH),
                flex_direction: FlexDirection::Column,
                justify_content: JustifyContent::Center,
                ..whole_screen
            };
            commands
                .spawn((MenuRoot, DespawnOnExit(*screen), column))
                .with_children(|column| spawn_menu(column, &menu.current, &typeface));
        }
        _ => {}
    }
}

fn spawn_menu(column: &mut ChildSpawnerCommands, menu: &Menu, typeface: &Typeface) {
    let gap = |height: f32| Node {
        height: px(height),
        flex_shrink: 0.0,
        ..default()
    };
    if menu.title.is_empty() {
        column.spawn(gap(190.0));
    } else {
        column.spawn(typeface.text(menu.title.to_uppercase(), 36.0, WHITE));
        column.spawn((
            Node {
                width: px(56),
                margin: UiRect::new(px(0), px(0), px(4), px(18)),
                ..gap(3.0)
            },
            BackgroundColor(GHOST.color()),
        ));
    }
    for line in &menu.lines {
        spawn_line(column, line, typeface);
    }
    if !menu.lines.is_empty() {
        column.spawn(gap(18.0));
    }
    let height = (ITEMS_HEIGHT / menu.items.len() as f32)
        .min(TALLEST_ITEM)
        .floor();
    for (index, item) in menu.items.iter().enumerate() {
        spawn_item(column, index, item, height, typeface);
    }
    column.spawn((
        Hint,
        typeface.text("", 17.0, GHOST),
        Node {
            margin: UiRect::top(px(12)),
            ..gap(46.0)
        },
    ));
    let footer = Node {
        position_type: PositionType::Absolute,
        bottom: px(22),
        width: percent(100),
        ..default()
    };
    column.spawn((typeface.text(&menu.footer, 14.0, MUTED), footer));
}

fn spawn_line(column: &mut ChildSpawnerCommands, line: &str, typeface: &Typeface) {
    let cells: Vec<_> = line.split('\t').collect();
    let share = 100.0 / cells.len().max(4) as f32;
    column
        .spawn(Node {
            margin: UiRect::vertical(px(3)),
            ..default()
        })
        .with_children(|row| {
            for (index, &cell) in cells.iter().enumerate() {
                let is_last = index + 1 == cells.len();
                let width = percent(if is_last {
                    100.0 - share * index as f32
                } else {
                    share
                });
                let ink = if is_last && index > 0 { MUTED } else { TEXT };
                row.spawn((typeface.text(cell, 17.0, ink), Node { width, ..default() }));
            }
        });
}

fn spawn_item(
    column: &mut ChildSpawnerCommands,
    index: usize,
    item: &Item,
    height: f32,
    typeface: &Typeface,
) {
    let row = Node {
        height: px(height),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        padding: UiRect::left(px(14)),
        border: UiRect::left(px(3)),
        ..default()
    };
    let hotspot = |press| Hotspot { item: index, press };
    let centred = |width: f32| Node {
        min_width: px(width),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    column
        .spawn((Row(index), row, hotspot(MenuPress::Confirm)))
        .with_children(|row| {
            row.spawn((
                typeface.text(&item.label, 22.0, TEXT),
                Node {
                    flex_grow: 1.0,
                    ..default()
                },
            ));
            let Some(value) = &item.value else {
                return;
            };
            let arrow = |row: &mut ChildSpawnerCommands, sign: &str, press| {
                if matches!(item.action, MenuAction::Adjust(_)) {
                    let sign = typeface.text(sign, 22.0, MUTED);
                    // Without `Block` the click would reach the row too.
                    row.spawn((
                        hotspot(press),
                        FocusPolicy::Block,
                        centred(44.0),
                        children![sign],
                    ));
                } else {
                    row.spawn(centred(44.0));
                }
            };
            arrow(row, "<", MenuPress::Left);
            row.spawn(centred(130.0))
                .with_child(typeface.text(value, 20.0, GHOST));
            arrow(row, ">", MenuPress::Right);
        });
}

fn highlight(
    menu: Res<MenuState>,
    mut rows: Query<(&Row, &mut BackgroundColor, &mut BorderColor)>,
    mut hints: Query<&mut Text, With<Hint>>,
) {
    for (row, mut background, mut border) in &mut rows {
        let strength = f32::from(row.0 == menu.selected && !menu.is_guarded());
        background.set_if_neq(BackgroundColor(GHOST.faded(0.035 * strength).color()));
        border.set_if_neq(BorderColor::all(GHOST.faded(strength).color()));
    }
    let hint = menu
        .current
        .items
        .get(menu.selected)
        .map(|item| item.hint.clone());
    for mut text in &mut hints {
        text.set_if_neq(Text(hint.clone().unwrap_or_default()));
    }
}
