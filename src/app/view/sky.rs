//! A slow nebula behind three layers of stars.

use bevy::{math::ops, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{Paint, batch::Ink, canvas::Canvas, wrapping::wrap};
use crate::{
    app::core::{HALF_ARENA, Shown},
    rules::content::stage::Sky,
};

const COLUMNS: usize = 24;
const ROWS: usize = 14;
/// Each layer's number of stars, its nearness, and its stars' radius.
const LAYERS: [(u32, f32, f32); 3] = [(130, 0.25, 0.7), (60, 0.55, 1.0), (20, 1.0, 1.35)];
/// The share of the ship's velocity by which the nearest stars slide the other way.
const PARALLAX: f32 = 0.09;
const PALE_CLOUD: Ink = Ink::rgb(0.22, 0.2, 0.22);

pub fn plugin(app: &mut App) {
    app.init_resource::<Background>()
        .add_systems(Update, (draw_nebula, draw_stars).chain().in_set(Paint::Sky));
}

struct Star {
    place: Vec2,
    nearness: f32,
    radius: f32,
    warmth: f32,
}

#[derive(Resource)]
struct Background {
    stars: Vec<Star>,
    age: f32,
    /// The base colour, and the two clouds over it, easing toward the stage's own.
    inks: [Ink; 3],
}

impl Default for Background {
    fn default() -> Self {
        let mut rng = Xoshiro128PlusPlus::seed_from_u64(7);
        let mut stars = Vec::new();
        for (count, nearness, radius) in LAYERS {
            stars.extend((0..count).map(|_| Star {
                place: (Vec2::new(rng.random(), rng.random()) * 2.0 - 1.0) * HALF_ARENA,
                nearness,
                radius,
                warmth: rng.random(),
            }));
        }
        Self {
            stars,
            age: 0.0,
            inks: inks(Sky::Blue),
        }
    }
}

fn inks(sky: Sky) -> [Ink; 3] {
    let colours = match sky {
        Sky::Blue => [(0.06, 0.07, 0.13), (0.09, 0.16, 0.32), (0.19, 0.1, 0.27)],
        Sky::Teal => [(0.05, 0.08, 0.11), (0.06, 0.21, 0.24), (0.08, 0.13, 0.27)],
        Sky::Violet => [(0.08, 0.06, 0.13), (0.2, 0.1, 0.3), (0.25, 0.09, 0.2)],
        Sky::Ember => [(0.09, 0.06, 0.08), (0.27, 0.11, 0.1), (0.18, 0.09, 0.2)],
        Sky::Gold => [(0.08, 0.07, 0.09), (0.24, 0.18, 0.09), (0.12, 0.11, 0.24)],
        Sky::Void => [(0.04, 0.04, 0.06), (0.12, 0.11, 0.18), (0.15, 0.07, 0.13)],
    };
    colours.map(|(red, green, blue)| Ink::rgb(red, green, blue))
}

/// Sines bent by other sines: cheap, smooth, and with no grid to be seen. From 0 to 1.
fn cloud(place: Vec2, time: f32) -> f32 {
    let bent = place
        + Vec2::new(
            ops::sin(place.y * 1.7 + time),
            ops::sin(place.x * 1.3 - time * 0.7),
        ) * 0.7;
    let broad =
        ops::sin(bent.x * 1.1 + bent.y * 0.9) + 0.45 * ops::sin(bent.x * 2.3 - bent.y * 2.9 + time);
    (broad * 0.33 + 0.42).clamp(0.0, 1.0).powi(2) * 0.8
}

fn draw_nebula(shown: Res<Shown>, mut background: ResMut<Background>, mut canvas: ResMut<Canvas>) {
    let snapshot = &shown.snapshot;
    background.age += shown.dt;
    let mut goals = inks(snapshot.status.sky);
    if shown.style().pale_cloud {
        goals[2] = PALE_CLOUD;
    }
    for (ink, goal) in background.inks.iter_mut().zip(goals) {
        *ink = ink.mix(goal, (shown.dt * 1.2).min(1.0));
    }

    let [deep, first, second] = background.inks;
    let time = background.age * 0.05;
    let corner = |column: usize, row: usize| {
        // A little oversized, so that a shake shows no edge.
        (Vec2::new(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32) * 2.0 - 1.0)
            * (HALF_ARENA + 16.0)
    };
    let shade = |place: Vec2| {
        let place = place / 330.0;
        deep.mix(second, cloud(place.perp() + 4.0, -time))
            .mix(first, cloud(place, time))
    };
    let shades: [[Ink; ROWS + 1]; COLUMNS + 1] =
        std::array::from_fn(|column| std::array::from_fn(|row| shade(corner(column, row))));
    for column in 0..COLUMNS {
        for row in 0..ROWS {
            let (left, right) = (&shades[column], &shades[column + 1]);
            let cell = Rect::from_corners(corner(column, row), corner(column + 1, row + 1));
            canvas
                .backdrop
                .gradient(cell, [left[row], right[row], right[row + 1], left[row + 1]]);
        }
    }
}

fn draw_stars(shown: Res<Shown>, mut background: ResMut<Background>, mut canvas: ResMut<Canvas>) {
    let style = shown.style();
    let velocity = style.star_velocity - shown.snapshot.player.pose.velocity.as_vec2() * PARALLAX;
    let age = background.age;
    for star in &mut background.stars {
        star.place = wrap(star.place + velocity * star.nearness * shown.dt);
        let twinkle = 0.8 + 0.2 * ops::sin(age * (0.6 + star.warmth) + star.warmth * 40.0);
        let ink = Ink::rgb(0.65, 0.78, 1.0).mix(Ink::rgb(1.0, 0.88, 0.75), star.warmth);
        let ink = ink.faded((0.1 + 0.22 * star.nearness) * twinkle);
        match style.star_streaks && star.nearness > 0.5 {
            true => canvas.back.line(
                star.place,
                star.place + Vec2::Y * 9.0 * star.nearness,
                1.0,
                ink.faded(0.6),
            ),
            false => canvas.back.dot(star.place, star.radius, ink),
        }
    }
}
