//! What only the player's ship has.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{Design, Ship, ShipParts, follow_snapshot, parts::Parts};
use crate::{
    app::{
        core::{HALF_ARENA, Shown},
        view::{
            Paint,
            canvas::Canvas,
            outlines::Placement,
            palette::{BLUE_FLAME, FLAME, GHOST, NIGHT, Palette, STEEL, WHITE},
            wrapping::wrap,
        },
    },
    rules::{
        content::{
            mode::{FlightModel, Hitbox},
            upgrade::Upgrade,
        },
        sim::Snapshot,
    },
};

const RADIUS: f32 = 15.0;
/// The marker at the far edge shows from this far before the near one.
const SEAM_NOTICE: f32 = 150.0;
/// How far a hull reaches past a hitbox that is not drawn.
const HULL_PER_HITBOX: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_halo, draw_status_rings, draw_fittings)
            .chain()
            .in_set(ShipParts),
    )
    .add_systems(
        Update,
        draw_shadow
            .after(follow_snapshot)
            .before(ShipParts)
            .in_set(Paint::Ships),
    )
    .add_systems(
        Update,
        (draw_hitbox, draw_seam_markers)
            .chain()
            .in_set(Paint::Hitbox),
    );
}

/// The drawn size of the player's ship.
pub fn player_radius(snapshot: &Snapshot) -> f32 {
    match snapshot.mode.hitbox {
        Hitbox::Hull => RADIUS.max(HULL_PER_HITBOX * snapshot.player.radius as f32),
        Hitbox::Core => RADIUS,
    }
}

/// `None` once it has been destroyed.
pub(super) fn ship(shown: &Shown, palette: &Palette) -> Option<Ship> {
    let (snapshot, player) = (&shown.snapshot, &shown.snapshot.player);
    let ink = if player.full_thrust {
        palette.thrusting
    } else {
        palette.player
    };
    let (boost, flame_ink) = match snapshot.status.has(Upgrade::Afterburner) {
        true => (1.9, BLUE_FLAME),
        false => (1.0, FLAME),
    };
    (snapshot.status.tally.lives > 0).then(|| Ship {
        design: Design::Player(player.craft),
        placement: Placement {
            centre: wrap(shown.place(player.pose.position, player.pose.velocity)),
            heading: player.pose.heading as f32,
            radius: player_radius(snapshot),
        },
        ink,
        line_ink: ink.hot(0.42),
        flame_ink,
        flame: boost
            * match snapshot.mode.flight {
                FlightModel::Newtonian => [-0.7, 0.0, 1.5][(player.intent.y + 1) as usize],
                FlightModel::Direct => 0.8 + 0.4 * f32::from(player.intent.y),
            },
        health: 1.0,
        pods: Vec::new(),
        core: None,
        aim: Vec2::X,
        figure: None,
        sealed: false,
        feints: None,
        armour: false,
        exposed: 0.0,
    })
}

/// A wide glow, by which to find the ship.
#[derive(Component)]
pub struct Halo;

fn draw_halo(halos: Parts<Halo>, mut canvas: ResMut<Canvas>) {
    for (_, ship, image) in halos.images() {
        canvas.back.glow(image.centre, 70.0, ship.ink.faded(0.3));
    }
}

/// Darkens whatever is exploding round the ship.
fn draw_shadow(halos: Parts<Halo>, mut canvas: ResMut<Canvas>) {
    for (_, ship, image) in halos.images() {
        let shadow = NIGHT.mix(ship.ink, 0.25).faded(0.8);
        canvas.front.glow(image.centre, image.radius * 3.0, shadow);
    }
}

/// Rings for the safe time after a hit, the shield, and the dash as it recharges.
#[derive(Component)]
pub struct StatusRings;

fn draw_status_rings(shown: Res<Shown>, rings: Parts<StatusRings>, mut canvas: ResMut<Canvas>) {
    let (player, batch) = (&shown.snapshot.player, &mut canvas.front);
    for (_, _, Placement { centre, radius, .. }) in rings.images() {
        if player.safe_for > 0.0 {
            let (sweep, turn) = (
                1.6 * player.safe_for.min(1.0) as f32,
                player.safe_for as f32 * 3.0,
            );
            for third in 0..3 {
                let start = turn + third as f32 * TAU / 3.0;
                batch.arc(centre, radius + 12.0, start, sweep, 1.6, WHITE.faded(0.6));
            }
        }
        if shown.snapshot.status.tally.shield {
            batch.ring(centre, radius + 9.0, 1.4, GHOST.faded(0.7));
        }
        if let Some(ready) = player.dash.filter(|&ready| ready < 1.0) {
            batch.arc(
                centre,
                radius + 7.0,
                FRAC_PI_2,
                -TAU * ready as f32,
                1.2,
                GHOST.faded(0.3),
            );
        }
    }
}

/// The Prow's wave, and the Anchor's jets.
#[derive(Component)]
pub struct Fittings;

fn draw_fittings(shown: Res<Shown>, fittings: Parts<Fittings>, mut canvas: ResMut<Canvas>) {
    let (player, batch) = (&shown.snapshot.player, &mut canvas.back);
    let is_anchored = shown.snapshot.status.has(Upgrade::Anchor)
        && shown.snapshot.mode.flight == FlightModel::Newtonian
        && player.intent.focus
        && player.intent.y == 0;
    for (
        _,
        ship,
        Placement {
            centre,
            radius,
            heading,
        },
    ) in fittings.images()
    {
        if let Some((middle, reach)) = player.bow_wave {
            let ahead = (middle - player.pose.position).as_vec2();
            for (size, strength) in [(0.85, 0.6), (0.6, 0.25)] {
                batch.arc(
                    centre + ahead,
                    reach as f32 * size,
                    ahead.to_angle() - 1.2,
                    2.4,
                    1.8,
                    ship.ink.faded(strength),
                );
            }
        }
        for quarter in (0..4).filter(|_| is_anchored) {
            let way = Vec2::from_angle(heading + (quarter as f32 + 0.5) * FRAC_PI_2);
            batch.diamond(
                centre + way * (radius + 10.0),
                way * 8.0,
                2.6,
                STEEL.hot(0.5),
            );
        }
    }
}

/// The dot that can be hit, where that is not the whole ship. It goes over even the bullets.
#[derive(Component)]
pub struct HitboxDot;

fn draw_hitbox(
    shown: Res<Shown>,
    palette: Res<Palette>,
    dots: Parts<HitboxDot>,
    mut canvas: ResMut<Canvas>,
) {
    if shown.snapshot.mode.hitbox != Hitbox::Core {
        return;
    }
    let (player, batch) = (&shown.snapshot.player, &mut canvas.aimed);
    for (_, _, Placement { centre, .. }) in dots.images() {
        batch.dot(centre, player.radius as f32, WHITE.solid());
        if player.intent.focus {
            batch.ring(
                centre,
                player.radius as f32 + 3.0,
                1.6,
                palette.player.solid(),
            );
            batch.ring(centre, 27.0, 1.0, WHITE.faded(0.12));
        }
    }
}

/// A chevron on the far edge, where the ship is about to come in.
#[derive(Component)]
pub struct SeamMarker;

fn draw_seam_markers(shown: Res<Shown>, markers: Parts<SeamMarker>, mut canvas: ResMut<Canvas>) {
    let velocity = shown.snapshot.player.pose.velocity.as_vec2();
    for (_, ship) in markers.iter() {
        let centre = ship.placement.centre;
        for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let (edge, speed) = (HALF_ARENA.dot(way.abs()), velocity.dot(way));
            let left = edge - centre.dot(way);
            if left > SEAM_NOTICE || speed < 30.0 {
                continue;
            }
            let crossing = wrap(centre + velocity * left / speed - way * 2.0 * (edge - 8.0));
            let ink = ship.ink.faded(1.3 * (1.0 - left / SEAM_NOTICE));
            for side in [way.perp(), -way.perp()] {
                (canvas.aimed).line(crossing, crossing - way * 10.0 + side * 10.0, 2.2, ink);
            }
        }
    }
}
