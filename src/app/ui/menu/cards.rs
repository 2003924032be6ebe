//! The choice of upgrades, as cards that each show all that there is to know.

use bevy::prelude::*;

use super::{
    model::{Item, Menu},
    state::MenuState,
};
use crate::{
    app::{
        input::{Hotspot, MenuPress},
        view::{
            Graphic, Ink, Typeface, layout,
            palette::{self, GOLD, MUTED, TEXT, WHITE},
        },
    },
    rules::content::{reader::Named, upgrade::Upgrade},
};

const FACE: Ink = Ink::rgb(0.07, 0.09, 0.16).solid();

/// In UI units.
struct Sizes {
    title: f32,
    name: f32,
    body: f32,
    width: f32,
    picture: f32,
    gap: f32,
}

const WIDE: Sizes = Sizes {
    title: 36.0,
    name: 28.0,
    body: 20.0,
    width: 330.0,
    picture: 170.0,
    gap: 22.0,
};
const COMPACT: Sizes = Sizes {
    title: 22.0,
    name: 20.0,
    body: 14.0,
    width: 218.0,
    picture: 100.0,
    gap: 9.0,
};

#[derive(Component)]
pub struct Card {
    index: usize,
    ink: Ink,
}

pub fn spawn_cards(
    root: &mut ChildSpawnerCommands,
    menu: &Menu,
    typeface: &Typeface,
    is_compact: bool,
) {
    let sizes = if is_compact { &COMPACT } else { &WIDE };
    let centred = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        row_gap: px(sizes.gap / 2.0),
        ..layout::screen()
    };
    root.spawn(centred).with_children(|column| {
        column.spawn(typeface.text(menu.title.to_uppercase(), sizes.title, WHITE));
        column.spawn(typeface.text(menu.lines.join(" "), sizes.body, TEXT));
        let row = Node {
            column_gap: px(sizes.gap),
            ..layout::spaced(UiRect::vertical(px(sizes.gap / 2.0)))
        };
        column.spawn(row).with_children(|row| {
            for (index, item) in menu.items.iter().enumerate() {
                if let Some(upgrade) = item.card {
                    spawn_card(row, index, item, upgrade, typeface, sizes);
                }
            }
        });
        column.spawn((
            typeface.text(&menu.footer, 14.0, MUTED),
            layout::centred(0.0),
        ));
    });
}

fn spawn_card(
    row: &mut ChildSpawnerCommands,
    index: usize,
    item: &Item,
    upgrade: Upgrade,
    typeface: &Typeface,
    sizes: &Sizes,
) {
    let card = upgrade.card();
    let ink = palette::family(card.family);
    let heading = match card.needs {
        [first, second] => format!("{} + {}", first.name(), second.name()),
        _ => card.family.name().to_owned(),
    };
    let frame = Node {
        width: px(sizes.width),
        padding: UiRect::all(px(sizes.gap)),
        border: UiRect::all(px(2)),
        row_gap: px(sizes.gap / 3.0),
        ..layout::column()
    };
    // Room for three lines, so that the cards keep their size from one offer to the next.
    let rule = Node {
        min_height: px(sizes.body * 3.7),
        flex_grow: 1.0,
        ..default()
    };
    row.spawn((
        Card { index, ink },
        Hotspot::Item {
            index,
            press: MenuPress::Confirm,
        },
        Graphic::Plate(FACE),
        frame,
        children![
            typeface.text(heading.to_uppercase(), 14.0, ink),
            (Graphic::Picture(upgrade), layout::row(sizes.picture)),
            typeface.text(&item.label, sizes.name, WHITE),
            (typeface.text(&item.hint, sizes.body, TEXT), rule),
            (
                typeface.text(item.value.clone().unwrap_or_default(), 14.0, GOLD),
                layout::row(17.0)
            ),
        ],
    ));
}

pub fn highlight_cards(
    menu: &MenuState,
    is_deaf: bool,
    cards: &mut Query<(&Card, &mut BorderColor, &mut Graphic)>,
) {
    for (card, mut border, mut face) in cards {
        let is_chosen = card.index == menu.selected && !is_deaf;
        let (edge, tint) = if is_chosen { (1.0, 0.09) } else { (0.08, 0.0) };
        border.set_if_neq(BorderColor::all(card.ink.faded(edge).color()));
        face.set_if_neq(Graphic::Plate(FACE.mix(card.ink, tint)));
    }
}
