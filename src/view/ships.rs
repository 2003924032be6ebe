//! The player, the enemies, and the announcements of more.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{math::ops, prelude::*};

use super::{
    Batch, Canvas, Ink, Paint, Palette,
    hulls::Hulls,
    images,
    outlines::{self, Outline, PLAYER, Placement},
    palette::{FLAME, GHOST, WHITE},
};
use crate::{
    driver::Shown,
    sim::{Pose, snapshot},
    stage::Hull,
    storage::Save,
};

const PLAYER_RADIUS: f32 = 14.0;
/// How far a hull reaches past its hitbox, in Newtonian flight.
const HULL_PER_HITBOX: f32 = 1.4;
/// How long an enemy is lit by a hit.
const HURT_GLOW: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_arrivals, draw_enemies, draw_player)
            .chain()
            .in_set(Paint::Ships),
    );
}

impl Shown {
    /// The drawn size of the player's ship, which grows to cover a hitbox that is not drawn.
    pub(super) fn hull_radius(&self) -> f32 {
        match self.snapshot.mode.is_newtonian() {
            true => PLAYER_RADIUS.max(HULL_PER_HITBOX * self.snapshot.player.radius as f32),
            false => PLAYER_RADIUS,
        }
    }

    /// A ship's place, and its copies across the seams.
    pub(super) fn placements(
        &self,
        pose: Pose,
        radius: f32,
    ) -> impl Iterator<Item = Placement> + use<> {
        let heading = pose.heading as f32;
        images(self.place(pose.position, pose.velocity), radius * 2.5).map(move |centre| {
            Placement {
                centre,
                heading,
                radius,
            }
        })
    }
}

impl Outline {
    pub fn draw(&self, batch: &mut Batch, placement: Placement, width: f32, ink: Ink) {
        for [from, to] in self.detail_lines(placement) {
            batch.line(from, to, width * 0.6, ink.hot(0.0).faded(0.4));
        }
        batch.polygon(&self.corners(placement), width, ink);
    }
}

/// `length` is in ship radii; a negative one points forward, from the retro jets.
fn draw_flame(batch: &mut Batch, ship: Placement, length: f32, ink: Ink, time: f32) {
    let nose = Vec2::from_angle(ship.heading) * ship.radius;
    let length = length * (1.0 + 0.15 * ops::sin(time * 47.0));
    let root = ship.centre - nose * if length > 0.0 { 0.6 } else { -0.9 };
    batch.diamond(
        root - nose * length * 0.4,
        nose * length * 0.7,
        ship.radius * 0.24,
        ink.hot(0.8),
    );
    batch.glow(root, ship.radius * 2.2, ink.faded(0.6));
}

fn draw_player(
    time: Res<Time>,
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut hulls: ResMut<Hulls>,
) {
    let (player, tally) = (&shown.snapshot.player, &shown.snapshot.status.tally);
    if tally.lives == 0 {
        return;
    }
    let newtonian = shown.snapshot.mode.is_newtonian();
    let ink = if player.full_thrust {
        palette.thrusting
    } else {
        palette.player
    };
    let flame = match player.intent.y {
        y if newtonian => [-0.7, 0.0, 1.5][(y + 1) as usize],
        y => 0.8 + 0.4 * f32::from(y),
    };
    for ship in shown.placements(player.pose, shown.hull_radius()) {
        let Canvas { back, front, .. } = &mut *canvas;
        back.glow(ship.centre, 70.0, ink.faded(0.3));
        if flame != 0.0 {
            draw_flame(back, ship, flame, FLAME, time.elapsed_secs_wrapped());
        }
        hulls.0.push((None, ship, ink));
        PLAYER.draw(front, ship, 2.0, ink.hot(0.12));

        if player.safe_for > 0.0 {
            let left = player.safe_for.min(1.0) as f32;
            let turn = player.safe_for as f32 * 3.0;
            for third in 0..3 {
                front.arc(
                    ship.centre,
                    ship.radius + 12.0,
                    turn + third as f32 * TAU / 3.0,
                    1.6 * left,
                    1.6,
                    WHITE.faded(0.6),
                );
            }
        }
        if tally.shield {
            front.ring(ship.centre, ship.radius + 9.0, 1.4, GHOST.faded(0.7));
        }
        if let Some(dash) = player.dash.filter(|&ready| ready < 1.0) {
            front.arc(
                ship.centre,
                ship.radius + 7.0,
                FRAC_PI_2,
                -TAU * dash as f32,
                1.2,
                GHOST.faded(0.3),
            );
        }
    }
}

/// The one point of a Bullet Hell ship that can be hit. It goes over even the bullets.
pub fn draw_hitbox(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    let player = &shown.snapshot.player;
    if shown.snapshot.mode.is_newtonian() || shown.snapshot.status.tally.lives == 0 {
        return;
    }
    for ship in shown.placements(player.pose, shown.hull_radius()) {
        canvas
            .aimed
            .dot(ship.centre, player.radius as f32, WHITE.solid());
        if player.intent.focus {
            canvas.aimed.ring(
                ship.centre,
                player.radius as f32 + 3.0,
                1.6,
                palette.player.solid(),
            );
            canvas.aimed.ring(ship.centre, 27.0, 1.0, WHITE.faded(0.12));
        }
    }
}

fn draw_enemies(
    time: Res<Time>,
    shown: Res<Shown>,
    save: Res<Save>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut hulls: ResMut<Hulls>,
) {
    let time = time.elapsed_secs_wrapped();
    let player = shown.snapshot.player.pose.position.as_vec2();
    for enemy in &shown.snapshot.enemies {
        let hurt = if save.settings.reduced_flashing {
            0.0
        } else {
            (1.0 - enemy.seconds_since_hurt as f32 / HURT_GLOW).max(0.0)
        };
        let ink = palette.enemy.mix(WHITE, hurt * 0.6);
        for pod in &enemy.pods {
            let centre = super::wrap(shown.place(enemy.pose.position + *pod, enemy.pose.velocity));
            let corners = [0.0, 1.0, 2.0]
                .map(|third| centre + Vec2::from_angle(time * 1.5 + third * TAU / 3.0) * 12.0);
            canvas
                .front
                .polygon(&corners, 1.5, palette.enemy.faded(0.6));
        }
        for mut ship in shown.placements(enemy.pose, enemy.radius as f32) {
            let Canvas { back, front, .. } = &mut *canvas;
            if enemy.hull == Hull::Spinner {
                ship.heading += time;
            }
            if enemy.thrusting {
                draw_flame(
                    back,
                    Placement {
                        radius: ship.radius.min(26.0),
                        centre: ship.centre - Vec2::from_angle(ship.heading) * ship.radius * 0.3,
                        ..ship
                    },
                    1.0,
                    palette.enemy.faded(0.5),
                    time,
                );
            }
            hulls.0.push((Some(enemy.hull), ship, palette.enemy));
            outlines::of(enemy.hull).draw(
                front,
                ship,
                if enemy.boss { 2.2 } else { 1.6 },
                ink.faded(0.85),
            );
            if enemy.boss {
                draw_aura(back, ship, palette.enemy, time);
            } else if enemy.health < 1.0 {
                let sweep = PI * 0.6 * enemy.health as f32;
                front.arc(
                    ship.centre,
                    ship.radius * 1.3 + 5.0,
                    FRAC_PI_2 - sweep / 2.0,
                    sweep,
                    1.6,
                    ink.faded(0.4),
                );
            }
            if enemy.boss || enemy.hull == Hull::Oracle {
                draw_eye(front, ship, player, palette.predictive);
            }
        }
    }
}

fn draw_aura(batch: &mut Batch, ship: Placement, ink: Ink, time: f32) {
    batch.glow(ship.centre, ship.radius * 3.2, ink.faded(0.25));
    for (scale, spin, arcs) in [(1.7, 0.3, 3), (1.9, -0.2, 8)] {
        for arc in 0..arcs {
            let share = TAU / arcs as f32;
            batch.arc(
                ship.centre,
                ship.radius * scale,
                time * spin + arc as f32 * share,
                share * 0.6,
                1.2,
                ink.faded(0.12),
            );
        }
    }
}

/// It follows the player.
fn draw_eye(batch: &mut Batch, ship: Placement, player: Vec2, ink: Ink) {
    let gaze = (player - ship.centre).normalize_or_zero() * ship.radius * 0.1;
    batch.ring(ship.centre, ship.radius * 0.25, 1.5, ink.faded(0.7));
    batch.dot(ship.centre + gaze, ship.radius * 0.09, ink.hot(0.5));
}

/// A ring closes on the spot while the ship's outline is drawn in.
fn draw_arrivals(shown: Res<Shown>, palette: Res<Palette>, mut canvas: ResMut<Canvas>) {
    for &snapshot::Arrival {
        position,
        hull,
        radius,
        progress,
    } in &shown.snapshot.arrivals
    {
        let (radius, progress) = (radius as f32, progress as f32);
        let ink = palette.enemy.faded(0.15 + 0.5 * progress);
        for centre in images(position.as_vec2(), radius * 4.0) {
            let reach = radius * (1.5 + 2.0 * (1.0 - progress).powi(2));
            for quarter in 0..4 {
                canvas.back.arc(
                    centre,
                    reach,
                    progress * 2.5 + quarter as f32 * FRAC_PI_2,
                    0.9,
                    1.5,
                    ink,
                );
            }
            let corners = outlines::of(hull).corners(Placement {
                centre,
                heading: -FRAC_PI_2,
                radius,
            });
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                canvas
                    .back
                    .line(from, from.lerp(to, progress), 1.2, ink.faded(0.6));
            }
        }
    }
}
