//! A small subtractive synthesiser: a sound is a few layers, each one wave through one filter.

use std::{
    f32::consts::{PI, TAU},
    ops::Range,
};

use bevy::math::ops;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
const SAMPLES_A_STEP: usize = 4096;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
    /// Noise with its low end taken out.
    Hiss,
}

impl Wave {
    /// A layer that starts at once and dies away over `seconds`.
    pub fn at(self, hertz: f32, seconds: f32) -> Layer {
        Layer {
            wave: self,
            pitch: (hertz, hertz),
            cutoff: (12_000.0, 12_000.0),
            delay: 0.0,
            attack: 0.002,
            seconds,
            gain: 1.0,
            steady: false,
        }
    }

    /// `phase` runs from 0 to 1 in steps of `step`.
    fn sample(self, phase: f32, step: f32, noise: &mut Xoshiro128PlusPlus) -> f32 {
        match self {
            Self::Sine => ops::sin(TAU * phase),
            Self::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Self::Saw => saw(phase, step),
            Self::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
            Self::Noise | Self::Hiss => noise.random_range(-1.0..1.0),
        }
    }
}

/// The jump is rounded over two samples (PolyBLEP), or high notes would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}

#[derive(Clone, Copy)]
pub struct Layer {
    wave: Wave,
    /// In hertz at the start and at the end, like `cutoff`.
    pitch: (f32, f32),
    cutoff: (f32, f32),
    delay: f32,
    attack: f32,
    seconds: f32,
    gain: f32,
    steady: bool,
}

/// Noise whose filter sweeps between two frequencies.
pub fn noise(from: f32, to: f32, seconds: f32) -> Layer {
    Wave::Noise.at(1.0, seconds).filter(from, to)
}

/// Noise above a frequency.
pub fn hiss(above: f32, seconds: f32) -> Layer {
    Wave::Hiss.at(1.0, seconds).filter(above, above)
}

impl Layer {
    pub fn glide(self, hertz: f32) -> Self {
        Self {
            pitch: (self.pitch.0, hertz),
            ..self
        }
    }

    pub fn filter(self, from: f32, to: f32) -> Self {
        Self {
            cutoff: (from, to),
            ..self
        }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn swell(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Keeps one level throughout, for a clip that loops.
    pub fn steady(self) -> Self {
        Self {
            steady: true,
            ..self
        }
    }

    fn span(&self) -> Range<usize> {
        let start = (self.delay * RATE) as usize;
        start..start + (self.seconds * RATE) as usize
    }

    fn envelope(&self, time: f32) -> f32 {
        if self.steady {
            1.0
        } else if time < self.attack {
            time / self.attack
        } else {
            let left = (self.seconds - time) / (self.seconds - self.attack);
            left * left * left
        }
    }
}

/// A layer as it sounds.
struct Oscillator {
    layer: Layer,
    /// The samples that it has yet to add to.
    span: Range<usize>,
    phase: f32,
    /// Its pitch and its cutoff, each with the factor by which that grows in a sample.
    step: (f32, f32),
    cutoff: (f32, f32),
    filter: Filter,
}

impl Oscillator {
    fn new(layer: Layer) -> Self {
        let span = layer.span();
        let growth = |(from, to): (f32, f32)| ops::powf(to / from, 1.0 / span.len() as f32);
        Self {
            layer,
            phase: 0.0,
            step: (layer.pitch.0 / RATE, growth(layer.pitch)),
            cutoff: (PI * layer.cutoff.0 / RATE, growth(layer.cutoff)),
            filter: Filter::default(),
            span,
        }
    }

    fn add_to(&mut self, samples: &mut [f32], noise: &mut Xoshiro128PlusPlus) {
        let (layer, first) = (self.layer, self.layer.span().start);
        for index in self.span.by_ref().take(SAMPLES_A_STEP) {
            let raw = layer.wave.sample(self.phase, self.step.0, noise);
            let (low, high) = self.filter.split(raw, self.cutoff.0);
            let kept = if matches!(layer.wave, Wave::Hiss) {
                high
            } else {
                low
            };
            samples[index] += kept * layer.gain * layer.envelope((index - first) as f32 / RATE);
            self.phase = (self.phase + self.step.0).fract();
            self.step.0 *= self.step.1;
            self.cutoff.0 *= self.cutoff.1;
        }
    }
}

/// A state-variable filter in the trapezoidal form, which is stable however fast it is swept.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// What lies below and above `cutoff`, which is in half-radians a sample.
    fn split(&mut self, input: f32, cutoff: f32) -> (f32, f32) {
        let high =
            (input - (1.0 + cutoff) * self.band - self.low) / (1.0 + cutoff * (1.0 + cutoff));
        let band = cutoff * high + self.band;
        let low = cutoff * band + self.low;
        (self.band, self.low) = (cutoff * high + band, cutoff * band + low);
        (low, high)
    }
}

/// Layers that are being mixed into mono samples, a step at a time.
pub struct Synthesis {
    peak: f32,
    /// The next to be added is last.
    oscillators: Vec<Oscillator>,
    noise: Xoshiro128PlusPlus,
    samples: Vec<f32>,
}

/// The loudest sample will be `peak`.
pub fn mix(peak: f32, layers: &[Layer]) -> Synthesis {
    let length = layers.iter().map(|layer| layer.span().end).max();
    Synthesis {
        peak,
        oscillators: layers.iter().rev().copied().map(Oscillator::new).collect(),
        noise: Xoshiro128PlusPlus::seed_from_u64(0),
        samples: vec![0.0; length.unwrap_or(0)],
    }
}

impl Synthesis {
    /// Does a little more, and gives the samples once they are finished.
    pub fn step(&mut self) -> Option<Vec<f32>> {
        if let Some(oscillator) = self.oscillators.last_mut() {
            oscillator.add_to(&mut self.samples, &mut self.noise);
            self.oscillators.pop_if(|done| done.span.is_empty());
            return None;
        }
        let mut samples = std::mem::take(&mut self.samples);
        let loudest = (samples.iter()).fold(f32::MIN_POSITIVE, |most, it| it.abs().max(most));
        let gain = self.peak / loudest;
        samples.iter_mut().for_each(|sample| *sample *= gain);
        Some(samples)
    }
}

/// The playback rate that raises a clip by so many semitones.
pub fn transposed(semitones: i32) -> f32 {
    ops::exp2(semitones as f32 / 12.0)
}
