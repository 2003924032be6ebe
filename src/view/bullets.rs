//! Shots. Predictive fire is a needle, direct fire a ring and a pattern a dot.

use bevy::prelude::*;

use super::{
    Batch, Canvas, HALF_ARENA, Ink, Paint, Palette,
    batch::DOT_REACH,
    images,
    palette::{self, FLAME},
    ships,
};
use crate::{
    driver::Shown,
    sim::{ShotKind, snapshot::Bullet},
};

/// A bullet is drawn this much larger than it hits, so that a near miss is a miss.
const GENEROSITY: f32 = 1.2;
/// Seconds in which a bullet swells into being, and shrinks away at the end.
const BIRTH: f32 = 0.12;
const DEATH: f32 = 0.15;

/// Past this many bullets their glow is only a fog that costs time to fill, so it is cut back.
const CROWD: usize = 3000;
const CROWDED_REACH: f32 = 1.2;

fn glow_reach(bullets: usize) -> f32 {
    if bullets > CROWD {
        CROWDED_REACH
    } else {
        DOT_REACH
    }
}

/// The side of the square that a pattern bullet covers, among so many.
#[cfg(not(target_family = "wasm"))]
pub fn bullet_quad_side(radius: f32, bullets: usize) -> f32 {
    2.0 * radius * GENEROSITY * glow_reach(bullets)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_player_shots.in_set(Paint::Marks))
        .add_systems(
            Update,
            (draw_bullets, ships::draw_hitbox)
                .chain()
                .in_set(Paint::Fire),
        );
}

/// Dim, and behind everything that matters.
fn draw_player_shots(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    let brightness = if shown.snapshot.mode.is_newtonian() {
        0.9
    } else {
        0.3
    };
    let ink = palette.player.mix(FLAME, 0.25).faded(brightness);
    for shot in &shown.snapshot.shots {
        let head = shown.place(shot.position, shot.velocity);
        canvas.back.line(
            head - shot.velocity.as_vec2().normalize_or_zero() * 13.0,
            head,
            2.2,
            ink,
        );
    }
}

fn draw_bullets(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    let reach = glow_reach(shown.snapshot.bullets.len());
    // Aimed fire goes last, so that no pattern hides it.
    let of_kind = |pattern| {
        shown
            .snapshot
            .bullets
            .iter()
            .filter(move |bullet| (bullet.kind == ShotKind::Pattern) == pattern)
    };
    for bullet in of_kind(true).chain(of_kind(false)) {
        let centre = bullet.position + bullet.velocity * shown.offset;
        let extent = bullet.radius * 4.0;
        if bullet.wraps && (centre.abs() + extent).cmpgt(HALF_ARENA).any() {
            images(centre, extent)
                .for_each(|image| draw_bullet(&mut canvas.front, image, bullet, reach, &palette));
        } else {
            draw_bullet(&mut canvas.front, centre, bullet, reach, &palette);
        }
    }
}

#[inline]
fn draw_bullet(batch: &mut Batch, centre: Vec2, bullet: &Bullet, reach: f32, palette: &Palette) {
    let grown = (bullet.age / BIRTH).min(bullet.life_left / DEATH).min(1.0);
    let radius = bullet.radius * GENEROSITY * (0.5 + 0.5 * grown);
    let heading = || bullet.velocity.normalize_or(Vec2::X);
    let streak = |batch: &mut Batch, length: f32, ink: Ink| {
        let length = length.min(bullet.velocity.length() * bullet.age) / 2.0;
        batch.diamond(
            centre - heading() * length * 0.6,
            heading() * length.max(0.1),
            radius * 0.5,
            ink.faded(0.22),
        );
    };
    match bullet.kind {
        ShotKind::Pattern => batch.dot_reaching(
            centre,
            radius,
            reach,
            palette::pattern(bullet.colour).hot(0.95).solid(),
        ),
        ShotKind::Direct => {
            streak(batch, 30.0, palette.direct);
            batch.ring(centre, radius, 3.0, palette.direct.hot(0.6).solid());
        }
        ShotKind::Predictive => {
            streak(batch, 90.0, palette.predictive);
            batch.diamond(
                centre,
                heading() * (radius * 1.6 + 8.0),
                radius,
                palette.predictive.hot(1.0).solid(),
            );
        }
    }
}
