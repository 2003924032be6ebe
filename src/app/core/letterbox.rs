//! Where the arena is in the window, and how large the UI is on it.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::rules::sim::arena;

pub const HALF_ARENA: Vec2 = Vec2::new(arena::HALF.x as f32, arena::HALF.y as f32);

/// A finger's target, in UI units. The smallest text is 14.
pub const TOUCH_TARGET: f32 = 52.0;
/// Logical pixels to a UI unit, at which text is 12 pixels high and a target is 44.
const LEAST_UI_SCALE: f32 = 0.864;
/// The UI never has less room than this, however small the window.
const LEAST_UI_WIDTH: f32 = 704.0;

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
    /// Arena units to a UI unit. It is over 1 on a small screen, where the UI stops shrinking.
    pub fn ui_zoom(&self) -> f32 {
        self.ui_scale() / self.scale
    }

    pub fn ui_scale(&self) -> f32 {
        LEAST_UI_SCALE.clamp(self.scale, self.scale * 2.0 * HALF_ARENA.x / LEAST_UI_WIDTH)
    }

    /// Whether the UI has less room than the arena, and so is laid out for a phone.
    pub fn is_compact(&self) -> bool {
        self.scale < LEAST_UI_SCALE
    }

    /// How many [`TOUCH_TARGET`]s fit down the screen beside `other` UI units.
    pub fn touch_rows(&self, other: f32) -> usize {
        ((2.0 * HALF_ARENA.y / self.ui_zoom() - other) / TOUCH_TARGET) as usize
    }

    pub fn to_arena(&self, window_position: Vec2) -> Vec2 {
        (window_position - self.centre) / self.scale * Vec2::new(1.0, -1.0)
    }
}

/// Where Bevy UI last put a node.
#[derive(QueryData)]
pub struct NodeArea {
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    target: &'static ComputedUiRenderTargetInfo,
}

impl NodeAreaItem<'_, '_> {
    /// In arena units. It is empty for a node that is hidden, or not laid out yet.
    pub fn rect(&self) -> Rect {
        let scale = 2.0 * HALF_ARENA / self.target.physical_size().max(UVec2::ONE).as_vec2();
        let centre = (self.transform.translation * scale - HALF_ARENA) * Vec2::new(1.0, -1.0);
        Rect::from_center_size(centre, self.node.size * scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_phone_text_is_12_pixels_and_a_target_44() {
        for height in [390.0, 342.0] {
            let scale = Letterbox {
                scale: height / 720.0,
                ..default()
            }
            .ui_scale();
            assert!(
                14.0 * scale >= 12.0 && TOUCH_TARGET * scale >= 44.0,
                "{scale}"
            );
        }
    }
}
