//! Plays the [`Mixer`] through Bevy as one endless source, so no sound entities come and go.
//! With no audio device nothing reads it, its clock stands still, and so no notes pile up either.

use std::{
    ops::DerefMut,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::{mixer::Mixer, synth::SAMPLE_RATE};

/// The audio thread takes the lock once for this many frames, about 6 ms.
const BLOCK: usize = 256;

pub fn plugin(app: &mut App) {
    app.init_resource::<Output>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Output>()
            .add_systems(Startup, start_playing);
    }
}

#[derive(Resource, Asset, TypePath, Clone, Default)]
pub struct Output(Arc<Mutex<Mixer>>);

impl Output {
    pub fn speaker(&self) -> impl DerefMut<Target = Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start_playing(mut commands: Commands, output: Res<Output>, mut sources: ResMut<Assets<Output>>) {
    commands.spawn(AudioPlayer(sources.add(output.clone())));
}

impl Decodable for Output {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream {
            output: self.clone(),
            block: [Vec2::ZERO; BLOCK],
            read: 0,
        }
    }
}

/// Left and right samples by turns.
pub struct Stream {
    output: Output,
    block: [Vec2; BLOCK],
    read: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == 0 {
            self.block = self.output.speaker().mix();
        }
        let sample = self.block[self.read / 2][self.read % 2];
        self.read = (self.read + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
