//! Drones come by the dozen and have no parts, so they are painted in a batch and are not entities.

use bevy::prelude::*;

use super::{
    Paint,
    canvas::Canvas,
    figure::{Figures, Stance},
    outlines::{self, Placement},
    palette::Palette,
    panels::draw_panels,
};
use crate::app::core::Shown;

/// One that is about to give up dims over this many seconds, though it is still deadly.
const LEAVING: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_drones.in_set(Paint::Ships));
}

fn draw_drones(
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut figures: ResMut<Figures>,
    mut canvas: ResMut<Canvas>,
) {
    for drone in &shown.snapshot.drones {
        let ink = palette
            .hull(drone.colour)
            .faded(0.4 + 0.45 * (drone.life_left as f32 / LEAVING).min(1.0));
        let placement = Placement {
            centre: shown.place(drone.pose.position, drone.pose.velocity),
            heading: drone.pose.heading as f32,
            radius: drone.kind.hull_reach() as f32,
        };
        let figure = figures.of(&drone.kind);
        for image in placement.images() {
            let wake = drone.pose.velocity.as_vec2() * 0.16;
            canvas.back.diamond(
                image.centre - wake,
                wake + Vec2::splat(0.01),
                2.0,
                ink.faded(0.16),
            );
            let stance = Stance::at(image.centre, image.heading, drone.side);
            if let Some(outline) = drone.kind.look.named_hull().map(outlines::of) {
                let place = Placement {
                    radius: drone.kind.radius as f32,
                    ..image
                };
                draw_panels(&mut canvas.front, outline, place, ink, 1.0, |_, _| {});
            }
            figure.stroke(&mut canvas.front, stance, 1.5, ink);
        }
    }
}
