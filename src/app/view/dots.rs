//! Pattern bullets come in thousands, so each is a single triangle of the smallest vertices.

use bevy::prelude::*;

use super::batch::Ink;

/// A triangle around the unit circle. `glow.wgsl` has the same corners.
const CORNERS: [Vec2; 3] = [
    Vec2::new(-1.732, -1.0),
    Vec2::new(1.732, -1.0),
    Vec2::new(0.0, 2.0),
];

#[derive(Default)]
pub struct Dots {
    /// z holds the reach.
    pub(super) positions: Vec<[f32; 3]>,
    /// Alpha holds the corner's number.
    pub(super) colours: Vec<[u8; 4]>,
}

impl Dots {
    /// A solid dot with a white core, whose glow ends `reach` radii from its centre.
    #[inline]
    pub fn add(&mut self, centre: Vec2, radius: f32, reach: f32, ink: Ink) {
        let [red, green, blue, _] = ink.packed();
        self.positions.extend_from_slice(
            &CORNERS.map(|corner| (centre + corner * radius * reach).extend(reach).to_array()),
        );
        self.colours.extend_from_slice(&[
            [red, green, blue, 0],
            [red, green, blue, 1],
            [red, green, blue, 2],
        ]);
    }
}
