//! What the replay viewer and the workshop have in common: a row of buttons, and a track to drag along.

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::{
    app::{
        input::{Hotspot, PointerId, Stroke},
        view::{
            Batch, Caption, Graphic, layout,
            palette::{GHOST, MUTED},
        },
    },
    rules::{replay::clock, sim::TICKS_PER_SECOND},
};

#[derive(Component)]
pub struct Track;

pub fn button(hotspot: Hotspot, size: Vec2, label: impl Bundle) -> impl Bundle {
    (
        (hotspot, Caption::Fixed),
        Graphic::Tile {
            ink: GHOST,
            lit: 0.3,
        },
        Node {
            width: px(size.x),
            justify_content: JustifyContent::Center,
            ..layout::row(size.y)
        },
        children![label],
    )
}

pub fn track(height: f32) -> impl Bundle {
    (
        Track,
        Hotspot::Slider,
        Node {
            flex_grow: 1.0,
            margin: UiRect::right(px(16)),
            ..layout::row(height)
        },
    )
}

pub fn beside_track(size: Vec2, text: impl Bundle) -> impl Bundle {
    let node = Node {
        width: px(size.x),
        ..layout::row(size.y)
    };
    (Caption::Fixed, node, children![text])
}

/// In ticks.
#[derive(Clone, Copy)]
pub struct Progress {
    pub position: u64,
    pub loaded: u64,
    pub length: u64,
}

impl Progress {
    /// With hundredths while it is paused, so that a step shows.
    pub fn in_words(self, is_paused: bool) -> String {
        let second = u64::from(TICKS_PER_SECOND);
        let fraction = is_paused.then(|| format!(".{:02}", self.position % second * 100 / second));
        format!(
            "{}{} / {}",
            clock(self.position),
            fraction.unwrap_or_default(),
            clock(self.length)
        )
    }

    pub fn place(self, tick: u64, track: Rect) -> Vec2 {
        let share = tick as f32 / self.length.max(1) as f32;
        track.center().with_x(track.min.x + track.width() * share)
    }

    pub fn draw(self, batch: &mut Batch, track: Rect, zoom: f32) {
        let at = |tick| self.place(tick, track);
        for (end, ink) in [
            (self.length, MUTED.faded(0.06)),
            (self.loaded, MUTED.faded(0.25)),
            (self.position, GHOST.faded(0.7)),
        ] {
            batch.line(at(0), at(end), 2.0 * zoom, ink);
        }
        batch.ring(at(self.position), 7.0 * zoom, 2.0, GHOST.hot(0.6));
    }
}

/// The pointer that has gone down on the track, if one has.
#[derive(Default)]
pub struct Drag(Option<PointerId>);

impl Drag {
    /// The share of the track at which `stroke` is, if it is part of a drag along it.
    pub fn follow(&mut self, Stroke { pointer, phase, at }: Stroke, track: Rect) -> Option<f32> {
        if phase == TouchPhase::Started && track.contains(at) {
            self.0.get_or_insert(pointer);
        }
        self.0.filter(|&dragging| dragging == pointer)?;
        (self.0).take_if(|_| matches!(phase, TouchPhase::Ended | TouchPhase::Canceled));
        Some((at.x - track.min.x) / track.width())
    }
}
