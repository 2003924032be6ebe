//! All that enemies know of the player: past positions, seen late.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::Serialize;

use super::forecast::cruising;
use crate::{
    guidance::Target,
    rules::{
        content::config::Rules,
        sim::{
            base::{
                clock::{TICK, TICKS_PER_SECOND, ticks},
                hash_as,
                serial::Serial,
            },
            physics::{
                arena,
                body::{Position, Velocity},
                handling::Handling,
            },
            player::{dash::Decoy, ship::Player},
        },
    },
};

/// Covers the longest delay plus the longest look back that the config allows.
const TRACK_LENGTH: usize = 5 * TICKS_PER_SECOND as usize;

#[derive(Resource, Clone, Default, Serialize)]
pub struct Radar {
    /// A position a tick, newest first, unwrapped so that crossing a seam is no jump.
    track: VecDeque<DVec2>,
    delay: u32,
    /// The best estimate of the player now, or of a decoy.
    #[serde(serialize_with = "hash_as::target")]
    pub contact: Target<2>,
    pub fooled: bool,
}

impl Radar {
    /// The position that many ticks before the newest one that has arrived.
    pub fn sample(&self, ticks_before: u32) -> DVec2 {
        let age = (self.delay + ticks_before) as usize;
        self.track[age.min(self.track.len() - 1)]
    }

    /// How old the newest sample is, in seconds.
    pub fn lag(&self) -> f64 {
        f64::from(self.delay) * TICK
    }

    fn record(&mut self, position: DVec2) {
        let last = self.track.front().copied().unwrap_or(position);
        self.track.truncate(TRACK_LENGTH);
        self.track.push_front(last + arena::delta(last, position));
    }

    /// Three samples, carried forward to now and held to what the ship can really do.
    fn estimate(&self, interval: u32, handling: Handling) -> Target<2> {
        let samples = [2 * interval, interval, 0].map(|age| self.sample(age).into());
        let seen = Target::from_samples(samples, f64::from(interval) * TICK);
        let within = |vector: [f64; 2], limit| DVec2::from(vector).clamp_length_max(limit).into();
        let now = Target {
            position: seen.position,
            velocity: within(seen.velocity, handling.max_speed()),
            acceleration: within(seen.acceleration, handling.max_acceleration()),
            max_speed: handling.max_speed(),
        }
        .after(self.lag());
        Target {
            position: arena::wrap(now.position.into()).into(),
            ..now
        }
    }
}

pub fn update_radar(
    rules: Res<Rules>,
    mut radar: ResMut<Radar>,
    ship: Single<(&Position, &Handling), With<Player>>,
    decoys: Query<(&Serial, &Position, &Velocity), With<Decoy>>,
) {
    let (position, &handling) = *ship;
    radar.record(position.0);
    radar.delay = ticks(rules.radar.delay);

    let decoy = decoys.iter().max_by_key(|&(serial, ..)| serial);
    radar.fooled = decoy.is_some();
    radar.contact = match decoy {
        Some((_, position, velocity)) => cruising(position.0, velocity.0),
        None => radar.estimate(ticks(rules.radar.interval), handling),
    };
}
