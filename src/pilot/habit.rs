//! Pilots with one habit each, and their eyes shut.

use super::Pilot;
use crate::{
    config::Rules,
    run::Memory,
    sim::{Intent, Mode},
};

/// Ticks of turning before `straight` holds its slant.
const SLANT: u64 = 28;
/// Ticks on each side of Bullet Hell's eight-sided circle.
const SIDE: u64 = 18;
/// Ticks between reversals: six a second.
const WIGGLE: u64 = 20;

pub struct Habit {
    pub keys: fn(Mode, u64) -> Intent,
    pub mode: Mode,
}

impl Pilot for Habit {
    fn fly(&mut self, tick: u64, _: &Memory, _: &Rules) -> Intent {
        (self.keys)(self.mode, tick)
    }
}

pub fn still(_: Mode, _: u64) -> Intent {
    Intent::default()
}

pub fn straight(mode: Mode, tick: u64) -> Intent {
    match mode.is_newtonian() {
        true if tick < SLANT => Intent::steering(1, 0),
        true => Intent::steering(0, 1),
        false => Intent::steering(1, 1),
    }
}

pub fn circle(mode: Mode, tick: u64) -> Intent {
    const COMPASS: [(i8, i8); 8] = [
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
        (0, -1),
        (1, -1),
    ];
    let (x, y) = if mode.is_newtonian() {
        (1, 1)
    } else {
        COMPASS[(tick / SIDE % 8) as usize]
    };
    Intent::steering(x, y)
}

pub fn wiggle(mode: Mode, tick: u64) -> Intent {
    // Half a swing first, so that it wiggles on the spot.
    let way = if ((tick + WIGGLE / 2) / WIGGLE).is_multiple_of(2) {
        1
    } else {
        -1
    };
    if mode.is_newtonian() {
        Intent::steering(0, way)
    } else {
        Intent::steering(way, 0)
    }
}
