//! The title: the word in glowing strokes, slipping away from its own ghost.

use bevy::{math::ops, prelude::*};

use super::widgets;
use crate::app::{
    core::{HALF_ARENA, Screen},
    view::{Canvas, Paint, Palette, palette::GHOST},
};

const LEFT: f32 = widgets::LOGO_CORNER.x;
const HEIGHT: f32 = 84.0;
const BASELINE: f32 = HALF_ARENA.y - widgets::LOGO_CORNER.y;
const SLANT: f32 = 0.22;
/// The strokes of F, E, I, N and T, in units of the letters' height.
const STROKES: [&[(f32, f32)]; 8] = [
    &[(0.0, 0.0), (0.0, 0.85), (0.15, 1.0), (0.78, 1.0)],
    &[(0.0, 0.5), (0.55, 0.5)],
    &[
        (1.82, 1.0),
        (1.2, 1.0),
        (1.05, 0.85),
        (1.05, 0.15),
        (1.2, 0.0),
        (1.82, 0.0),
    ],
    &[(1.05, 0.5), (1.62, 0.5)],
    &[(2.22, 0.0), (2.22, 0.55)],
    &[(2.65, 0.0), (2.65, 1.0), (3.42, 0.0), (3.42, 1.0)],
    &[(3.75, 1.0), (4.65, 1.0)],
    &[(4.2, 1.0), (4.2, 0.0)],
];
/// The I is dotted with a mark.
const DOT: (f32, f32) = (2.22, 0.92);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_logo
            .run_if(in_state(Screen::Title))
            .in_set(Paint::Menu)
            .after(widgets::dim_the_game),
    );
}

fn draw_logo(time: Res<Time>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    let left = LEFT - HALF_ARENA.x;
    let place =
        |(x, y): (f32, f32)| Vec2::new(left + (x + y * SLANT) * HEIGHT, BASELINE + y * HEIGHT);
    let slip = Vec2::new(-11.0, -8.0) * (1.0 + 0.3 * ops::sin(time.elapsed_secs_wrapped() * 1.1));
    for (shift, width, ink) in [
        (slip, 2.0, GHOST.faded(0.35)),
        (Vec2::ZERO, 7.0, palette.player.solid()),
        (Vec2::ZERO, 2.0, palette.player.hot(0.7)),
    ] {
        for pair in STROKES.iter().flat_map(|stroke| stroke.windows(2)) {
            canvas
                .hud
                .line(place(pair[0]) + shift, place(pair[1]) + shift, width, ink);
        }
    }
    let corners =
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| place(DOT) + corner * 17.0);
    canvas
        .hud
        .polygon(&corners, 2.5, palette.predictive.hot(0.5));
    canvas.hud.dot(place(DOT), 3.0, palette.predictive.hot(1.0));
}
