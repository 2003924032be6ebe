//! Hands the clips to Web Audio, through `web/sound.js`. The browser mixes them on a thread of its
//! own, so a slow frame cannot make the sound crackle.

use std::ops::DerefMut;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{
    clips::Clip,
    speaker::{Bus, Note, Speaker, Tone},
    synth::SAMPLE_RATE,
};
use crate::rules::content::reader::Named;

#[wasm_bindgen(js_namespace = ["feintHost", "sound"])]
extern "C" {
    fn load(clip: usize, samples: &[f32], sample_rate: u32);
    fn clock() -> Option<f64>;
    fn seconds(clip: usize) -> f32;
    fn play(clip: usize, gain: f32, pan: f32, rate: f32, bus: usize, start: f64, hold: f32);
    fn hum(clip: usize, gain: f32, pan: f32, rate: f32, slot: usize);
    #[wasm_bindgen(js_name = setVolume)]
    fn set_volume(bus: usize, volume: f32);
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Output);
}

#[derive(Resource)]
pub struct Output;

impl Output {
    /// Boxed only to match the desktop's, which is behind a lock. It allocates nothing.
    pub fn speaker(&self) -> impl DerefMut<Target = Self> {
        Box::new(Self)
    }
}

impl Speaker for Output {
    fn clock(&self) -> Option<f64> {
        clock()
    }

    fn load(&mut self, clip: Clip, samples: Vec<f32>) {
        load(clip.index(), &samples, SAMPLE_RATE);
    }

    fn seconds(&self, clip: Clip) -> f32 {
        seconds(clip.index())
    }

    fn play(
        &mut self,
        Note {
            tone,
            bus,
            start,
            hold,
        }: Note,
    ) {
        play(
            tone.clip.index(),
            tone.gain,
            tone.pan,
            tone.rate,
            bus as usize,
            start,
            hold,
        );
    }

    fn hum(&mut self, slot: usize, tone: Tone) {
        hum(tone.clip.index(), tone.gain, tone.pan, tone.rate, slot);
    }

    fn set_volume(&mut self, bus: Bus, volume: f32) {
        set_volume(bus as usize, volume);
    }
}
