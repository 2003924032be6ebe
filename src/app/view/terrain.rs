//! Rocks, clouds and mines.

use std::f32::consts::TAU;

use bevy::{math::ops, prelude::*};

use super::{
    Paint,
    batch::{Batch, Ink},
    canvas::Canvas,
    palette::{FLAME, GHOST, MIST, STONE, WHITE},
    panels::LIGHT,
    wrapping::{images, wrap},
};
use crate::{
    app::core::Shown,
    rules::sim::{
        TICK,
        snapshot::{Feature, FeatureKind},
    },
};

const ROCK_CORNERS: usize = 11;
const CLOUD_CORNERS: usize = 28;
/// From a cloud's middle to its fringe: the share of its radius, and how thick it is there.
const CLOUD_RINGS: [(f32, f32); 6] = [
    (0.0, 0.055),
    (0.25, 0.055),
    (0.5, 0.055),
    (0.72, 0.05),
    (0.92, 0.03),
    (1.12, 0.0),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_terrain.in_set(Paint::Terrain));
}

fn draw_terrain(shown: Res<Shown>, mut canvas: ResMut<Canvas>) {
    let snapshot = &shown.snapshot;
    let time = (snapshot.tick as f64 * TICK) as f32;
    for ring in &snapshot.status.wave.setting.terrain.mines {
        let dots = (ring.radius / 4.0) as u32;
        for dot in 0..dots {
            let arm = Vec2::from_angle(TAU * dot as f32 / dots as f32) * ring.radius as f32;
            canvas
                .back
                .dot(wrap(ring.centre.as_vec2() + arm), 0.9, FLAME.faded(0.28));
        }
    }
    for feature in &snapshot.features {
        let (radius, presence) = (feature.radius as f32, feature.presence as f32);
        for centre in images(
            shown.place(feature.position, feature.velocity),
            radius * 1.2 + 10.0,
        ) {
            match feature.kind {
                FeatureKind::Rock => draw_rock(&mut canvas.back, feature, centre, time),
                FeatureKind::Cloud => draw_cloud(
                    &mut canvas.back,
                    centre,
                    radius,
                    presence,
                    time + feature.id.0 as f32,
                ),
                FeatureKind::HostileMine => draw_mine(
                    &mut canvas.front,
                    centre,
                    radius,
                    presence,
                    time,
                    FLAME.mix(WHITE, 0.45),
                    FLAME,
                ),
                FeatureKind::FriendlyMine => {
                    draw_mine(
                        &mut canvas.back,
                        centre,
                        radius * 0.8,
                        presence,
                        -time,
                        GHOST.faded(0.6),
                        GHOST.faded(0.6),
                    );
                }
            }
        }
    }
}

/// From -1 to 1, and the same each time for one rock's corner.
fn roughness(rock: &Feature, corner: usize) -> f32 {
    ops::sin((rock.id.0 % 1000) as f32 * 7.31 + (corner * corner) as f32 * 2.17)
}

/// Flat facets round a raised top, each as bright as it faces the light.
fn draw_rock(batch: &mut Batch, rock: &Feature, centre: Vec2, time: f32) {
    let (radius, presence) = (rock.radius as f32, rock.presence as f32);
    let turn = time * roughness(rock, 99) * 18.0 / radius;
    let ring = |size: f32, rough: f32, salt: usize| -> [Vec2; ROCK_CORNERS] {
        std::array::from_fn(|corner| {
            let angle = turn
                + TAU * (corner as f32 + 0.3 * roughness(rock, corner + salt + 40))
                    / ROCK_CORNERS as f32;
            centre
                + Vec2::from_angle(angle) * radius * (size + rough * roughness(rock, corner + salt))
        })
    };
    let (rim, top) = (ring(1.02, 0.08, 0), ring(0.56, 0.14, 13));
    let mut facets = 0;
    let mut facet = |corners: [Vec2; 3], tilt: f32| {
        facets += 1;
        let grain = 0.025 * roughness(rock, facets + 60);
        let facing = ((corners[0] + corners[1] + corners[2]) / 3.0 - centre).normalize_or_zero();
        let light = 0.22 + 1.3 * tilt * facing.dot(LIGHT) + grain;
        let ink = Ink::rgb(0.02, 0.02, 0.05)
            .mix(STONE, light)
            .solid()
            .faded(presence * presence);
        batch.triangle(corners.map(|corner| (corner, ink)));
    };
    for corner in 0..ROCK_CORNERS {
        let next = (corner + 1) % ROCK_CORNERS;
        facet([centre, top[corner], top[next]], 0.04);
        facet([top[corner], rim[corner], rim[next]], 0.16);
        facet([top[corner], rim[next], top[next]], 0.11);
    }
    batch.polygon(&rim, 1.3, STONE.faded(0.1 + 0.25 * presence));
}

/// One thin layer with a soft edge, since large glows are dear without a GPU. The dashes are its true edge.
pub(super) fn draw_cloud(batch: &mut Batch, centre: Vec2, radius: f32, presence: f32, time: f32) {
    let spoke = |corner: usize| {
        let angle = TAU * corner as f32 / CLOUD_CORNERS as f32;
        CLOUD_RINGS.map(|(share, thickness)| {
            let place = Vec2::from_angle(angle) * share;
            let Vec2 { x, y } = Vec2::from_angle(share * 2.2 + time * 0.08).rotate(place);
            let wisp = ops::sin(x * 5.0 + time * 0.4) * ops::sin(y * 4.0 + x * 2.0 - time * 0.3);
            let ink = MIST.faded(presence * thickness * (1.0 + 0.85 * wisp));
            (centre + place * radius, ink)
        })
    };
    (0..=CLOUD_CORNERS).map(spoke).reduce(|from, to| {
        for ring in 1..CLOUD_RINGS.len() {
            batch.patch([from[ring - 1], from[ring], to[ring], to[ring - 1]]);
        }
        to
    });
    batch.dashed_ring(centre, radius, 22, time * 0.05, MIST.faded(0.16 * presence));
}

/// Until it is live it is a faint ring that closes in.
pub(super) fn draw_mine(
    batch: &mut Batch,
    centre: Vec2,
    radius: f32,
    presence: f32,
    time: f32,
    ink: Ink,
    core: Ink,
) {
    if presence < 1.0 {
        batch.dashed_ring(
            centre,
            radius * (2.6 - 1.6 * presence),
            6,
            time,
            ink.faded(0.5 * presence),
        );
        return;
    }
    batch.glow(centre, radius * 4.0, core.faded(0.5));
    for spike in 0..6 {
        let way = Vec2::from_angle(time * 0.8 + TAU * spike as f32 / 6.0) * radius;
        batch.line(centre + way * 0.8, centre + way * 1.45, 1.6, ink);
    }
    batch.ring(centre, radius * 0.8, 1.8, ink.solid());
    batch.dot(
        centre,
        radius * (0.36 + 0.05 * ops::sin(time * 4.0)),
        core.mix(WHITE, 0.1).hot(0.6),
    );
}
