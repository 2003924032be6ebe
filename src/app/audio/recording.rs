//! Records the mixer to a WAV file and reads it back, for tests. To keep the files and listen to
//! them, set `FEINT_SOUNDS` to a folder.

use std::{env, path::PathBuf};

use bevy::math::Vec2;

use super::{mixer::Mixer, synth::SAMPLE_RATE};

/// Frames of sound to a frame of the game, at 60 a second.
const FRAME: usize = SAMPLE_RATE as usize / 60;

pub struct Recording(pub Vec<Vec2>);

impl Recording {
    /// `each_frame` stands in for the game, and is told the time.
    pub fn of(name: &str, seconds: f64, mut each_frame: impl FnMut(&mut Mixer, f64)) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let folder = env::var_os("FEINT_SOUNDS").map_or(scratch.path().into(), PathBuf::from);
        let path = folder.join(format!("{name}.wav"));
        // Floating point, so that a sample out of range would survive to be found.
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 32,
            sample_format: hound::SampleFormat::Float,
        };

        let mut writer = hound::WavWriter::create(&path, format).unwrap();
        let mut mixer = Mixer::loaded();
        for frame in 0..(seconds * 60.0) as u32 {
            each_frame(&mut mixer, f64::from(frame) / 60.0);
            for sample in mixer.mix::<FRAME>().iter().flat_map(Vec2::to_array) {
                writer.write_sample(sample).unwrap();
            }
        }
        writer.finalize().unwrap();

        let samples = hound::WavReader::open(path).unwrap().into_samples();
        let samples: Vec<f32> = samples.map(Result::unwrap).collect();
        assert!(samples.iter().all(|sample| sample.is_finite()));
        Self(samples.chunks(2).map(Vec2::from_slice).collect())
    }

    pub fn between(&self, from: f64, to: f64) -> Self {
        let index = |seconds: f64| (seconds * f64::from(SAMPLE_RATE)) as usize;
        Self(self.0[index(from)..index(to)].to_vec())
    }

    pub fn peak(&self) -> f32 {
        self.0
            .iter()
            .map(|frame| frame.abs().max_element())
            .fold(0.0, f32::max)
    }

    /// The root mean square of the left and of the right.
    pub fn loudness(&self) -> Vec2 {
        (self.0.iter().map(|frame| frame * frame).sum::<Vec2>() / self.0.len() as f32)
            .map(f32::sqrt)
    }

    /// The strongest frequency from 200 to 1,500 hertz.
    pub fn pitch(&self) -> f32 {
        let strength = |hertz: u16| {
            let turn = std::f32::consts::TAU * f32::from(hertz) / SAMPLE_RATE as f32;
            let turned = |(index, frame): (usize, &Vec2)| {
                Vec2::from_angle(turn * index as f32) * frame.element_sum()
            };
            self.0.iter().enumerate().map(turned).sum::<Vec2>().length()
        };
        let strengths = (200..1500).step_by(4).map(|hertz| (hertz, strength(hertz)));
        strengths
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap()
            .0
            .into()
    }
}
