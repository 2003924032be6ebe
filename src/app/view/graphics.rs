//! Glowing shapes for UI nodes. Bevy UI lays a node out, and its [`Graphic`] is painted there.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{prelude::*, ui::UiStack};

use super::{
    Paint,
    batch::{Batch, Ink},
    canvas::Canvas,
    outlines::{self, Placement},
    palette::{GHOST, GOLD, MUTED, Palette},
    pictures,
};
use crate::{
    app::core::{Letterbox, NodeArea},
    rules::content::{craft::Craft, upgrade::Upgrade},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_graphics.in_set(Paint::Graphics));
}

/// Each `share` is from 0 to 1.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Node)]
pub enum Graphic {
    #[default]
    None,
    /// Fills the node. Unlike a `BackgroundColor`, it goes behind its children's graphics.
    Plate(Ink),
    /// A dim track across the node, lit from the left.
    Gauge {
        share: f32,
        width: f32,
        ink: Ink,
    },
    Slider {
        share: f32,
    },
    /// Marks the chosen row of a list.
    Selection,
    Ring(Ink),
    /// The player's ship, pointing up.
    Ship(Craft, Ink),
    /// What an upgrade does, in a picture that fills the node.
    Picture(Upgrade),
    Gem,
    /// A small ring that fills clockwise.
    Dial {
        share: f32,
    },
    /// Strokes, as in a tally.
    Strokes {
        count: usize,
        ink: Ink,
    },
}

fn paint_graphics(
    stack: Res<UiStack>,
    letterbox: Res<Letterbox>,
    palette: Res<Palette>,
    nodes: Query<(&Graphic, NodeArea)>,
    mut canvas: ResMut<Canvas>,
) {
    for (graphic, area) in nodes.iter_many(&stack.uinodes) {
        if !area.rect().is_empty() {
            graphic.paint(&mut canvas.hud, area.rect(), letterbox.ui_zoom(), &palette);
        }
    }
}

impl Graphic {
    fn paint(self, batch: &mut Batch, area: Rect, zoom: f32, palette: &Palette) {
        let centre = area.center();
        let along = |share: f32| centre.with_x(area.min.x.lerp(area.max.x, share));
        match self {
            Self::None => {}
            Self::Plate(ink) => batch.plate(area, ink),
            Self::Gauge { share, width, ink } => {
                batch.segment(along(0.0), along(1.0), width * zoom, ink.faded(0.06));
                if share > 0.0 {
                    batch.segment(along(0.0), along(share), width * zoom, ink);
                }
            }
            Self::Slider { share } => {
                batch.segment(along(0.0), along(1.0), 2.0, MUTED.faded(0.25));
                batch.dot(along(share), 5.5 * zoom, GHOST.solid());
            }
            Self::Selection => {
                batch.plate(area, GHOST.faded(0.035));
                batch.segment(area.min, area.min.with_y(area.max.y), 2.5, GHOST);
            }
            Self::Ring(ink) => batch.ring(centre, area.width() / 2.0, 2.5, ink),
            Self::Picture(upgrade) => pictures::draw(batch, upgrade, area, palette),
            Self::Ship(craft, ink) => {
                let icon = Placement {
                    centre,
                    heading: FRAC_PI_2,
                    radius: 9.5 * zoom,
                };
                batch.polygon(&outlines::player(craft).corners(icon), 1.7, ink);
            }
            Self::Gem => batch.diamond(centre, Vec2::Y * 10.0 * zoom, 7.5 * zoom, GOLD.hot(0.5)),
            Self::Dial { share } => {
                batch.ring(centre, 8.0 * zoom, 2.0, GHOST.faded(0.08));
                if share > 0.0 {
                    batch.arc(centre, 8.0 * zoom, FRAC_PI_2, -TAU * share, 2.4, GHOST);
                }
            }
            Self::Strokes { count, ink } => {
                for stroke in 0..count {
                    let foot = along(0.0) + Vec2::new(8.0 * stroke as f32, -5.0) * zoom;
                    batch.line(foot, foot + Vec2::new(2.0, 10.0) * zoom, 2.0, ink);
                }
            }
        }
    }
}

/// Gives `parent` one child for each of `graphics`, in order, spawning more as `node`.
pub fn set_graphics(
    commands: &mut Commands,
    parent: Entity,
    children: Option<&Children>,
    graphics: impl IntoIterator<Item = Graphic>,
    node: &Node,
) {
    let mut children = children.into_iter().flatten();
    for graphic in graphics {
        match children.next() {
            Some(&child) => _ = commands.entity(child).insert(graphic),
            None => _ = commands.spawn((graphic, node.clone(), ChildOf(parent))),
        }
    }
    children.for_each(|&spare| commands.entity(spare).despawn());
}
