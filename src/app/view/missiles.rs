//! Missiles, their flames, and the trails that show their curve.

use std::collections::{BTreeMap, VecDeque};

use bevy::{math::ops, prelude::*};

use super::{
    Paint,
    batch::Ink,
    canvas::Canvas,
    palette::{FLAME, GHOST, Palette, WHITE},
    wrapping::{images, wrap},
};
use crate::{
    app::core::{SceneCut, Shown},
    rules::sim::Serial,
};

const TRAIL_SECONDS: f32 = 0.8;
/// The least time between a trail's points.
const TRAIL_STEP: f32 = 0.03;
/// Only this many have trails, as more would be a fog.
const MAX_TRAILS: usize = 120;
/// The flame is at its longest with this many seconds of fuel.
const FULL_TANK: f32 = 1.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trails>()
        .add_systems(
            Update,
            (extend_trails, draw_trails).chain().in_set(Paint::Effects),
        )
        .add_systems(Update, draw_missiles.in_set(Paint::Ships));
}

struct TrailPoint {
    place: Vec2,
    age: f32,
    ink: Ink,
}

/// Each newest first. A trail outlives its missile, and fades.
#[derive(Resource, Default)]
struct Trails(BTreeMap<Serial, VecDeque<TrailPoint>>);

impl Trails {
    fn extend(&mut self, id: Serial, place: Vec2, ink: Ink) {
        if self.0.len() >= MAX_TRAILS && !self.0.contains_key(&id) {
            return;
        }
        let trail = self.0.entry(id).or_default();
        // The head follows its missile until it is far enough from the last point to stay.
        if trail.get(1).is_some_and(|last| last.age < TRAIL_STEP) {
            trail.pop_front();
        }
        trail.push_front(TrailPoint {
            place,
            age: 0.0,
            ink,
        });
    }
}

fn extend_trails(
    shown: Res<Shown>,
    palette: Res<Palette>,
    mut trails: ResMut<Trails>,
    mut cuts: MessageReader<SceneCut>,
) {
    if cuts.read().count() > 0 {
        trails.0.clear();
    }
    if shown.dt == 0.0 {
        return;
    }
    trails.0.retain(|_, trail| {
        trail.iter_mut().for_each(|point| point.age += shown.dt);
        trail.retain(|point| point.age < TRAIL_SECONDS);
        !trail.is_empty()
    });
    let player = &shown.snapshot.player;
    let wake = if player.full_thrust {
        palette.thrusting.faded(0.5)
    } else {
        palette.player.faded(0.22)
    };
    trails.extend(
        Serial::PLAYER,
        shown.place(player.pose.position, player.pose.velocity),
        wake,
    );
    for missile in &shown.snapshot.missiles {
        let ink = match (missile.hostile, missile.fuel > 0.0) {
            (false, _) => GHOST.faded(0.4),
            (true, true) => Ink::rgb(0.8, 0.85, 1.0).faded(0.5),
            (true, false) => Ink::rgb(0.5, 0.55, 0.7).faded(0.2),
        };
        trails.extend(
            missile.id,
            shown.place(missile.position, missile.velocity),
            ink,
        );
    }
}

fn draw_trails(trails: Res<Trails>, mut canvas: ResMut<Canvas>) {
    for trail in trails.0.values() {
        for (newer, older) in trail.iter().zip(trail.iter().skip(1)) {
            let (step, left) = (
                wrap(older.place - newer.place),
                1.0 - older.age / TRAIL_SECONDS,
            );
            for from in images(newer.place, step.length()) {
                canvas.back.segment(
                    from,
                    from + step,
                    1.0 + 1.6 * left,
                    newer.ink.faded(left * left),
                );
            }
        }
    }
}

fn draw_missiles(time: Res<Time>, shown: Res<Shown>, mut canvas: ResMut<Canvas>) {
    for missile in &shown.snapshot.missiles {
        let nose = missile
            .acceleration
            .as_vec2()
            .normalize_or(missile.velocity.as_vec2().normalize_or(Vec2::X));
        let size = missile.radius as f32;
        let (body, flame) = if missile.hostile {
            (WHITE.solid(), FLAME)
        } else {
            (GHOST.faded(0.6), GHOST.faded(0.5))
        };
        let body = if missile.fuel > 0.0 {
            body
        } else {
            body.mix(Ink::rgb(0.45, 0.5, 0.62), 0.5)
        };
        for centre in images(shown.place(missile.position, missile.velocity), 40.0) {
            let tail = centre - nose * size * 1.6;
            if missile.fuel > 0.0 {
                let flicker =
                    1.0 + 0.15 * ops::sin(time.elapsed_secs_wrapped() * 53.0 + missile.id.0 as f32);
                let length = (3.0 + 15.0 * (missile.fuel as f32 / FULL_TANK).min(1.0)) * flicker;
                canvas.aimed.diamond(
                    tail - nose * length * 0.6,
                    nose * length,
                    size * 0.8,
                    flame.hot(0.7),
                );
            }
            for side in [1.0, -1.0] {
                canvas.aimed.line(
                    centre - nose * size * 0.4,
                    tail + (nose.perp() * side - nose * 0.4) * size * 1.2,
                    1.5,
                    body,
                );
            }
            canvas
                .aimed
                .diamond(centre, nose * size * 2.4, size * 0.95, body);
        }
    }
}
