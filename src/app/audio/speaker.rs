//! What the game asks of whatever makes the noise.

use bevy::math::DVec2;

use super::clips::Clip;
use crate::rules::sim::arena;

/// Hard left or right is tiring on headphones.
const WIDEST_PAN: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Effects,
    Music,
}

/// How a clip is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub clip: Clip,
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// 2 is an octave up, and over in half the time.
    pub rate: f32,
}

impl Tone {
    pub fn of(clip: Clip) -> Self {
        Self {
            clip,
            gain: 1.0,
            pan: 0.0,
            rate: 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub bus: Bus,
    /// By the speaker's clock.
    pub start: f64,
    /// Seconds until it is faded out, if the clip lasts that long.
    pub hold: f32,
}

pub trait Speaker {
    /// Seconds of sound played so far, or none while it is not allowed to play.
    fn clock(&self) -> Option<f64>;

    /// Until this is called for a clip, it is silent.
    fn load(&mut self, clip: Clip, samples: Vec<f32>);

    /// How long a clip lasts at a rate of 1, or 0 until it is loaded.
    fn seconds(&self, clip: Clip) -> f32;

    fn play(&mut self, note: Note);

    /// Glides one of the endless sounds toward `tone`. A slot keeps the first clip that it is given.
    fn hum(&mut self, slot: usize, tone: Tone);

    fn set_volume(&mut self, bus: Bus, volume: f32);
}

pub fn pan_at(position: DVec2) -> f32 {
    ((position.x / arena::HALF.x).clamp(-1.0, 1.0) * WIDEST_PAN) as f32
}
