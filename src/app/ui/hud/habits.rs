//! The dodges that the Oracle has counted, while it is watching. The one that it expects is lit.

use bevy::prelude::*;

use crate::{
    app::{
        core::Shown,
        view::{
            Graphic, Palette, TextQuery, Typeface, layout,
            palette::{MUTED, TEXT},
        },
    },
    rules::{
        content::{reader::Named, stage::Belief},
        sim::Dodge,
    },
};

#[derive(Component)]
pub struct HabitsPanel;

/// On both the name and the strokes in a dodge's row.
#[derive(Component)]
pub struct DodgeRow(Dodge);

#[derive(Component)]
pub struct Heading;

pub fn panel(typeface: &Typeface) -> impl Bundle + use<> {
    let row = |&dodge: &Dodge| {
        let name = (
            DodgeRow(dodge),
            typeface.blank(14.0),
            Node {
                width: px(64),
                ..layout::level()
            },
        );
        (
            layout::row(19.0),
            children![
                name,
                (DodgeRow(dodge), Graphic::None, layout::sized(8.0, 11.0))
            ],
        )
    };
    (
        HabitsPanel,
        Node {
            margin: UiRect::top(px(28)),
            ..layout::column()
        },
        Children::spawn((
            Spawn((
                layout::row(19.0),
                children![(Heading, typeface.blank(14.0))],
            )),
            SpawnIter(Vec::from_iter(Dodge::ALL.iter().map(row)).into_iter()),
        )),
    )
}

pub fn update(
    shown: Res<Shown>,
    palette: Res<Palette>,
    panel: Single<&mut Node, With<HabitsPanel>>,
    mut heading: Single<TextQuery, With<Heading>>,
    mut names: Query<(&DodgeRow, TextQuery), Without<Heading>>,
    mut strokes: Query<(&DodgeRow, &mut Graphic)>,
) {
    let habits = &shown.snapshot.status.habits;
    layout::display(panel.into_inner(), habits.is_some());
    let Some((counts, expected)) = habits else {
        return;
    };
    heading.set("YOUR DODGES", TEXT);
    let ink = |dodge| {
        if dodge == *expected {
            palette.belief(Belief::Habit)
        } else {
            MUTED
        }
    };
    for (&DodgeRow(dodge), mut text) in &mut names {
        text.set(dodge.name().to_uppercase(), ink(dodge));
    }
    for (&DodgeRow(dodge), mut graphic) in &mut strokes {
        let (_, count) = counts[dodge.index()];
        *graphic = Graphic::Strokes {
            count,
            ink: ink(dodge),
        };
    }
}
