//! Adds every sounding clip into one stereo signal that never clips.

use std::f32::consts::FRAC_PI_4;

use bevy::{math::ops, platform::collections::HashMap, prelude::*};

use super::{
    clips::Clip,
    speaker::{Bus, Note, Speaker, Tone},
    synth::SAMPLE_RATE,
};
use crate::rules::content::reader::Named;

/// The loudest that a sample may be.
pub const CEILING: f32 = 0.9;
const RATE: f32 = SAMPLE_RATE as f32;
/// The share of the way to its goal that a level moves in one sample, since a jump would click.
const GLIDE: f32 = 1.0 / (0.03 * RATE);
/// The same, for the limiter's recovery.
const RECOVERY: f32 = 1.0 / (0.25 * RATE);
const INAUDIBLE: f32 = 1e-3;

pub struct Mixer {
    clips: Vec<Vec<f32>>,
    voices: Vec<Voice>,
    hums: HashMap<usize, Hum>,
    /// Each bus's volume, and the volume that it is gliding to.
    volumes: [(f32, f32); 2],
    limiter_gain: f32,
    frames_played: u64,
}

struct Voice {
    note: Note,
    /// Left and right.
    gains: Vec2,
    /// In samples of the clip.
    position: f64,
}

struct Hum {
    goal: Tone,
    gains: Vec2,
    rate: f32,
    position: f64,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            clips: vec![Vec::new(); Clip::ALL.len()],
            voices: Vec::new(),
            hums: default(),
            volumes: [(1.0, 1.0); 2],
            limiter_gain: 1.0,
            frames_played: 0,
        }
    }
}

impl Speaker for Mixer {
    fn clock(&self) -> Option<f64> {
        Some(self.now())
    }

    fn load(&mut self, clip: Clip, samples: Vec<f32>) {
        self.clips[clip.index()] = samples;
    }

    fn seconds(&self, clip: Clip) -> f32 {
        self.clips[clip.index()].len() as f32 / RATE
    }

    fn play(&mut self, note: Note) {
        self.voices.push(Voice {
            note,
            gains: stereo_gains(note.tone),
            position: 0.0,
        });
    }

    fn hum(&mut self, slot: usize, goal: Tone) {
        let fresh = Hum {
            goal,
            gains: Vec2::ZERO,
            rate: goal.rate,
            position: 0.0,
        };
        self.hums.entry(slot).or_insert(fresh).goal = goal;
    }

    fn set_volume(&mut self, bus: Bus, volume: f32) {
        let (current, goal) = &mut self.volumes[bus as usize];
        *goal = volume;
        if self.frames_played == 0 {
            *current = volume;
        }
    }
}

impl Mixer {
    fn now(&self) -> f64 {
        self.frames_played as f64 / f64::from(SAMPLE_RATE)
    }

    #[cfg(test)]
    pub fn loaded() -> Self {
        static CLIPS: std::sync::LazyLock<Vec<Vec<f32>>> =
            std::sync::LazyLock::new(|| Clip::ALL.iter().map(|clip| clip.render()).collect());
        Self {
            clips: CLIPS.clone(),
            ..default()
        }
    }

    /// The notes that are sounding, or waiting to.
    #[cfg(test)]
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    /// The next `N` frames, each a left and a right sample.
    pub fn mix<const N: usize>(&mut self) -> [Vec2; N] {
        let mut buses = [[Vec2::ZERO; N]; 2];
        let now = self.now();
        self.voices.retain_mut(|voice| {
            voice.add_to(
                &mut buses[voice.note.bus as usize],
                &self.clips[voice.note.tone.clip.index()],
                now,
            )
        });
        for hum in self.hums.values_mut() {
            hum.add_to(
                &mut buses[Bus::Effects as usize],
                &self.clips[hum.goal.clip.index()],
            );
        }
        self.frames_played += N as u64;
        std::array::from_fn(|index| {
            let mut frame = Vec2::ZERO;
            for (bus, (volume, goal)) in buses.iter().zip(&mut self.volumes) {
                *volume = if (*goal - *volume).abs() < INAUDIBLE {
                    *goal
                } else {
                    volume.lerp(*goal, GLIDE)
                };
                frame += bus[index] * *volume;
            }
            self.limit(frame)
        })
    }

    /// Turns down at once by as much as a peak needs, and comes back up slowly.
    fn limit(&mut self, frame: Vec2) -> Vec2 {
        let allowed = CEILING / frame.abs().max_element().max(CEILING);
        self.limiter_gain = self.limiter_gain.lerp(1.0, RECOVERY).min(allowed);
        frame * self.limiter_gain
    }
}

impl Voice {
    /// Says whether there is more to come.
    fn add_to(&mut self, frames: &mut [Vec2], clip: &[f32], now: f64) -> bool {
        let frames_until = |time: f64| ((time - now) * f64::from(SAMPLE_RATE)) as usize;
        let release = frames_until(self.note.start + f64::from(self.note.hold));
        for (index, frame) in frames
            .iter_mut()
            .enumerate()
            .skip(frames_until(self.note.start))
        {
            if self.position >= clip.len() as f64 {
                return false;
            }
            if index >= release {
                self.gains *= 1.0 - GLIDE;
            }
            *frame += self.gains * sample_at(clip, self.position);
            self.position += f64::from(self.note.tone.rate);
        }
        self.position < clip.len() as f64 && self.gains.max_element() > INAUDIBLE
    }
}

impl Hum {
    fn add_to(&mut self, frames: &mut [Vec2], clip: &[f32]) {
        let goal = stereo_gains(self.goal);
        if clip.is_empty() || self.gains.max(goal).max_element() < INAUDIBLE {
            return;
        }
        // One that is fading out keeps its pitch, or it would chirp.
        let goal_rate = if self.goal.gain > 0.0 {
            self.goal.rate
        } else {
            self.rate
        };
        for frame in frames {
            self.gains = self.gains.lerp(goal, GLIDE);
            self.rate = self.rate.lerp(goal_rate, GLIDE);
            *frame += self.gains * sample_at(clip, self.position);
            self.position = (self.position + f64::from(self.rate)) % clip.len() as f64;
        }
    }
}

/// An equal-power pan, as Web Audio's is.
fn stereo_gains(tone: Tone) -> Vec2 {
    let (right, left) = ops::sin_cos((tone.pan + 1.0) * FRAC_PI_4);
    Vec2::new(left, right) * tone.gain
}

fn sample_at(clip: &[f32], position: f64) -> f32 {
    let index = position as usize;
    let next = *clip.get(index + 1).unwrap_or(&clip[0]);
    clip[index].lerp(next, (position - index as f64) as f32)
}
