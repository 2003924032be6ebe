//! Turns frames of any length into whole ticks.

use crate::{
    app::core::ModeStyle,
    rules::sim::{EventKind, SimEvent, TICK},
};

/// A longer frame than this slows the game down, where catching up would come as a burst.
const LONGEST_FRAME: f32 = 0.15;

#[derive(Default)]
pub struct Pace {
    /// Game time that has passed and is not yet a whole tick.
    owed: f64,
    /// Real seconds for which the game is frozen, to give a hit weight.
    hit_stop: f32,
}

impl Pace {
    /// The ticks due in a frame of `seconds`, and the game time that it covers.
    pub fn frame(&mut self, seconds: f32, speed: f32) -> (u32, f32) {
        let seconds = seconds.min(LONGEST_FRAME);
        let frozen = self.hit_stop.min(seconds);
        self.hit_stop -= frozen;
        let dt = (seconds - frozen) * speed;
        self.owed += f64::from(dt);
        let due = (self.owed / TICK).floor();
        self.owed -= due * TICK;
        (due as u32, dt)
    }

    /// How far behind the last tick to draw, so that motion is smooth between ticks.
    pub fn offset(&self) -> f32 {
        (self.owed - TICK) as f32
    }

    pub fn stop_for_hits(&mut self, events: &[SimEvent], style: &ModeStyle) {
        for event in events {
            let stop = match event.kind {
                EventKind::EnemyDestroyed { boss: true, .. } => 0.22,
                EventKind::PlayerHit { .. } => 0.14,
                EventKind::PhaseEnded { .. } | EventKind::ShieldBroke => 0.09,
                EventKind::Feint { .. } if style.light_hit_stops => 0.05,
                EventKind::EnemyDestroyed { .. } if style.light_hit_stops => 0.035,
                _ => 0.0,
            };
            self.hit_stop = self.hit_stop.max(stop);
        }
    }
}
