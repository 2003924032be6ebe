//! Draws the snapshot in [`Shown`](crate::driver::Shown). Nothing here can change the game.
//!
//! Hulls are lyon meshes. Everything else is glowing lines and dots, painted afresh each frame
//! into the few meshes of the [`Canvas`], and text, which goes through [`Labels`].

mod batch;
mod bullets;
mod camera;
mod canvas;
mod dots;
mod effects;
mod hulls;
mod labels;
mod marks;
mod material;
mod missiles;
mod outlines;
pub mod palette;
mod particles;
mod ships;
mod sky;

use bevy::{math::DVec2, prelude::*};

#[cfg(not(target_family = "wasm"))]
pub use self::bullets::bullet_width;
pub use self::{
    batch::{Batch, Ink},
    camera::Letterbox,
    canvas::Canvas,
    labels::{Align, Labels, Typeface},
    outlines::{PLAYER, Placement},
    palette::Palette,
};
use crate::{app::Frame, driver::Shown, screens::Screen, sim::arena};

pub const HALF_ARENA: Vec2 = Vec2::new(arena::HALF.x as f32, arena::HALF.y as f32);

/// The order of painting, from the back. Hostile fire covers all else in the arena.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Sky,
    Marks,
    Effects,
    Ships,
    Fire,
    Hud,
    Menu,
}

pub fn plugin(app: &mut App) {
    use Paint::*;
    app.configure_sets(
        Update,
        (Sky, Marks, Effects, Ships, Fire, Hud, Menu)
            .chain()
            .in_set(Frame::Present),
    );
    for arena_layer in [Marks, Effects, Ships, Fire, Hud] {
        app.configure_sets(Update, arena_layer.run_if(not(in_state(Screen::Lab))));
    }
    app.add_plugins((
        camera::plugin,
        material::plugin,
        canvas::plugin,
        labels::plugin,
        palette::plugin,
        hulls::plugin,
    ))
    .add_plugins((
        sky::plugin,
        marks::plugin,
        particles::plugin,
        effects::plugin,
    ))
    .add_plugins((ships::plugin, missiles::plugin, bullets::plugin));
}

impl Shown {
    /// Where a body is at the moment shown.
    pub fn place(&self, position: DVec2, velocity: DVec2) -> Vec2 {
        position.as_vec2() + velocity.as_vec2() * self.offset
    }
}

pub fn wrap(point: Vec2) -> Vec2 {
    arena::wrap(point.as_dvec2()).as_vec2()
}

/// The places at which something of this size shows: up to four, in a corner.
pub fn images(point: Vec2, extent: f32) -> impl Iterator<Item = Vec2> {
    let point = wrap(point);
    let across = point - point.signum() * HALF_ARENA * 2.0;
    let shows = (point.abs() + extent).cmpgt(HALF_ARENA);
    let others = [
        shows.x.then_some(point.with_x(across.x)),
        shows.y.then_some(point.with_y(across.y)),
        shows.all().then_some(across),
    ];
    [point].into_iter().chain(others.into_iter().flatten())
}

#[cfg(test)]
mod tests;
