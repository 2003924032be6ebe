//! What enemies see where they cannot see the ship.

use bevy::prelude::*;

use super::{
    Paint,
    batch::{Batch, Ink},
    canvas::Canvas,
    outlines::{self, Placement},
    palette::{MIST, Palette},
    ships::player_radius,
    wrapping::wrap,
};
use crate::{
    app::core::Shown,
    rules::sim::{Contact, Pose},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_phantoms.in_set(Paint::Marks));
}

fn draw_phantoms(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    let snapshot = &shown.snapshot;
    if let Some(pose) = snapshot.stale_picture {
        draw_blip(&mut canvas.back, &shown, pose, MIST);
    }
    for enemy in &snapshot.enemies {
        let centre = wrap(shown.place(enemy.pose.position, enemy.pose.velocity));
        match enemy.contact {
            Contact::Clear => {}
            Contact::Lost(phantom) => {
                draw_blip(
                    &mut canvas.back,
                    &shown,
                    phantom.pose,
                    palette.enemy.faded(0.6),
                );
                let above = Vec2::Y * (enemy.radius as f32 * 1.4 + 20.0);
                draw_query(&mut canvas.front, wrap(centre + above), palette.enemy);
            }
            Contact::Relayed(spotter) => {
                let way = wrap(spotter.as_vec2() - centre);
                let (dots, crawl) = (
                    (way.length() / 16.0) as u32,
                    (snapshot.tick % 30) as f32 / 30.0,
                );
                for dot in 1..dots {
                    let place = wrap(centre + way * (dot as f32 - crawl) / dots as f32);
                    canvas.back.dot(place, 1.2, palette.enemy.faded(0.35));
                }
            }
        }
    }
}

/// The ship as a radar's blip.
fn draw_blip(batch: &mut Batch, shown: &Shown, pose: Pose, ink: Ink) {
    let placement = Placement {
        centre: shown.place(pose.position, pose.velocity),
        heading: pose.heading as f32,
        radius: player_radius(&shown.snapshot),
    };
    for image in placement.images() {
        let corners = outlines::player(shown.snapshot.player.craft).corners(image);
        batch.polygon(&corners, 1.0, ink.faded(0.35));
        batch.dashed_ring(image.centre, image.radius * 1.9, 8, 0.0, ink.faded(0.4));
    }
}

/// A question mark.
fn draw_query(batch: &mut Batch, centre: Vec2, ink: Ink) {
    batch.arc(centre + Vec2::Y * 4.0, 4.5, -1.4, 4.3, 1.8, ink);
    batch.line(centre, centre - Vec2::Y * 3.0, 1.8, ink);
    batch.dot(centre - Vec2::Y * 8.0, 1.3, ink);
}
