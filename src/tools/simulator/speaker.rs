//! Plays a tone through Bevy's audio, with no window.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use super::doppler::SAMPLE_RATE;

/// Time for the device to drain its buffer.
const TAIL: Duration = Duration::from_millis(300);

/// Plays `samples` to their end. Returns `false` at once if there is no audio device.
pub(super) fn play(samples: Vec<i16>) -> bool {
    let tone = Tone {
        samples: samples.into(),
        played: 0,
    };
    let duration = tone.duration();
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        AssetPlugin::default(),
        AudioPlugin::default(),
    ))
    .add_audio_source::<Tone>();
    let handle = app.world_mut().resource_mut::<Assets<Tone>>().add(tone);
    let player = app.world_mut().spawn(AudioPlayer(handle)).id();
    app.update();

    // Bevy gives a player its sink only when there is a device.
    let playing = app.world().entity(player).contains::<AudioSink>();
    if playing {
        std::thread::sleep(duration + TAIL);
    }
    playing
}

#[derive(Asset, TypePath, Clone)]
struct Tone {
    samples: Arc<[i16]>,
    played: usize,
}

impl Tone {
    fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.samples.len() as f64 / f64::from(SAMPLE_RATE))
    }
}

impl Decodable for Tone {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Tone {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = *self.samples.get(self.played)?;
        self.played += 1;
        Some(f32::from(sample) / f32::from(i16::MAX))
    }
}

impl Source for Tone {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(self.duration())
    }
}
