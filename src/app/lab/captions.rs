//! The text around the scene and the graph: the title, the preset's lesson and the legend.

use bevy::prelude::*;

use super::{
    BURNING, COASTING, GRAPH, Lab, SCENE,
    graph::{SLOPE_BURNING, SLOPE_COASTING},
    presets,
};
use crate::app::{
    core::Screen,
    view::{
        Ink, TextQuery, Typeface, layout,
        palette::{GHOST, GOLD, MUTED, TEXT, WHITE},
    },
};

/// Each with the width that it is given.
const LEGEND: [(&str, Ink, f32); 7] = [
    ("Gap, in units:", TEXT, 96.0),
    ("burning", BURNING, 60.0),
    ("coasting", COASTING, 70.0),
    ("tolerance", GOLD, 320.0),
    ("Its slope, in units a second:", TEXT, 190.0),
    ("burning", SLOPE_BURNING, 60.0),
    ("coasting", SLOPE_COASTING, 70.0),
];

#[derive(Component)]
pub struct LessonText;

pub fn spawn(mut commands: Commands, typeface: Res<Typeface>) {
    let help = "Drag the rings. Arrows or typed numbers set a row.";
    let legend = LEGEND.map(|(text, ink, width)| {
        (
            typeface.shadowed(text, 14.0, ink),
            layout::sized(width, 17.0),
        )
    });
    let under_graph = Node {
        margin: UiRect {
            left: px(60),
            top: auto(),
            ..default()
        },
        width: px(GRAPH.width()),
        ..default()
    };
    commands.spawn((
        DespawnOnExit(Screen::Lab),
        Node {
            width: px(SCENE.width()),
            padding: UiRect::new(px(14), px(14), px(9), px(6)),
            ..layout::screen()
        },
        children![
            (
                Node {
                    justify_content: JustifyContent::SpaceBetween,
                    ..layout::row(24.0)
                },
                children![
                    typeface.shadowed("GUIDANCE LAB", 20.0, WHITE),
                    typeface.shadowed(help, 14.0, MUTED)
                ],
            ),
            (
                LessonText,
                typeface.blank(17.0),
                Node {
                    height: px(25),
                    ..layout::spaced(UiRect::top(px(4)))
                }
            ),
            (
                layout::spaced(UiRect::top(px(SCENE.height() + 12.0))),
                Children::spawn(SpawnIter(legend.into_iter()))
            ),
            (
                typeface.shadowed("Time, in seconds", 14.0, TEXT),
                TextLayout::justify(Justify::Center),
                under_graph
            ),
        ],
    ));
}

pub fn update(lab: Res<Lab>, mut text: Single<TextQuery, With<LessonText>>) {
    let lesson = lab.preset.map_or(
        "Drag the rings to move the shooter and the target, and to set their motion.",
        |index| presets::ALL[index].lesson,
    );
    text.set(lesson, GHOST);
}
