//! Where the arena is in the window.

use bevy::prelude::*;

use crate::rules::sim::arena;

pub const HALF_ARENA: Vec2 = Vec2::new(arena::HALF.x as f32, arena::HALF.y as f32);

/// In logical pixels.
#[derive(Resource)]
pub struct Letterbox {
    pub centre: Vec2,
    pub scale: f32,
}

impl Default for Letterbox {
    fn default() -> Self {
        Self {
            centre: HALF_ARENA,
            scale: 1.0,
        }
    }
}

impl Letterbox {
    pub fn to_arena(&self, window_position: Vec2) -> Vec2 {
        (window_position - self.centre) / self.scale * Vec2::new(1.0, -1.0)
    }
}
