//! How a song is written down.
//!
//! A hexadecimal digit is a degree of the scale, with 0 the keynote and 7 its octave. `-` holds
//! the last note, `.` is a rest, and on a drum `x` is a hit and `o` a soft one.

use crate::app::audio::clips::Clip;

pub const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
pub const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
pub const PHRYGIAN: [i32; 7] = [0, 1, 3, 5, 7, 8, 10];
pub const HARMONIC_MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 11];

pub struct Song {
    pub beats_a_minute: f64,
    /// The keynote, in semitones above A.
    pub key: i32,
    pub scale: [i32; 7],
    /// The instrument that has the tune, and the one that relieves it.
    pub singers: [Clip; 2],
    /// Each is eight bars: the roots of their chords, and their melodies in eighth notes.
    pub themes: [(&'static str, &'static str); 3],
    /// These are a bar of sixteenth notes each. Degrees count from the chord's root.
    pub bass: [&'static str; 2],
    pub arpeggio: &'static str,
    pub kick: &'static str,
    pub snare: &'static str,
    pub hat: &'static str,
}

impl Song {
    pub fn chord(&self, theme: usize, bar: usize) -> usize {
        usize::from(self.themes[theme].0.as_bytes()[bar] - b'0')
    }

    pub fn melody(&self, theme: usize, bar: usize) -> &'static str {
        &self.themes[theme].1[9 * bar..][..8]
    }

    pub fn semitones(&self, degree: usize) -> i32 {
        self.key + self.scale[degree % 7] + 12 * (degree / 7) as i32
    }
}
