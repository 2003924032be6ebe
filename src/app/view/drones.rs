//! Drones come by the dozen and have no parts, so they are painted in a batch and are not entities.

use bevy::prelude::*;

use super::{
    Paint,
    canvas::Canvas,
    outlines::{self, Placement},
    palette::Palette,
};
use crate::app::core::Shown;

/// One that is about to give up dims over this many seconds, though it is still deadly.
const LEAVING: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_drones.in_set(Paint::Ships));
}

fn draw_drones(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    for drone in &shown.snapshot.drones {
        let ink = palette
            .enemy
            .faded(0.35 + 0.4 * (drone.life_left as f32 / LEAVING).min(1.0));
        let placement = Placement {
            centre: shown.place(drone.pose.position, drone.pose.velocity),
            heading: drone.pose.heading as f32,
            radius: drone.kind.radius as f32,
        };
        for image in placement.images() {
            let wake = drone.pose.velocity.as_vec2() * 0.11;
            canvas.back.diamond(
                image.centre - wake,
                wake + Vec2::splat(0.01),
                2.0,
                ink.faded(0.16),
            );
            outlines::of(drone.kind.hull).draw(&mut canvas.front, image, 1.5, ink);
        }
    }
}
