//! The few kinds of UI node that the screens are built from.

use bevy::prelude::*;

/// A column that fills the arena.
pub fn screen() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..column()
    }
}

pub fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        ..default()
    }
}

/// Its children are centred on one level.
pub fn row(height: f32) -> Node {
    Node {
        height: px(height),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        ..default()
    }
}

pub fn sized(width: f32, height: f32) -> Node {
    Node {
        width: px(width),
        height: px(height),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn spaced(margin: UiRect) -> Node {
    Node {
        margin,
        ..default()
    }
}

/// For text in a [`row`]. The font's capitals sit above the middle of its line.
pub fn level() -> Node {
    spaced(UiRect::top(px(2)))
}

/// A line of text across its parent, a `gap` below the last.
pub fn centred(gap: f32) -> impl Bundle {
    (
        Node {
            width: percent(100),
            ..spaced(UiRect::top(px(gap)))
        },
        TextLayout::justify(Justify::Center),
    )
}

/// Takes a node out of the layout, or puts it back.
pub fn display(node: Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}
