//! The score, and the multiplier with the time that it has left.

use bevy::prelude::*;

use crate::app::{
    core::{Shown, grouped},
    view::{
        Graphic, TextQuery, Typeface, layout,
        palette::{GHOST, MUTED, TEXT},
    },
};

#[derive(Component)]
pub enum ScoreText {
    Points,
    Multiplier,
}

#[derive(Component)]
#[require(Graphic)]
pub struct MultiplierGauge;

pub fn panel(typeface: &Typeface) -> impl Bundle + use<> {
    (
        layout::column(),
        children![
            (
                layout::row(38.0),
                children![(ScoreText::Points, typeface.blank(36.0), layout::level())]
            ),
            (
                layout::row(30.0),
                children![
                    (
                        ScoreText::Multiplier,
                        typeface.blank(22.0),
                        Node {
                            min_width: px(46),
                            ..layout::level()
                        }
                    ),
                    (MultiplierGauge, layout::sized(80.0, 4.0)),
                ],
            ),
        ],
    )
}

pub fn update(
    shown: Res<Shown>,
    mut texts: Query<(&ScoreText, TextQuery)>,
    mut gauge: Single<&mut Graphic, With<MultiplierGauge>>,
) {
    let tally = &shown.snapshot.status.tally;
    let (share, ink) = match tally.multiplier > 1 {
        true => (tally.multiplier_left as f32, GHOST),
        false => (0.0, MUTED),
    };
    for (part, mut text) in &mut texts {
        match part {
            ScoreText::Points => text.set(grouped(tally.score), TEXT),
            ScoreText::Multiplier => text.set(format!("×{}", tally.multiplier), ink),
        }
    }
    **gauge = Graphic::Gauge {
        share,
        width: 3.0,
        ink: GHOST,
    };
}
