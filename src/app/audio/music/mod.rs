//! The sequencer hands each note to the speaker a little before it is due, so that it keeps time
//! by the speaker's clock however uneven the frames are.

mod arrangement;
mod boss_songs;
mod place_songs;
mod songs;

use self::songs::Song;
use super::{
    clips::Clip,
    speaker::{Bus, Note, Speaker},
};
use crate::rules::{content::stage::Place, sim::snapshot::Status};

/// Seconds of music that are always queued. Only a longer frame than this leaves a gap.
const LOOKAHEAD: f64 = 0.35;
/// Seconds of notice that a note needs to start on time.
const NOTICE: f64 = 0.03;
/// The multipliers at which another part joins in.
const BUILDS_AT: [u32; 3] = [2, 4, 6];

/// How many parts play, from 1 to 4. The menus have 0.
pub fn energy(multiplier: u32, boss: bool) -> usize {
    let earned = BUILDS_AT
        .iter()
        .filter(|&&least| multiplier >= least)
        .count();
    1 + (earned + usize::from(boss)).min(BUILDS_AT.len())
}

/// Each place has a song, and another for its boss.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Track {
    pub place: Place,
    pub is_boss: bool,
}

impl Track {
    pub const MENUS: Self = Self {
        place: Place::Nebula,
        is_boss: false,
    };

    pub fn of(status: &Status) -> Self {
        Self {
            place: status.wave.setting.place(),
            is_boss: status.wave.boss().is_some_and(|boss| !boss.is_mid_boss),
        }
    }

    pub fn key(self) -> i32 {
        self.song().key
    }

    fn song(self) -> &'static Song {
        match self.is_boss {
            true => boss_songs::of(self.place),
            false => place_songs::of(self.place),
        }
    }
}

#[derive(Default)]
pub struct Sequencer {
    track: Track,
    /// The next sixteenth note, and when it is due.
    step: usize,
    due: f64,
}

impl Sequencer {
    pub fn track(&self) -> Track {
        self.track
    }

    /// Plays `track` from the top, after whatever is already queued.
    pub fn start(&mut self, track: Track) {
        (self.track, self.step) = (track, 0);
    }

    pub fn play(&mut self, energy: usize, speaker: &mut impl Speaker) {
        let is_ready = speaker.seconds(Clip::LAST_INSTRUMENT) > 0.0;
        let Some(now) = speaker.clock().filter(|_| is_ready) else {
            return;
        };
        // After a stall the song goes on from where it was, with no rush to catch up.
        if self.due < now {
            self.due = now + NOTICE;
        }
        let song = self.track.song();
        let step_seconds = 15.0 / song.beats_a_minute;
        while self.due < now + LOOKAHEAD {
            for stroke in arrangement::strokes(song, self.step, energy) {
                speaker.play(Note {
                    tone: stroke.tone,
                    bus: Bus::Music,
                    start: self.due + stroke.delay as f64 * step_seconds,
                    hold: (stroke.steps * step_seconds) as f32,
                });
            }
            self.step += 1;
            self.due += step_seconds;
        }
    }
}

#[cfg(test)]
mod tests;
