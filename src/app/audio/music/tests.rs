use std::collections::HashSet;

use super::{Sequencer, arrangement::strokes, energy, songs::Song};
use crate::{
    app::audio::{clips::Clip, mixer::CEILING, recording::Recording},
    rules::content::{mode::Mode, reader::Named},
};

const STEPS_A_PASSAGE: usize = 128;

fn record(
    name: &str,
    mode: Mode,
    seconds: f64,
    energy_at: impl Fn(f64) -> Option<usize>,
) -> Recording {
    let mut sequencer = Sequencer::default();
    sequencer.start(mode);
    Recording::of(
        &format!("{name}-{}", mode.name()),
        seconds,
        |mixer, time| {
            if let Some(energy) = energy_at(time) {
                sequencer.play(energy, mixer);
            }
        },
    )
}

#[test]
fn no_passage_comes_again_for_nearly_three_minutes() {
    for &mode in Mode::ALL {
        let song = Song::of(mode);
        let passages = (170.0 * song.beats_a_minute / 60.0 / 32.0).ceil() as usize;
        for energy in 0..=4 {
            let passage = |index| {
                let steps = index * STEPS_A_PASSAGE..(index + 1) * STEPS_A_PASSAGE;
                format!(
                    "{:?}",
                    steps
                        .map(|step| strokes(song, step, energy))
                        .collect::<Vec<_>>()
                )
            };
            let different: HashSet<_> = (0..passages).map(passage).collect();
            assert_eq!(different.len(), passages, "{mode:?} at energy {energy}");
        }
    }
}

#[test]
fn every_song_has_a_melody_a_bass_line_and_drums() {
    for &mode in Mode::ALL {
        let song = Song::of(mode);
        let pitches = |clip: Clip| {
            let all = (0..STEPS_A_PASSAGE).flat_map(|step| strokes(song, step, energy(1, false)));
            let played = all.filter(|stroke| stroke.tone.clip == clip);
            played
                .map(|stroke| stroke.tone.rate.to_bits())
                .collect::<HashSet<_>>()
                .len()
        };
        assert!(pitches(song.singers[0]) >= 7, "{mode:?}");
        assert!(pitches(Clip::Bass) >= 4, "{mode:?}");
        assert_eq!(
            [Clip::Kick, Clip::Snare, Clip::Hat].map(pitches),
            [1; 3],
            "{mode:?}"
        );
    }
}

#[test]
fn the_band_grows_with_the_multiplier_and_for_a_boss() {
    for &mode in Mode::ALL {
        let notes = |energy| {
            (0..STEPS_A_PASSAGE)
                .map(|step| strokes(Song::of(mode), step, energy).len())
                .sum::<usize>()
        };
        let counts = [
            0,
            energy(1, false),
            energy(2, false),
            energy(4, false),
            energy(6, false),
        ]
        .map(notes);
        assert!(
            counts.is_sorted_by(|less, more| less < more),
            "{mode:?}: {counts:?}"
        );
        assert!(notes(energy(1, true)) > counts[1]);
    }
}

#[test]
fn music_plays_without_a_gap_and_does_not_clip() {
    for &mode in Mode::ALL {
        let music = record("music", mode, 50.0, |time| Some(time as usize / 10));
        assert!(
            music.peak() <= CEILING + 1e-6,
            "{mode:?} peaks at {}",
            music.peak()
        );
        for second in (0..49).map(f64::from) {
            assert!(
                music.between(second, second + 1.0).peak() > 0.1,
                "{mode:?} is quiet at {second} s"
            );
        }
    }
}

#[test]
fn music_keeps_the_same_time_at_five_frames_a_second() {
    let smooth = record("smooth", Mode::Duel, 4.0, |_| Some(3));
    let slow = record("slow", Mode::Duel, 4.0, |time| {
        ((time * 60.0).round() % 12.0 == 0.0).then_some(3)
    });
    let errors = smooth.0.iter().zip(&slow.0).map(|(a, b)| a.distance(*b));
    assert!(errors.fold(0.0, f32::max) < 1e-4);
}
