//! The bodies of ships whose hulls a stage file has drawn, and what ties parts to their ships.

use bevy::{math::ops, prelude::*};

use super::{Ship, ShipParts, follow_snapshot};
use crate::{
    app::{
        core::Shown,
        view::{
            Paint,
            canvas::Canvas,
            figure::Stance,
            palette::{FLAME, STEEL},
            wrapping::{images, wrap},
        },
    },
    rules::sim::Serial,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_bodies, draw_tethers)
            .chain()
            .after(follow_snapshot)
            .before(ShipParts)
            .in_set(Paint::Ships),
    );
}

/// In the order of their serials, which puts each part on top of its ship.
fn draw_bodies(time: Res<Time>, ships: Query<(&Serial, &Ship)>, mut canvas: ResMut<Canvas>) {
    let time = time.elapsed_secs_wrapped();
    for (_, ship) in ships.iter().sort::<&Serial>() {
        let Some((figure, side)) = &ship.figure else {
            continue;
        };
        for centre in images(ship.placement.centre, figure.reach + 8.0) {
            let stance = Stance::at(centre, ship.placement.heading, *side);
            let width = if figure.reach > 60.0 { 2.4 } else { 1.7 };
            let ahead = Vec2::from_angle(stance.heading);
            for nozzle in figure.nozzles(stance).filter(|_| figure.reach > 60.0) {
                let plume = ahead * (46.0 + 5.0 * ops::sin(time * 13.0 + nozzle.x * 0.05));
                (canvas.back).diamond(nozzle, plume * 1.7, 10.0, ship.flame_ink.faded(0.12));
                (canvas.back).diamond(nozzle, plume * 0.7, 4.5, ship.flame_ink.hot(0.5));
            }
            figure.fill(&mut canvas.back, stance, ship.ink, 1.0);
            figure.stroke(&mut canvas.back, stance, width, ship.line_ink);
            // Running lights, which turn to fires one by one as it is hurt.
            for (number, joint) in figure.joints(stance).filter(|_| figure.reach > 60.0) {
                let luck = (number as f32 * 0.618).fract();
                if luck > 0.6 + 0.4 * ship.health {
                    let size = 22.0 + 6.0 * ops::sin(time * 9.0 + luck * 50.0);
                    canvas.back.glow(joint, size, FLAME);
                } else {
                    let pulse = 0.5 + 0.5 * ops::sin(time * 2.0 - joint.distance(centre) / 30.0);
                    canvas.back.dot(joint, 1.5, ship.ink.faded(pulse));
                }
            }
        }
    }
}

/// A guard's shield runs along a row of dots to its ship's core.
fn draw_tethers(time: Res<Time>, shown: Res<Shown>, mut canvas: ResMut<Canvas>) {
    const PITCH: f32 = 14.0;
    let (enemies, flow) = (&shown.snapshot.enemies, time.elapsed_secs_wrapped() * 2.0);
    for guard in enemies {
        let ship = (guard.part.filter(|part| part.guards))
            .and_then(|part| enemies.iter().find(|ship| ship.id == part.ship));
        let Some(ship) = ship else {
            continue;
        };
        let [from, to] = [guard, ship].map(|it| shown.place(it.pose.position, it.pose.velocity));
        let (direction, length) = wrap(to - from).normalize_and_length();
        for link in 0..((length - ship.radius as f32 * 1.35) / PITCH) as u32 {
            let place = from + direction * PITCH * (link as f32 + flow.fract());
            canvas.back.dot(wrap(place), 1.4, STEEL.faded(0.55));
        }
    }
}
