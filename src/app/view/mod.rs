//! Draws the snapshot in `Shown`. Nothing here can change the game.
//!
//! Ships are entities, with lyon meshes for hulls. Everything else is glowing lines and dots,
//! painted afresh each frame into the few meshes of the [`Canvas`].

mod arrivals;
mod batch;
mod beams;
mod bullets;
mod camera;
mod canvas;
mod dots;
mod drones;
mod effects;
mod figure;
mod graphics;
mod labels;
pub mod layout;
mod lesson;
mod marks;
mod material;
mod missiles;
mod outlines;
pub mod palette;
mod particles;
mod phantoms;
mod pictures;
mod planet;
mod ships;
mod shots;
mod sky;
mod terrain;
mod text;
mod wrapping;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub use self::bullets::bullet_width;
pub use self::{
    batch::{Batch, Ink},
    canvas::Canvas,
    graphics::{Graphic, set_graphics},
    labels::{Align, Labels},
    outlines::{PLAYER, Placement},
    palette::Palette,
    text::{TextQuery, Typeface},
    wrapping::wrap,
};
use super::core::{Frame, Screen};

/// The order of painting, from the back. Hostile fire covers all in the arena but the hitbox.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Sky,
    Terrain,
    Marks,
    Effects,
    Ships,
    Fire,
    Hitbox,
    Hud,
    Menu,
    /// The glowing parts of UI nodes.
    Graphics,
}

pub fn plugin(app: &mut App) {
    use Paint::*;
    app.configure_sets(
        Update,
        (
            Sky, Terrain, Marks, Effects, Ships, Fire, Hitbox, Hud, Menu, Graphics,
        )
            .chain()
            .in_set(Frame::Present),
    );
    for arena_layer in [Terrain, Marks, Effects, Ships, Fire, Hitbox, Hud] {
        app.configure_sets(Update, arena_layer.run_if(not(in_state(Screen::Lab))));
    }
    app.add_plugins((
        camera::plugin,
        material::plugin,
        canvas::plugin,
        labels::plugin,
        palette::plugin,
        text::plugin,
        graphics::plugin,
    ))
    .add_plugins((
        sky::plugin,
        planet::plugin,
        terrain::plugin,
        marks::plugin,
        phantoms::plugin,
        shots::plugin,
        particles::plugin,
        effects::plugin,
    ))
    .add_plugins((
        arrivals::plugin,
        drones::plugin,
        lesson::plugin,
        ships::plugin,
        missiles::plugin,
        bullets::plugin,
        beams::plugin,
        figure::plugin,
    ));
}
