//! Draws the snapshot in `Shown`. Nothing here can change the game.
//!
//! Ships are entities, with lyon meshes for hulls. Everything else is glowing lines and dots,
//! painted afresh each frame into the few meshes of the [`Canvas`].

mod arrivals;
mod backdrop;
mod batch;
mod beams;
mod bullets;
mod camera;
mod canvas;
mod charts;
mod dots;
mod drones;
mod effects;
mod figure;
mod graphics;
mod labels;
mod lattice;
pub mod layout;
mod lesson;
mod marks;
mod material;
mod missiles;
mod monitor;
mod opacity;
mod outlines;
pub mod palette;
mod panels;
mod particles;
mod phantoms;
mod pictures;
mod scenery;
mod ships;
mod shots;
mod terrain;
mod text;
mod trails;
mod wrapping;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub use self::bullets::bullet_width;
pub use self::{
    batch::{Batch, Ink},
    canvas::Canvas,
    graphics::{Graphic, set_graphics},
    labels::{Align, Labels, half_width},
    monitor::Monitor,
    opacity::{Opacity, YieldsToShip},
    outlines::{PLAYER, Placement},
    palette::Palette,
    pictures::Picture,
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
}

pub fn plugin(app: &mut App) {
    use Paint::*;
    app.configure_sets(
        Update,
        (Sky, Terrain, Marks, Effects, Ships, Fire, Hitbox, Hud, Menu)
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
        monitor::plugin,
        opacity::plugin,
    ))
    .add_plugins((
        backdrop::plugin,
        trails::plugin,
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
