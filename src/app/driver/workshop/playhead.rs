//! Plays the rehearsal against the wall clock, and starts it again when anything changes.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::draft::{Draft, Focus, Tools};
use crate::{
    app::{core::in_spare_time, driver::pace::Pace, storage::Tuning},
    rules::{
        content::stage::{Stage, StartPoint},
        run::{Rehearsal, Script},
        sim::{EventKind, Intent, OwnShip, PlayerId, SimEvent},
    },
};

/// The author is waiting for a seek, so it takes more of each frame than drawing does.
const SEEK_SHARE: f32 = 3.0;
/// A frame stops ticking after this long, so that an overloaded stage cannot freeze the editor.
const TICK_BUDGET: Duration = Duration::from_millis(50);
/// While a number is dragged, each edit waits up to this long for the last one to be shown.
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// Seconds for which the end is shown, before it starts again.
const REST: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
enum Seek {
    Tick(u64),
    /// Past the wait for the first enemy and its first shot.
    Action,
}

pub struct Playhead {
    pub rehearsal: Rehearsal,
    /// Counts the rehearsals, for the page to tell one from the next.
    pub id: u64,
    /// What it was made from.
    revision: u64,
    focus: Focus,
    tools: Tools,
    made_at: Instant,
    wanted: Option<Seek>,
    pace: Pace,
    seconds_since_end: f32,
    has_overflowed: bool,
    was_paused: bool,
}

impl Playhead {
    pub(super) fn new(draft: &Draft, tools: &Tools, tuning: &Tuning) -> Self {
        let script = draft.script(tools, tuning, default());
        Self::of(opening(&script), Rehearsal::new(script), draft, tools)
    }

    fn of(wanted: Seek, rehearsal: Rehearsal, draft: &Draft, tools: &Tools) -> Self {
        Self {
            rehearsal,
            id: 0,
            revision: draft.revision,
            focus: draft.focus.clone(),
            tools: tools.clone(),
            made_at: Instant::now(),
            wanted: Some(wanted),
            pace: default(),
            seconds_since_end: 0.0,
            has_overflowed: false,
            was_paused: false,
        }
    }

    /// A paused picture keeps its moment through an edit, so that the edit is all that changes in it.
    pub(super) fn follow(
        &mut self,
        draft: &Draft,
        tools: &Tools,
        tuning: &Tuning,
        is_paused: bool,
    ) {
        // A seek finds the paths ahead.
        let has_stopped = !std::mem::replace(&mut self.was_paused, is_paused) && is_paused;
        if has_stopped && self.tools.shows_paths && !self.is_seeking() {
            self.seek(self.position());
        }
        let is_edited = draft.revision != self.revision;
        let is_unchanged = !is_edited && *tools == self.tools;
        let is_busy = self.is_seeking() && self.made_at.elapsed() < LONGEST_WAIT;
        if is_busy || (is_unchanged && draft.focus == self.focus) {
            return;
        }
        let script = draft.script(tools, tuning, self.start());
        let is_same_start = script.start == self.start() && tools.mode == self.tools.mode;
        let is_same_stage = is_edited || is_one_stage(&script, self.rehearsal.script());
        let is_same_place = is_same_start && (is_same_stage || draft.focus == self.focus);
        if is_unchanged && is_same_place {
            self.focus = draft.focus.clone();
            return;
        }
        let only_paths_differ = !is_edited
            && self.tools
                == Tools {
                    shows_paths: self.tools.shows_paths,
                    ..tools.clone()
                };
        let (wanted, rehearsal) = match is_same_place && (is_paused || only_paths_differ) {
            true => (
                self.wanted.unwrap_or(Seek::Tick(self.position())),
                self.rehearsal.edited(script),
            ),
            false => (opening(&script), Rehearsal::new(script)),
        };
        *self = Self {
            id: self.id + 1,
            ..Self::of(wanted, rehearsal, draft, tools)
        };
    }

    pub fn start(&self) -> StartPoint {
        self.rehearsal.script().start
    }

    pub fn label(&self) -> String {
        self.start().label(&self.rehearsal.script().setup.stages())
    }

    /// The tick that is shown, or is about to be.
    pub fn position(&self) -> u64 {
        match self.wanted {
            Some(Seek::Tick(tick)) => tick,
            _ => self.rehearsal.ticks(),
        }
    }

    pub fn seek(&mut self, tick: u64) {
        self.wanted = Some(Seek::Tick(tick.min(self.rehearsal.length())));
    }

    /// From its very start, with nothing kept of a flight.
    pub fn restart(&mut self) {
        self.rehearsal = Rehearsal::new(self.rehearsal.script().clone());
        self.wanted = Some(Seek::Tick(0));
    }

    pub fn is_seeking(&self) -> bool {
        self.wanted.is_some()
    }

    /// Says whether it has arrived.
    pub(super) fn seek_in_spare_time(&mut self, time: &Time<Real>) -> bool {
        in_spare_time(time, SEEK_SHARE, || {
            let rehearsal = &mut self.rehearsal;
            self.wanted.take_if(|wanted| match *wanted {
                Seek::Tick(tick) => rehearsal.seek(tick),
                Seek::Action => rehearsal.seek(rehearsal.action()),
            });
            self.is_seeking()
        });
        !self.is_seeking()
    }

    /// Plays the ticks that are due in a frame. Returns the game time that has passed, and how far
    /// behind the last tick to draw.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        speed: f32,
        mut keys: impl FnMut(OwnShip) -> Intent,
        events: &mut MessageWriter<SimEvent>,
    ) -> (f32, f32) {
        let ((due, dt), started) = (self.pace.frame(seconds, speed), Instant::now());
        for _ in 0..due {
            let keys = keys(self.rehearsal.sim().own_ship(PlayerId::FIRST));
            if started.elapsed() > TICK_BUDGET || !self.rehearsal.step(keys) {
                break;
            }
            let played = self.rehearsal.events();
            self.has_overflowed |= played.iter().any(|it| it.kind == EventKind::LimitReached);
            events.write_batch(played.iter().copied());
        }
        if !self.rehearsal.is_over() {
            self.seconds_since_end = 0.0;
            return (dt, self.pace.offset());
        }
        self.seconds_since_end += dt;
        if self.seconds_since_end > REST {
            self.restart();
        }
        (dt, 0.0)
    }

    /// Whether the stage has asked for too much since this was last called.
    pub(super) fn take_overflow(&mut self) -> bool {
        std::mem::take(&mut self.has_overflowed)
    }
}

/// A person who can be hurt is not dropped into the thick of it.
fn opening(script: &Script) -> Seek {
    match script.is_unhurtable || script.pilots[0].is_some() {
        true => Seek::Action,
        false => Seek::Tick(0),
    }
}

fn is_one_stage(one: &Script, other: &Script) -> bool {
    let address = |it: &Script| it.setup.custom_stage.as_ref().map(Arc::<Stage>::as_ptr);
    address(one) == address(other)
}
