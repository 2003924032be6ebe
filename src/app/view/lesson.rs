//! What a lesson adds to the arena: the ring to stop in, and the ghost ship that shows how.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{
    Paint,
    canvas::Canvas,
    labels::{Align, Labels},
    outlines::{PLAYER, Placement},
    palette::GOLD,
    ships::player_radius,
    wrapping::{images, wrap},
};
use crate::{
    app::core::{Screen, Shown},
    rules::{
        content::mode::FlightModel,
        sim::{Beacon, Intent},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_beacon, draw_tutor.run_if(in_state(Screen::Playing)))
            .chain()
            .in_set(Paint::Marks),
    );
}

/// The ring fills as the ship rests in it, and its outer arc runs down until it moves.
fn draw_beacon(shown: Res<Shown>, mut canvas: ResMut<Canvas>) {
    let Some(beacon) = shown.snapshot.beacon else {
        return;
    };
    let (radius, batch) = (Beacon::RADIUS as f32, &mut canvas.back);
    for centre in images(beacon.position.as_vec2(), radius) {
        batch.glow(
            centre,
            radius * 2.0,
            GOLD.faded(0.25 + 0.6 * beacon.parked as f32),
        );
        batch.ring(centre, radius, 2.0, GOLD.faded(0.7));
        batch.arc(
            centre,
            radius + 9.0,
            FRAC_PI_2,
            TAU * beacon.time_left as f32,
            1.2,
            GOLD.faded(0.25),
        );
        if beacon.parked > 0.0 {
            batch.arc(
                centre,
                radius,
                FRAC_PI_2,
                -TAU * beacon.parked as f32,
                6.0,
                GOLD,
            );
        }
    }
}

fn draw_tutor(shown: Res<Shown>, mut canvas: ResMut<Canvas>, mut labels: ResMut<Labels>) {
    let Some(tutor) = &shown.tutor else {
        return;
    };
    let ink = GOLD.faded(0.5 * tutor.presence as f32);
    let placement = Placement {
        centre: wrap(shown.place(tutor.pose.position, tutor.pose.velocity)),
        heading: tutor.pose.heading as f32,
        radius: player_radius(&shown.snapshot) * 1.25,
    };
    let flight = shown.snapshot.mode.flight;
    for image in placement.images() {
        PLAYER.draw(&mut canvas.back, image, 1.5, ink);
        if flight == FlightModel::Newtonian && tutor.intent.y != 0 {
            let flame = Vec2::from_angle(image.heading) * image.radius * -f32::from(tutor.intent.y);
            canvas
                .back
                .diamond(image.centre + flame * 1.5, flame * 0.8, 3.5, ink);
        }
    }
    for shot in &tutor.shots {
        let head = shown.place(shot.position, shot.velocity);
        let tail = head - shot.velocity.as_vec2().normalize_or_zero() * 10.0;
        canvas.back.line(tail, head, 1.4, ink.faded(0.3));
    }
    let words = doing(flight, tutor.intent);
    labels.put(
        words,
        placement.centre - Vec2::Y * 36.0,
        Align::Centre,
        14.0,
        GOLD.faded(tutor.presence as f32),
    );
}

fn doing(flight: FlightModel, intent: Intent) -> &'static str {
    match (flight, intent.x, intent.y) {
        (FlightModel::Newtonian, _, 1) => "THRUST",
        (FlightModel::Newtonian, _, -1) => "THRUST BACK",
        (FlightModel::Newtonian, ..) => "COAST",
        (FlightModel::Direct, 0, 0) => "HOLD",
        (FlightModel::Direct, ..) => "MOVE",
    }
}
