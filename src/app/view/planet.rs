//! Wherever there is gravity, the planet that it comes from rises at the foot of the screen.

use bevy::{math::ops, prelude::*};

use super::{Paint, batch::Ink, canvas::Canvas};
use crate::app::core::{HALF_ARENA, Shown};

const RADIUS: f32 = 1150.0;
/// How far above the bottom edge it reaches, for each unit of gravity, and at most.
const RISE: f32 = 0.62;
const HIGHEST: f32 = 300.0;
/// The radians of its edge that can be seen, and the cells that they are painted in.
const SWEEP: f32 = 1.3;
const COLUMNS: usize = 44;
const ROWS: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_planet.in_set(Paint::Terrain));
}

/// Bands of cloud that wave as they go by, and darken away from the lit edge.
fn shade(across: f32, depth: f32, time: f32) -> Ink {
    let along = across * 9.0 + time * (0.05 + 0.04 * ops::sin(depth * 0.03));
    let wave = 7.0 * ops::sin(along + depth * 0.02) + 4.0 * ops::sin(along * 2.7 - depth * 0.05);
    let band =
        ops::sin((depth + wave) * 0.085) * 0.3 + ops::sin((depth + wave) * 0.031 + 1.0) * 0.2 + 0.5;
    let light = (0.9 - across * 0.55 - depth / 520.0).clamp(0.1, 1.0);
    let cloud = Ink::rgb(0.1, 0.17, 0.24).mix(Ink::rgb(0.36, 0.27, 0.2), band);
    Ink::rgb(0.03, 0.04, 0.07).mix(cloud, light)
}

pub(super) fn draw_planet(
    shown: Res<Shown>,
    mut canvas: ResMut<Canvas>,
    mut height: Local<f32>,
    mut age: Local<f32>,
) {
    let goal = (shown.snapshot.gravity.length() as f32 * RISE).min(HIGHEST);
    *height += (goal - *height)
        * if shown.snapshot.tick < 2 {
            1.0
        } else {
            (shown.dt * 1.5).min(1.0)
        };
    *age += shown.dt;
    if *height < 1.0 {
        return;
    }
    let centre = Vec2::Y * (*height - HALF_ARENA.y - RADIUS);
    let across = |column: usize| SWEEP * (column as f32 / COLUMNS as f32 - 0.5);
    let place = |column: usize, depth: f32| {
        centre + Vec2::from_angle(-across(column)).perp() * (RADIUS - depth)
    };
    let corner = |column: usize, row: usize| {
        let depth = (*height + 20.0) * row as f32 / ROWS as f32;
        (
            place(column, depth),
            shade(across(column), depth, *age).solid(),
        )
    };
    let air = |column: usize, depth: f32, strength: f32| {
        (
            place(column, depth),
            Ink::rgb(0.4, 0.8, 0.95).faded(strength * (0.7 - across(column))),
        )
    };
    for column in 0..COLUMNS {
        let mut upper = [corner(column, 0), corner(column + 1, 0)];
        for row in 1..=ROWS {
            let lower = [corner(column, row), corner(column + 1, row)];
            canvas.back.patch([lower[0], lower[1], upper[1], upper[0]]);
            upper = lower;
        }
        for far in [-26.0, 12.0] {
            let next = column + 1;
            canvas.back.patch([
                air(column, 0.0, 0.12),
                air(next, 0.0, 0.12),
                air(next, far, 0.0),
                air(column, far, 0.0),
            ]);
        }
    }
}
