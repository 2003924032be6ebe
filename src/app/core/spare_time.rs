//! Long jobs, such as painting a place or synthesising a sound, are done a little in each frame.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

/// Calls `step` until it says that there is no more to do, or has had a `share` of a frame's time.
/// A slow machine so finishes about as soon as a fast one, and neither stutters.
pub fn in_spare_time(time: &Time<Real>, share: f32, mut step: impl FnMut() -> bool) {
    let frame = (time.delta()).clamp(Duration::from_millis(16), Duration::from_millis(100));
    let started = Instant::now();
    while step() && started.elapsed() < frame.mul_f32(share) {}
}
