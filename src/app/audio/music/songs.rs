//! The tunes, one song for each mode.
//!
//! A hexadecimal digit is a degree of the scale, with 0 the keynote and 7 its octave. `-` holds
//! the last note, `.` is a rest, and on a drum `x` is a hit and `o` a soft one.

use crate::{app::audio::clips::Clip, rules::content::mode::Mode};

const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];

pub struct Song {
    pub beats_a_minute: f64,
    /// The keynote, in semitones above A.
    pub key: i32,
    pub scale: [i32; 7],
    /// The instrument that has the tune, and the one that relieves it.
    pub singers: [Clip; 2],
    pub themes: [Theme; 3],
    /// These are a bar of sixteenth notes each. Degrees count from the chord's root.
    pub bass: [&'static str; 2],
    pub arpeggio: &'static str,
    pub kick: &'static str,
    pub snare: &'static str,
    pub hat: &'static str,
}

/// Eight bars.
pub struct Theme {
    /// The root of each bar's chord.
    pub chords: [usize; 8],
    /// In eighth notes.
    pub melody: [&'static str; 8],
}

impl Song {
    pub fn of(mode: Mode) -> &'static Self {
        match mode {
            Mode::Duel => &DEAD_RECKONING,
            Mode::BulletHell => &THREE_SPEEDS,
            Mode::Pacifist => &NEVER_THERE,
        }
    }

    pub fn semitones(&self, degree: usize) -> i32 {
        self.key + self.scale[degree % 7] + 12 * (degree / 7) as i32
    }
}

const DEAD_RECKONING: Song = Song {
    beats_a_minute: 118.0,
    key: 0,
    scale: MINOR,
    singers: [Clip::Lead, Clip::Bell],
    themes: [
        Theme {
            chords: [0, 0, 5, 6, 0, 0, 5, 4],
            melody: [
                "4--7--6-", "4---.234", "5--7--9-", "8--6---.", "4--7--9-", "b---a-97", "9--7--5-",
                "4-----..",
            ],
        },
        Theme {
            chords: [5, 6, 4, 0, 3, 6, 2, 4],
            melody: [
                "9-9a9-7-", "8-8a8-6-", "6-8-b-a8", "9--7---.", "a-a9a-c-", "a--8--6-", "9-b-9-6-",
                "8-----..",
            ],
        },
        Theme {
            chords: [3, 3, 0, 0, 5, 5, 6, 6],
            melody: [
                "3-5-7---", ".7a-9-7-", "9---7-4-", "2---..24", "5-7-9---", ".9c-b-9-", "a---8-6-",
                "8-a-b---",
            ],
        },
    ],
    bass: ["0-.0-.0-0-.0-.4-", "0-070-070-070-47"],
    arpeggio: "0247424702479742",
    kick: "x.....x.x.....o.",
    snare: "....x.......x...",
    hat: "o.x.o.x.o.x.o.xo",
};

const THREE_SPEEDS: Song = Song {
    beats_a_minute: 152.0,
    key: -2,
    scale: MINOR,
    singers: [Clip::Lead, Clip::Bell],
    themes: [
        Theme {
            chords: [5, 6, 0, 0, 5, 6, 2, 4],
            melody: [
                "7-9-c-9b", "a-8-6-8a", "9879b-7-", "4-.4789a", "c-b-9-7-", "a-b-d-a-", "b-9-b-d-",
                "b---8---",
            ],
        },
        Theme {
            chords: [0, 6, 5, 4, 3, 2, 3, 4],
            melody: [
                "b.b.9ab-", "a.a.896-", "9.9.785-", "8-6-4-68", "a-7a-7ac", "b-9b-9bd", "c-b-a-9-",
                "8-b-8-4-",
            ],
        },
        Theme {
            chords: [3, 4, 5, 6, 3, 4, 6, 6],
            melody: [
                "7--5--3-", "8--6--4-", "9--7--5-", "a--8--6-", "357a-ac-", "468b-bd-", "d-a-8-a-",
                "d-----..",
            ],
        },
    ],
    bass: ["0-7-0-7-0-7-0-7-", "0.070.070.074.74"],
    arpeggio: "7420742097427424",
    kick: "x...x...x...x...",
    snare: "....x.......x..o",
    hat: "..x...xo..x...xo",
};

const NEVER_THERE: Song = Song {
    beats_a_minute: 94.0,
    key: 3,
    scale: DORIAN,
    singers: [Clip::Bell, Clip::Lead],
    themes: [
        Theme {
            chords: [0, 3, 0, 3, 2, 6, 3, 3],
            melody: [
                "4---7-8-", "7--5--..", "4-2-4-7-", "5-----..", "6---9-8-", "8--6--3-", "5-7-a-7-",
                "5-----..",
            ],
        },
        Theme {
            chords: [2, 3, 4, 0, 2, 3, 6, 6],
            melody: [
                "9--b--9-", "a---7---", "8--b--8-", "9-7---..", "4-6-9-b-", "c--a--7-", "8-a-8-6-",
                "8-----..",
            ],
        },
        Theme {
            chords: [6, 3, 0, 0, 6, 3, 4, 4],
            melody: [
                "..6-8-a-", "7-----5-", "4-------", "..2-4-7-", "8--a--d-", "c---a---", "b--8--6-",
                "4-----..",
            ],
        },
    ],
    bass: ["0-----.0--4---..", "0--0--7-..4-0-4-"],
    arpeggio: "0.4.7.49.7.4.24.",
    kick: "x......o..x.....",
    snare: "....o.......x...",
    hat: "x.oox.o.x.oox.o.",
};
