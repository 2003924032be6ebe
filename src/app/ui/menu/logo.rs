//! The title: the word in glowing strokes, slipping away from its own ghost.

use bevy::{math::ops, prelude::*};

use crate::app::{
    core::NodeArea,
    view::{Canvas, Palette, palette::GHOST},
};

/// In units of the letters' height.
const WIDTH: f32 = 4.87;
/// The seconds from one lie to the next, in which a shot hits the ghost.
const PERIOD: f32 = 5.0;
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

/// The letters are as high as the node.
#[derive(Component)]
pub struct Logo;

pub fn draw_logo(
    time: Res<Time>,
    palette: Res<Palette>,
    logo: Single<NodeArea, With<Logo>>,
    mut canvas: ResMut<Canvas>,
) {
    let (area, time, batch) = (logo.rect(), time.elapsed_secs_wrapped(), &mut canvas.hud);
    if area.is_empty() {
        return;
    }
    let (height, moment) = (area.height(), time % PERIOD);
    let corner = vec2(area.center().x - WIDTH * height / 2.0, area.min.y);
    let place = |(x, y): (f32, f32)| corner + vec2(x + y * SLANT, y) * height;
    let slip = vec2(-0.13, -0.09) * height * (1.0 + 0.3 * ops::sin(time * 1.1));
    for (shift, width, ink) in [
        (slip, 0.02, GHOST.faded(0.4)),
        (Vec2::ZERO, 0.11, palette.player.solid()),
        (Vec2::ZERO, 0.028, palette.player.hot(0.9)),
    ] {
        for pair in STROKES.iter().flat_map(|stroke| stroke.windows(2)) {
            let [from, to] = [pair[0], pair[1]].map(|end| place(end) + shift);
            batch.line(from, to, width * height, ink);
        }
    }

    // The mark tracks and locks, and its shot finds nobody there.
    let (dot, ink) = (place(DOT), palette.predictive);
    let loose = (1.0 - moment).max(0.0).powi(2) + (moment + 0.5 - PERIOD).max(0.0) * 2.0;
    let reach = Vec2::from_angle(loose * 1.6) * height * (0.19 + 0.1 * loose);
    let corners = [reach, reach.perp(), -reach, -reach.perp()].map(|corner| dot + corner);
    batch.polygon(&corners, 2.5, ink.hot(0.5));
    batch.dot(dot, 3.0, ink.hot(1.0));
    match moment - 2.0 {
        early @ -0.7..0.0 => {
            let way = vec2(-0.98, -0.2);
            batch.diamond(dot + way * early * 1000.0, way * 26.0, 5.0, ink.hot(1.0));
        }
        late @ 0.0..1.0 => batch.ring(
            dot,
            height * (0.2 + late.sqrt()),
            3.0,
            GHOST.faded((1.0 - late).powi(3)),
        ),
        _ => {}
    }
}
