//! The panel on the right: a node for each [`Row`], and the solutions below them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Lab, rows::Row, solutions::spawn_list};
use crate::{
    app::{
        core::Screen,
        view::{
            Graphic, NodeArea, TextQuery, Typeface, layout,
            palette::{GHOST, TEXT},
        },
    },
    rules::content::reader::Named,
};

/// A row's own node, and its slider's.
#[derive(Component)]
#[require(Graphic)]
pub struct RowNode(Row);

#[derive(Component)]
#[require(Graphic)]
pub struct Track(Row);

#[derive(Component)]
pub enum RowText {
    Name(Row),
    Value(Row),
}

pub fn spawn(mut commands: Commands, typeface: Res<Typeface>) {
    let panel = Node {
        right: px(8),
        width: px(360),
        padding: UiRect::top(px(14)),
        ..layout::screen()
    };
    commands
        .spawn((DespawnOnExit(Screen::Lab), panel))
        .with_children(|panel| {
            for &row in Row::ALL {
                panel.spawn(row_nodes(row, &typeface));
            }
            spawn_list(panel, &typeface);
        });
}

fn row_nodes(row: Row, typeface: &Typeface) -> impl Bundle + use<> {
    (
        RowNode(row),
        Node {
            justify_content: JustifyContent::SpaceBetween,
            padding: UiRect::horizontal(px(12)),
            ..layout::row(32.0)
        },
        children![
            (RowText::Name(row), typeface.blank(17.0), layout::level()),
            (
                Track(row),
                Node {
                    position_type: PositionType::Absolute,
                    left: px(136),
                    ..layout::sized(144.0, 32.0)
                }
            ),
            (
                RowText::Value(row),
                typeface.blank(17.0),
                TextLayout::no_wrap(),
                layout::level()
            ),
        ],
    )
}

pub fn update(
    lab: Res<Lab>,
    mut rows: Query<(&RowNode, &mut Graphic), Without<Track>>,
    mut tracks: Query<(&Track, &mut Graphic)>,
    mut texts: Query<(&RowText, TextQuery)>,
) {
    for (&RowNode(row), mut graphic) in &mut rows {
        *graphic = if row == lab.selected {
            Graphic::Selection
        } else {
            Graphic::None
        };
    }
    for (&Track(row), mut graphic) in &mut tracks {
        *graphic = row
            .slider(&lab)
            .map_or(Graphic::None, |share| Graphic::Slider { share });
    }
    for (part, mut text) in &mut texts {
        match *part {
            RowText::Name(Row::Time) => text.set(if lab.playing { "Pause" } else { "Play" }, TEXT),
            RowText::Name(row) => text.set(row.name(), TEXT),
            RowText::Value(row) => text.set(row.value(&lab), GHOST),
        }
    }
}

/// Where Bevy UI has put the panel's parts, in arena units.
#[derive(SystemParam)]
pub struct PanelLayout<'w, 's> {
    rows: Query<'w, 's, (&'static RowNode, NodeArea)>,
    tracks: Query<'w, 's, (&'static Track, NodeArea)>,
}

impl PanelLayout<'_, '_> {
    pub fn row_at(&self, point: Vec2) -> Option<Row> {
        let mut rows = self.rows.iter();
        rows.find(|(_, area)| area.rect().contains(point))
            .map(|(node, _)| node.0)
    }

    pub fn track(&self, row: Row) -> Rect {
        let mut tracks = self.tracks.iter();
        tracks
            .find(|(track, _)| track.0 == row)
            .map_or_else(Rect::default, |(_, area)| area.rect())
    }
}
