//! A small subtractive synthesiser: a sound is a few layers, each one wave through one filter.

use std::f32::consts::{PI, TAU};

use bevy::math::ops;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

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

    fn span(&self) -> std::ops::Range<usize> {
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

    fn add_to(&self, samples: &mut [f32], noise: &mut Xoshiro128PlusPlus) {
        let count = samples.len() as f32;
        let growth = |(from, to): (f32, f32)| ops::powf(to / from, 1.0 / count);
        let (pitch_growth, cutoff_growth) = (growth(self.pitch), growth(self.cutoff));
        let (mut phase, mut step) = (0.0, self.pitch.0 / RATE);
        let (mut filter, mut cutoff) = (Filter::default(), PI * self.cutoff.0 / RATE);
        for (index, sample) in samples.iter_mut().enumerate() {
            let (low, high) = filter.split(self.wave.sample(phase, step, noise), cutoff);
            let kept = if matches!(self.wave, Wave::Hiss) {
                high
            } else {
                low
            };
            *sample += kept * self.gain * self.envelope(index as f32 / RATE);
            phase = (phase + step).fract();
            step *= pitch_growth;
            cutoff *= cutoff_growth;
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

/// Mixes `layers` into mono samples whose loudest is `peak`.
pub fn render(peak: f32, layers: &[Layer]) -> Vec<f32> {
    let mut noise = Xoshiro128PlusPlus::seed_from_u64(0);
    let mut samples = vec![
        0.0;
        layers
            .iter()
            .map(|layer| layer.span().end)
            .max()
            .unwrap_or(0)
    ];
    for layer in layers {
        layer.add_to(&mut samples[layer.span()], &mut noise);
    }
    let loudest = samples.iter().fold(f32::MIN_POSITIVE, |loudest, sample| {
        sample.abs().max(loudest)
    });
    samples
        .iter_mut()
        .for_each(|sample| *sample *= peak / loudest);
    samples
}

/// The playback rate that raises a clip by so many semitones.
pub fn transposed(semitones: i32) -> f32 {
    ops::exp2(semitones as f32 / 12.0)
}
