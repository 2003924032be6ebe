//! The picture: the target's path, the circle of reach, and each solution's flight.

use bevy::{math::DVec2, prelude::*};

use super::{BURNING, COASTING, Lab, SCENE, axis::round_step};
use crate::view::{
    Align, Batch, Canvas, Ink, Labels, PLAYER, Palette, Placement,
    palette::{FLAME, GOLD, MUTED, NIGHT, WHITE},
};

const PATH_SAMPLES: u32 = 64;
const MAX_FLIGHTS: usize = 12;
/// The handle of a vector that is zero waits this far off its owner. Drag one back there to zero it.
const PARKED: f32 = 26.0;

/// Something that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Shooter,
    Target,
    ShooterVelocity,
    TargetVelocity,
    TargetAcceleration,
}

impl Handle {
    pub const ALL: [Self; 5] = [
        Self::Target,
        Self::Shooter,
        Self::TargetVelocity,
        Self::ShooterVelocity,
        Self::TargetAcceleration,
    ];

    /// For an arrow: what it starts from, where it parks, and the distance that a unit of it spans.
    fn arrow(self, lab: &Lab) -> Option<(Self, Vec2, f64)> {
        let seconds = lab.viewport.arrow_seconds;
        match self {
            Self::Shooter | Self::Target => None,
            Self::ShooterVelocity => Some((Self::Shooter, Vec2::new(-0.7, 0.7), seconds)),
            Self::TargetVelocity => Some((Self::Target, Vec2::new(0.7, 0.7), seconds)),
            Self::TargetAcceleration => {
                Some((Self::Target, Vec2::new(0.7, -0.7), seconds * seconds * 2.0))
            }
        }
    }

    fn vector(self, scenario: &mut crate::guidance::Scenario<2>) -> &mut [f64; 2] {
        match self {
            Self::Shooter => &mut scenario.shooter.position,
            Self::Target => &mut scenario.target.position,
            Self::ShooterVelocity => &mut scenario.shooter.velocity,
            Self::TargetVelocity => &mut scenario.target.velocity,
            Self::TargetAcceleration => &mut scenario.target.acceleration,
        }
    }

    pub fn place(self, lab: &Lab) -> Vec2 {
        let vector = DVec2::from(*self.vector(&mut { lab.scenario }));
        match self.arrow(lab) {
            None => lab.on_screen(vector, 0.0),
            Some((owner, parking, _)) if vector == DVec2::ZERO => {
                owner.place(lab) + parking * PARKED
            }
            Some((owner, _, span)) => (owner.place(lab)
                + (vector * span * lab.viewport.zoom).as_vec2())
            .clamp(SCENE.min + 8.0, SCENE.max - 8.0),
        }
    }

    pub fn drag(self, lab: &mut Lab, to: Vec2) {
        let (to, viewport) = (to.clamp(SCENE.min, SCENE.max), lab.viewport);
        let (exact, per_pixel) = match self.arrow(lab) {
            None => (viewport.to_world(to), 1.0 / viewport.zoom),
            Some((owner, ..)) if owner.place(lab).distance(to) < PARKED / 2.0 => (DVec2::ZERO, 1.0),
            Some((owner, _, span)) => (
                (to - owner.place(lab)).as_dvec2() / viewport.zoom / span,
                1.0 / viewport.zoom / span,
            ),
        };
        // No finer than a pixel, so that a saved scenario has numbers fit to read.
        let fineness = 1.0 / round_step(per_pixel);
        *self.vector(&mut lab.scenario) = ((exact * fineness).round() / fineness).into();
    }
}

pub fn draw_scene(
    lab: Res<Lab>,
    palette: Res<Palette>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let (batch, answers, now) = (&mut canvas.back, &lab.answers, lab.time());
    let (zoom, axis) = (lab.viewport.zoom, answers.time_axis);
    let phase_ink = |time| {
        if answers.is_burning(time) {
            BURNING
        } else {
            COASTING
        }
    };
    let times = |end: f64| {
        (0..=PATH_SAMPLES)
            .map(move |sample| axis.value(axis.share(end) * sample as f32 / PATH_SAMPLES as f32))
    };
    let mut name = |text: String, at: Vec2, ink| {
        if SCENE.inflate(-10.0).contains(at) {
            labels.put(text, at, Align::Centre, 14.0, ink);
        }
    };
    batch.plate(SCENE, NIGHT.faded(0.55));
    draw_seams(batch, &lab);

    let centre = lab.on_screen(answers.centre(now), now);
    let reach = (lab.scenario.projectile.reach(now) * zoom).min(1e5) as f32;
    batch.ring(centre, reach, 1.8, phase_ink(now).faded(0.8));
    batch.segment(
        Handle::Shooter.place(&lab),
        centre,
        1.2,
        palette.player.faded(0.3),
    );

    for &image in &answers.images {
        let target =
            |time| lab.on_screen(answers.centre(time) + answers.separation(time, image), time);
        batch.curve(times(axis.high).map(target), 1.4, palette.enemy.faded(0.3));
        batch.dot(target(now), 5.0, palette.enemy.hot(0.5));
        if lab.scenario.tolerance > 0.0 {
            batch.ring(
                target(now),
                (lab.scenario.tolerance * zoom).min(1e5) as f32,
                1.2,
                GOLD.faded(0.5),
            );
        }
    }
    for (hit, number) in answers.hits().iter().take(MAX_FLIGHTS).zip(1..) {
        let shot = |time| lab.on_screen(answers.projectile(hit, time), time);
        for (from, to) in times(hit.time).zip(times(hit.time).skip(1)) {
            batch.segment(
                shot(from),
                shot(to),
                1.5,
                phase_ink(from).faded(if from < now { 0.8 } else { 0.15 }),
            );
        }
        batch.ring(
            shot(hit.time),
            8.0,
            1.5,
            WHITE.faded(if now >= hit.time { 1.0 } else { 0.3 }),
        );
        batch.dot(shot(now.min(hit.time)), 3.5, WHITE);
        name(
            number.to_string(),
            shot(hit.time) + Vec2::new(-14.0, 16.0),
            WHITE,
        );
    }

    let heading = answers
        .hits()
        .first()
        .map_or(0.0, |hit| DVec2::from(hit.direction).as_vec2().to_angle());
    PLAYER.draw(
        batch,
        Placement {
            centre,
            heading,
            radius: 12.0,
        },
        1.8,
        palette.player,
    );
    for handle in Handle::ALL {
        let (ink, text) = match handle {
            Handle::Shooter => (palette.player, "shooter"),
            Handle::Target => (palette.enemy, "target"),
            Handle::ShooterVelocity | Handle::TargetVelocity => (MUTED, "v"),
            Handle::TargetAcceleration => (FLAME, "a"),
        };
        let at = handle.place(&lab);
        match handle.arrow(&lab) {
            Some((owner, ..)) => {
                let (from, along) = (
                    owner.place(&lab),
                    (at - owner.place(&lab)).normalize_or_zero(),
                );
                batch.segment(from + along * 12.0, at - along * 6.0, 1.5, ink.faded(0.6));
                batch.ring(at, 6.0, 1.6, ink);
                name(text.to_owned(), at + along * 16.0, ink);
            }
            None => {
                batch.ring(at, 12.0, 1.6, ink.faded(0.7));
                name(text.to_owned(), at + Vec2::new(-22.0, -25.0), ink);
            }
        }
    }
}

/// The edges of the arena, repeated across the plane as the target's images are.
fn draw_seams(batch: &mut Batch, lab: &Lab) {
    const MOST_LINES: u32 = 40;
    let Some(arena) = lab.scenario.arena.map(DVec2::from) else {
        return;
    };
    let first = ((lab.viewport.to_world(SCENE.min) / arena - 0.5).ceil() + 0.5) * arena;
    for index in 0..MOST_LINES {
        let (at, ink) = (
            lab.on_screen(first + arena * f64::from(index), 0.0),
            Ink::rgb(0.5, 0.6, 0.8).faded(0.15),
        );
        if at.x < SCENE.max.x {
            batch.segment(SCENE.min.with_x(at.x), SCENE.max.with_x(at.x), 1.2, ink);
        }
        if at.y < SCENE.max.y {
            batch.segment(SCENE.min.with_y(at.y), SCENE.max.with_y(at.y), 1.2, ink);
        }
    }
}
