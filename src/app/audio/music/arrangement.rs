//! Spreads a song's three themes over several minutes, and decides who plays on each step.

use super::songs::Song;
use crate::app::audio::{clips::Clip, speaker::Tone, synth::transposed};

const STEPS_A_BAR: usize = 16;
const STEPS_A_PASSAGE: usize = 8 * STEPS_A_BAR;
/// The snare's part in a passage's last bar.
const FILL: &str = "....x..o..xoxoxx";

#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    Plain,
    /// The other singer has the tune, over the busier bass line.
    Answer,
    /// Both sing, an octave apart.
    Duet,
    /// The snare drops out, and only the tune's first note in each half bar is left.
    Breather,
}

/// Each passage's theme, its treatment, and the semitones by which the key is lifted.
const FORM: [(usize, Treatment, i32); 14] = {
    use Treatment::*;
    [
        (0, Plain, 0),
        (0, Answer, 0),
        (1, Plain, 0),
        (0, Duet, 0),
        (2, Breather, 0),
        (2, Plain, 0),
        (1, Duet, 0),
        (0, Breather, -2),
        (2, Answer, -2),
        (1, Answer, 0),
        (0, Plain, 2),
        (2, Duet, 2),
        (1, Duet, 2),
        (1, Breather, 0),
    ]
};

/// A note, timed in steps from the one that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub tone: Tone,
    pub delay: usize,
    pub steps: f64,
}

/// Everything that is played on one sixteenth note.
pub fn strokes(song: &Song, step: usize, energy: usize) -> Vec<Stroke> {
    let (theme, treatment, lift) = FORM[step / STEPS_A_PASSAGE % FORM.len()];
    let (bar, beat) = (step % STEPS_A_PASSAGE / STEPS_A_BAR, step % STEPS_A_BAR);
    let mut moment = Moment {
        song,
        theme,
        treatment,
        lift,
        bar,
        beat,
        energy,
        strokes: Vec::new(),
    };
    moment.drums();
    moment.accompaniment();
    moment.melody();
    moment.strokes
}

struct Moment<'a> {
    song: &'a Song,
    theme: usize,
    treatment: Treatment,
    lift: i32,
    bar: usize,
    /// The sixteenth within the bar.
    beat: usize,
    energy: usize,
    strokes: Vec<Stroke>,
}

impl Moment<'_> {
    fn drums(&mut self) {
        let driving = self.energy > 0 && self.treatment != Treatment::Breather;
        self.drum(
            Clip::Kick,
            self.song.kick,
            if driving { 1.0 } else { 0.55 },
            0.0,
        );
        if driving {
            self.drum(
                Clip::Snare,
                if self.bar == 7 { FILL } else { self.song.snare },
                1.0,
                -0.1,
            );
        }
        match self.energy {
            0 | 1 => self.drum(Clip::Hat, "..o...o...o...o.", 1.0, 0.35),
            2 | 3 => self.drum(Clip::Hat, self.song.hat, 1.0, 0.35),
            _ => self.drum(Clip::Hat, "xoxoxoxoxoxoxoxx", 1.2, 0.35),
        }
        let crash_every = if self.energy >= 4 { 2 } else { 8 };
        if self.energy >= 2 && self.bar.is_multiple_of(crash_every) {
            self.drum(Clip::Crash, "x...............", 1.0, -0.35);
        }
    }

    fn drum(&mut self, clip: Clip, pattern: &str, gain: f32, pan: f32) {
        let force = match pattern.as_bytes()[self.beat] {
            b'x' => 1.0,
            b'o' => 0.5,
            _ => return,
        };
        self.add(
            Tone {
                gain: gain * force,
                pan,
                ..Tone::of(clip)
            },
            0,
            STEPS_A_BAR as f64,
        );
    }

    fn accompaniment(&mut self) {
        let root = self.song.chord(self.theme, self.bar);
        let busy = self.energy >= 3 || (self.energy > 0 && self.treatment == Treatment::Answer);
        if let Some((degree, steps)) = note_in(self.song.bass[usize::from(busy)], self.beat) {
            // High roots drop an octave, which keeps the line low.
            let tone = self.tone(Clip::Bass, root + degree, if root > 4 { -1 } else { 0 });
            self.add(tone, 0, steps - 0.3);
        }
        if self.beat == 0 {
            for (third, pan) in [(0, -0.6), (2, 0.0), (4, 0.6)] {
                self.add(
                    Tone {
                        pan,
                        ..self.tone(Clip::Pad, (root + third) % 7, 0)
                    },
                    0,
                    STEPS_A_BAR as f64,
                );
            }
        }
        let ripples = self.energy >= 2 || self.treatment == Treatment::Breather;
        if let Some((degree, _)) = note_in(self.song.arpeggio, self.beat).filter(|_| ripples) {
            let (gain, pan) = (
                0.6 + 0.15 * self.energy as f32,
                if self.beat % 4 < 2 { -0.5 } else { 0.5 },
            );
            self.add(
                Tone {
                    gain,
                    pan,
                    ..self.tone(Clip::Pluck, root + degree, -1)
                },
                0,
                2.0,
            );
        }
    }

    fn melody(&mut self) {
        let sparse = self.treatment == Treatment::Breather;
        let bar = self.song.melody(self.theme, self.bar);
        let on_grid = self.beat.is_multiple_of(if sparse { 8 } else { 2 });
        let Some((degree, eighths)) = note_in(bar, self.beat / 2).filter(|_| on_grid) else {
            return;
        };
        let steps = if sparse { 7.0 } else { 2.0 * eighths - 0.4 };
        let [mut singer, mut other] = self.song.singers;
        if self.treatment == Treatment::Answer {
            std::mem::swap(&mut singer, &mut other);
        }
        // The note, then its echoes a dotted eighth apart, from side to side.
        let tone = self.tone(singer, degree, -1);
        for (delay, gain, pan) in [(0, 1.0, 0.0), (3, 0.28, -0.7), (6, 0.12, 0.7)] {
            self.add(
                Tone { gain, pan, ..tone },
                delay,
                if delay == 0 { steps } else { steps.min(2.0) },
            );
        }
        if self.treatment == Treatment::Duet {
            self.add(
                Tone {
                    gain: 0.5,
                    pan: 0.25,
                    ..self.tone(other, degree, 0)
                },
                0,
                steps,
            );
        }
        if self.energy >= 4 {
            let third_above = self.tone(singer, degree + 2, -1);
            self.add(
                Tone {
                    gain: 0.5,
                    pan: -0.3,
                    ..third_above
                },
                0,
                steps,
            );
        }
    }

    fn tone(&self, clip: Clip, degree: usize, octave: i32) -> Tone {
        Tone {
            rate: transposed(self.song.semitones(degree) + self.lift + 12 * octave),
            ..Tone::of(clip)
        }
    }

    fn add(&mut self, tone: Tone, delay: usize, steps: f64) {
        self.strokes.push(Stroke { tone, delay, steps });
    }
}

/// The degree that starts at `index` of a bar, if one does, and for how many places it is held.
fn note_in(bar: &str, index: usize) -> Option<(usize, f64)> {
    let mut rest = bar[index..].chars();
    let degree = rest.next()?.to_digit(16)?;
    Some((
        degree as usize,
        1.0 + rest.take_while(|&place| place == '-').count() as f64,
    ))
}
