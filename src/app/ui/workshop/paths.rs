//! Draws each bullet's path: brighter where it is going than where it has been.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Screen, Shown},
        driver::Workshop,
        view::{
            Batch, Canvas, Ink, Paint,
            palette::{GHOST, MUTED},
        },
    },
    rules::run::PathPoint,
};

/// More could not be told apart, or drawn in a frame.
const MOST_LINES: usize = 12_000;
const WIDTH: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw.run_if(in_state(Screen::Workshop))).in_set(Paint::Marks),
    );
}

fn draw(workshop: Res<Workshop>, shown: Res<Shown>, mut canvas: ResMut<Canvas>) {
    // Until a seek ends, the picture is of other bullets.
    let Some(playhead) = workshop.playhead.as_ref().filter(|it| !it.is_seeking()) else {
        return;
    };
    let snapshot = &shown.snapshot;
    let bullets = snapshot.bullets.iter().map(|it| (it.id, it.position));
    let missiles = (snapshot.missiles.iter()).map(|it| (it.id, it.position.as_vec2()));
    let mut lines = 0;
    for (id, position) in bullets.chain(missiles) {
        let Some(path) = playhead.rehearsal.path_of(id) else {
            continue;
        };
        lines += path.len();
        if lines > MOST_LINES {
            return;
        }
        let passed = path.partition_point(|it| u64::from(it.tick) <= snapshot.tick);
        let (behind, ahead) = path.split_at(passed);
        let now = [PathPoint {
            tick: snapshot.tick as u32,
            position,
            is_wrapped: false,
        }];
        let batch = &mut canvas.back;
        join(batch, behind.iter().chain(&now), MUTED.faded(0.3));
        join(batch, now.iter().chain(ahead), GHOST.faded(0.45));
    }
}

fn join<'a>(batch: &mut Batch, points: impl Iterator<Item = &'a PathPoint> + Clone, ink: Ink) {
    for (from, to) in points.clone().zip(points.skip(1)) {
        if to.is_joined_to(from) {
            batch.segment(from.position, to.position, WIDTH, ink);
        }
    }
}
