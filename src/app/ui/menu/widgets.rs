//! Builds the current [`Menu`] out of Bevy UI nodes: one column, or on a phone the words on the
//! left and a page of items on the right.

use bevy::prelude::*;

use super::{
    cards::{Card, highlight_cards, spawn_cards},
    model::{Item, Menu, MenuAction, Setting},
    state::MenuState,
};
use crate::app::{
    core::{HALF_ARENA, Letterbox, Screen, TOUCH_TARGET},
    input::{Hotspot, MashGuard, MenuPress},
    view::{
        Canvas, Graphic, Paint, Typeface,
        layout::{self, ListPage},
        palette::{GHOST, MUTED, NIGHT, TEXT, WHITE},
    },
};

const MARGIN: f32 = 72.0;
const WIDTH: f32 = 480.0;
/// The foot of the logo's first letter, in arena units from the top left.
pub const LOGO_CORNER: Vec2 = Vec2::new(MARGIN + 18.0, 164.0);
/// The height that the items share, and the most that one takes.
const ITEMS_HEIGHT: f32 = 500.0;
const TALLEST_ITEM: f32 = 44.0;
const COMPACT_PADDING: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dim_the_game, rebuild, highlight)
            .chain()
            .in_set(Paint::Menu),
    );
}

#[derive(Component)]
struct MenuRoot;

#[derive(Component)]
struct Row(usize);

#[derive(Component)]
struct Hint;

/// In UI units.
#[derive(Clone, Copy)]
struct Sizes {
    title: f32,
    body: f32,
    label: f32,
    value: f32,
    arrow: f32,
    /// A value has a fixed width, so that the arrows beside it stay under the pointer.
    short_value: f32,
    long_value: f32,
}

const WIDE: Sizes = Sizes {
    title: 36.0,
    body: 17.0,
    label: 22.0,
    value: 20.0,
    arrow: 44.0,
    short_value: 130.0,
    long_value: 240.0,
};
const COMPACT: Sizes = Sizes {
    title: 22.0,
    body: 14.0,
    label: 17.0,
    value: 17.0,
    arrow: TOUCH_TARGET,
    short_value: 90.0,
    long_value: 180.0,
};

pub fn list_page(menu: &MenuState, letterbox: &Letterbox) -> ListPage {
    let rows = if letterbox.is_compact() {
        letterbox.touch_rows(2.0 * COMPACT_PADDING)
    } else {
        usize::MAX
    };
    ListPage::showing(menu.selected, menu.current.items.len(), rows)
}

/// Dark under the menu, and clearing to the right, where the game shows through.
pub fn dim_the_game(
    screen: Res<State<Screen>>,
    letterbox: Res<Letterbox>,
    mut canvas: ResMut<Canvas>,
) {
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
    let edge = if letterbox.is_compact() || *screen.get() == Screen::Upgrade {
        HALF_ARENA.x
    } else {
        MARGIN + WIDTH - HALF_ARENA.x
    };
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
    letterbox: Res<Letterbox>,
    typeface: Res<Typeface>,
    roots: Query<Entity, With<MenuRoot>>,
    mut built: Local<(Menu, ListPage, f32)>,
) {
    let wanted = (
        menu.current.clone(),
        list_page(&menu, &letterbox),
        letterbox.ui_zoom(),
    );
    if *built == wanted && !screen.is_changed() {
        return;
    }
    *built = wanted;
    for root in &roots {
        commands.entity(root).despawn();
    }
    let root = (MenuRoot, DespawnOnExit(**screen), layout::screen());
    let sizes = if letterbox.is_compact() {
        COMPACT
    } else {
        WIDE
    };
    let builder = Builder {
        menu: &menu.current,
        page: built.1,
        typeface: &typeface,
        sizes,
    };
    if **screen == Screen::Review {
        commands.spawn((
            root,
            Hotspot::Item {
                index: 0,
                press: MenuPress::Confirm,
            },
        ));
    } else if screen.has_menu() {
        commands.spawn(root).with_children(|root| {
            match letterbox.is_compact() {
                is_compact if menu.current.has_cards() => {
                    spawn_cards(root, &menu.current, &typeface, is_compact)
                }
                true => builder.compact(root),
                false => builder.wide(root),
            }
            builder.tagline(root, letterbox.ui_zoom());
        });
    }
}

struct Builder<'a> {
    menu: &'a Menu,
    page: ListPage,
    typeface: &'a Typeface,
    sizes: Sizes,
}

impl Builder<'_> {
    fn wide(&self, root: &mut ChildSpawnerCommands) {
        let column = Node {
            left: px(MARGIN),
            width: px(WIDTH),
            justify_content: JustifyContent::Center,
            ..layout::screen()
        };
        root.spawn(column).with_children(|column| {
            self.words(column);
            self.items(
                column,
                (ITEMS_HEIGHT / self.menu.items.len() as f32)
                    .min(TALLEST_ITEM)
                    .floor(),
            );
            column.spawn((
                Hint,
                self.typeface.text("", self.sizes.body, GHOST),
                Node {
                    margin: UiRect::top(px(12)),
                    ..layout::row(46.0)
                },
            ));
            let footer = Node {
                position_type: PositionType::Absolute,
                bottom: px(22),
                width: percent(100),
                ..default()
            };
            column.spawn((self.typeface.text(&self.menu.footer, 14.0, MUTED), footer));
        });
    }

    fn compact(&self, root: &mut ChildSpawnerCommands) {
        let halves = Node {
            flex_direction: FlexDirection::Row,
            padding: UiRect::all(px(COMPACT_PADDING)),
            column_gap: px(COMPACT_PADDING),
            ..layout::screen()
        };
        let items_width = if self.menu.lines.is_empty() {
            400.0
        } else {
            310.0
        };
        root.spawn(halves).with_children(|halves| {
            let left = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                min_width: px(0),
                ..layout::column()
            };
            halves.spawn(left).with_children(|left| {
                self.words(left);
                left.spawn((
                    Hint,
                    self.typeface.text("", self.sizes.body, GHOST),
                    Node {
                        flex_grow: 1.0,
                        ..default()
                    },
                ));
                left.spawn(self.typeface.text(&self.menu.footer, 14.0, MUTED));
            });
            let right = Node {
                width: px(items_width),
                ..layout::column()
            };
            halves
                .spawn(right)
                .with_children(|right| self.items(right, TOUCH_TARGET));
        });
    }

    fn tagline(&self, root: &mut ChildSpawnerCommands, zoom: f32) {
        if self.menu.title.is_empty() {
            let corner = (LOGO_CORNER + Vec2::Y * 29.0) / zoom;
            let place = Node {
                position_type: PositionType::Absolute,
                left: px(corner.x),
                top: px(corner.y),
                ..default()
            };
            root.spawn((
                self.typeface.shadowed(
                    "They know where you will be. Lie.",
                    (20.0 / zoom).round().max(14.0),
                    MUTED,
                ),
                place,
            ));
        }
    }

    /// The title, or room for the logo, and the lines below it.
    fn words(&self, column: &mut ChildSpawnerCommands) {
        let gap = self.sizes.title / 2.0;
        if self.menu.title.is_empty() {
            column.spawn(layout::row(190.0));
        } else {
            column.spawn(self.typeface.text(
                self.menu.title.to_uppercase(),
                self.sizes.title,
                WHITE,
            ));
            let rule = Node {
                margin: UiRect::new(px(0), px(0), px(4), px(gap)),
                ..layout::sized(56.0, 3.0)
            };
            column.spawn((rule, BackgroundColor(GHOST.color())));
        }
        for line in &self.menu.lines {
            self.line(column, line);
        }
        if !self.menu.lines.is_empty() {
            column.spawn(layout::row(gap));
        }
    }

    fn line(&self, column: &mut ChildSpawnerCommands, line: &str) {
        let cells: Vec<_> = line.split('\t').collect();
        let share = 100.0 / cells.len().max(4) as f32;
        column
            .spawn(layout::spaced(UiRect::vertical(px(3))))
            .with_children(|row| {
                for (index, &cell) in cells.iter().enumerate() {
                    let is_last = index + 1 == cells.len();
                    let width = percent(if is_last {
                        100.0 - share * index as f32
                    } else {
                        share
                    });
                    let ink = if is_last && index > 0 { MUTED } else { TEXT };
                    row.spawn((
                        self.typeface.text(cell, self.sizes.body, ink),
                        Node { width, ..default() },
                    ));
                }
            });
    }

    fn items(&self, column: &mut ChildSpawnerCommands, height: f32) {
        let row = Node {
            padding: UiRect::left(px(14)),
            border: UiRect::left(px(3)),
            ..layout::row(height)
        };
        for (index, item) in self
            .menu
            .items
            .iter()
            .enumerate()
            .filter(|&(index, _)| self.page.contains(index))
        {
            let hotspot = Hotspot::Item {
                index,
                press: MenuPress::Confirm,
            };
            column
                .spawn((Row(index), row.clone(), hotspot))
                .with_children(|row| self.item(row, index, item));
        }
        if let Some(text) = self.page.turner() {
            // At the foot, so that it stays under the finger on a shorter page.
            let row = Node {
                margin: UiRect::top(auto()),
                ..row
            };
            column.spawn((
                Hotspot::NextPage,
                row,
                children![self.typeface.text(text, self.sizes.label, MUTED)],
            ));
        }
    }

    fn item(&self, row: &mut ChildSpawnerCommands, index: usize, item: &Item) {
        let Self {
            typeface, sizes, ..
        } = self;
        row.spawn((
            typeface.text(&item.label, sizes.label, TEXT),
            Node {
                flex_grow: 1.0,
                ..default()
            },
        ));
        let Some(value) = &item.value else {
            return;
        };
        let centred = |width: f32| Node {
            width: px(width),
            height: percent(100),
            justify_content: JustifyContent::Center,
            ..layout::row(0.0)
        };
        let value = children![(
            typeface.text(value.clone(), sizes.value, GHOST),
            TextLayout::no_wrap(),
            Node {
                flex_shrink: 0.0,
                ..default()
            }
        )];
        let MenuAction::Adjust(setting) = item.action else {
            row.spawn((centred(sizes.short_value + 2.0 * sizes.arrow), value));
            return;
        };
        let arrow = |sign: &'static str, press| {
            (
                Hotspot::Item { index, press },
                centred(sizes.arrow),
                children![typeface.text(sign, 22.0, MUTED)],
            )
        };
        let is_long = matches!(setting, Setting::PracticePoint | Setting::OwnStagePhase);
        let width = if is_long {
            sizes.long_value
        } else {
            sizes.short_value
        };
        row.spawn(arrow("<", MenuPress::Left));
        row.spawn((
            Node {
                overflow: Overflow::clip(),
                ..centred(width)
            },
            value,
        ));
        row.spawn(arrow(">", MenuPress::Right));
    }
}

fn highlight(
    menu: Res<MenuState>,
    screen: Res<State<Screen>>,
    guard: Res<MashGuard>,
    mut rows: Query<(&Row, &mut BackgroundColor, &mut BorderColor), Without<Card>>,
    mut cards: Query<(&Card, &mut BorderColor, &mut Graphic)>,
    mut hints: Query<&mut Text, With<Hint>>,
) {
    let is_deaf = menu.is_guarded() || (screen.interrupts_play() && guard.is_up(**screen));
    highlight_cards(&menu, is_deaf, &mut cards);
    for (row, mut background, mut border) in &mut rows {
        let strength = f32::from(row.0 == menu.selected && !is_deaf);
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
