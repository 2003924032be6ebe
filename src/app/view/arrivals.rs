//! Announces an enemy before it appears.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Paint,
    canvas::Canvas,
    outlines::{self, Placement},
    palette::Palette,
    wrapping::images,
};
use crate::{app::core::Shown, rules::sim::snapshot};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrivals.in_set(Paint::Ships));
}

/// A ring closes on the spot while the ship's outline is drawn in.
fn draw_arrivals(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    for &snapshot::Arrival {
        position,
        hull,
        radius,
        progress,
    } in &shown.snapshot.arrivals
    {
        let (radius, progress) = (radius as f32, progress as f32);
        let ink = palette.enemy.faded(0.15 + 0.5 * progress);
        for centre in images(position.as_vec2(), radius * 4.0) {
            let reach = radius * (1.5 + 2.0 * (1.0 - progress).powi(2));
            for quarter in 0..4 {
                canvas.back.arc(
                    centre,
                    reach,
                    progress * 2.5 + quarter as f32 * FRAC_PI_2,
                    0.9,
                    1.5,
                    ink,
                );
            }
            let corners = outlines::of(hull).corners(Placement {
                centre,
                heading: -FRAC_PI_2,
                radius,
            });
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                canvas
                    .back
                    .line(from, from.lerp(to, progress), 1.2, ink.faded(0.6));
            }
        }
    }
}
