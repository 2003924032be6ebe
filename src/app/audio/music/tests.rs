use std::collections::HashSet;

use super::{Sequencer, Track, arrangement::strokes, energy};
use crate::{
    app::audio::{clips::Clip, mixer::CEILING, recording::Recording},
    rules::content::{reader::Named, stage::Place},
};

const STEPS_A_PASSAGE: usize = 128;

fn tracks() -> impl Iterator<Item = Track> {
    (Place::ALL.iter()).flat_map(|&place| [false, true].map(|is_boss| Track { place, is_boss }))
}

#[test]
fn no_place_or_boss_of_the_campaigns_shares_a_theme_with_another() {
    let songs = tracks()
        .filter(|track| track.place != Place::Nebula)
        .map(Track::song);
    let melodies = HashSet::<_>::from_iter(songs.flat_map(|song| song.themes.map(|theme| theme.1)));
    assert_eq!(melodies.len(), 16 * 3);
}

fn record(
    name: &str,
    track: Track,
    seconds: f64,
    energy_at: impl Fn(f64) -> Option<usize>,
) -> Recording {
    let mut sequencer = Sequencer::default();
    sequencer.start(track);
    Recording::of(
        &format!(
            "{name}-{}{}",
            track.place.name(),
            if track.is_boss { "-boss" } else { "" }
        ),
        seconds,
        |mixer, time| {
            if let Some(energy) = energy_at(time) {
                sequencer.play(energy, mixer);
            }
        },
    )
}

#[test]
fn no_passage_comes_again_for_two_and_a_half_minutes() {
    for track in tracks() {
        let song = track.song();
        let passages = (150.0 * song.beats_a_minute / 60.0 / 32.0).ceil() as usize;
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
            assert_eq!(different.len(), passages, "{track:?} at energy {energy}");
        }
    }
}

#[test]
fn every_song_has_a_melody_a_bass_line_and_drums() {
    for track in tracks() {
        let song = track.song();
        let pitches = |clip: Clip| {
            let all = (0..STEPS_A_PASSAGE).flat_map(|step| strokes(song, step, energy(1, false)));
            let played = all.filter(|stroke| stroke.tone.clip == clip);
            played
                .map(|stroke| stroke.tone.rate.to_bits())
                .collect::<HashSet<_>>()
                .len()
        };
        assert!(pitches(song.singers[0]) >= 7, "{track:?}");
        assert!(pitches(Clip::Bass) >= 4, "{track:?}");
        assert_eq!(
            [Clip::Kick, Clip::Snare, Clip::Hat].map(pitches),
            [1; 3],
            "{track:?}"
        );
    }
}

#[test]
fn the_band_grows_with_the_multiplier_and_for_a_boss() {
    for track in tracks() {
        let notes = |energy| {
            (0..STEPS_A_PASSAGE)
                .map(|step| strokes(track.song(), step, energy).len())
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
            "{track:?}: {counts:?}"
        );
        assert!(notes(energy(1, true)) > counts[1]);
    }
}

#[test]
fn music_plays_without_a_gap_and_does_not_clip() {
    for track in tracks() {
        let music = record("music", track, 25.0, |time| Some(time as usize / 5));
        assert!(
            music.peak() <= CEILING + 1e-6,
            "{track:?} peaks at {}",
            music.peak()
        );
        for second in (0..24).map(f64::from) {
            assert!(
                music.between(second, second + 1.0).peak() > 0.1,
                "{track:?} is quiet at {second} s"
            );
        }
    }
}

#[test]
fn music_keeps_the_same_time_at_five_frames_a_second() {
    let smooth = record("smooth", Track::MENUS, 4.0, |_| Some(3));
    let slow = record("slow", Track::MENUS, 4.0, |time| {
        ((time * 60.0).round() % 12.0 == 0.0).then_some(3)
    });
    let errors = smooth.0.iter().zip(&slow.0).map(|(a, b)| a.distance(*b));
    assert!(errors.fold(0.0, f32::max) < 1e-4);
}
