//! Fire is also Confirm, and Special is also Back. A player who is still tapping them as play stops
//! means nothing by it, so they count only after a rest.

use bevy::prelude::*;

use crate::app::core::Screen;

const REST_SECONDS: f32 = 1.0;
/// A longer frame than this may hide taps, so it counts for no more.
const LONGEST_FRAME: f32 = 0.15;

#[derive(Resource, Default)]
pub struct MashGuard {
    rest_needed: f32,
}

impl MashGuard {
    pub fn is_up(&self, screen: Screen) -> bool {
        self.rest_needed > 0.0 && (screen.interrupts_play() || screen == Screen::Paused)
    }

    /// Notes a press of something that is used in play, and says whether a menu may act on it.
    pub fn admits(&mut self, screen: Screen) -> bool {
        let admitted = screen != Screen::Playing && !self.is_up(screen);
        // The review leads to the results, which a second tap must not skip as well.
        if !admitted || screen == Screen::Review {
            self.rest_needed = REST_SECONDS;
        }
        admitted
    }

    pub fn lower(&mut self) {
        self.rest_needed = 0.0;
    }
}

pub fn rest(time: Res<Time<Real>>, mut guard: ResMut<MashGuard>) {
    guard.rest_needed -= time.delta_secs().min(LONGEST_FRAME);
}
