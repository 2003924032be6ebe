//! The points and arrows of the scenario that can be dragged.

use bevy::{math::DVec2, prelude::*};

use super::{Lab, axis::round_step};
use crate::guidance::Scenario;

/// The handle of a vector that is zero waits this far off its owner. Drag one back there to zero it.
const PARKED: f32 = 26.0;

/// Something that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Shooter,
    Target,
    ShooterVelocity,
    TargetVelocity,
    TargetAcceleration,
}

impl Handle {
    pub const ALL: [Self; 5] = [
        Self::Target,
        Self::Shooter,
        Self::TargetVelocity,
        Self::ShooterVelocity,
        Self::TargetAcceleration,
    ];

    /// For an arrow: what it starts from, where it parks, and the distance that a unit of it spans.
    pub fn arrow(self, lab: &Lab) -> Option<(Self, Vec2, f64)> {
        let seconds = lab.viewport.arrow_seconds;
        match self {
            Self::Shooter | Self::Target => None,
            Self::ShooterVelocity => Some((Self::Shooter, Vec2::new(-0.7, 0.7), seconds)),
            Self::TargetVelocity => Some((Self::Target, Vec2::new(0.7, 0.7), seconds)),
            Self::TargetAcceleration => {
                Some((Self::Target, Vec2::new(0.7, -0.7), seconds * seconds * 2.0))
            }
        }
    }

    pub fn vector(self, scenario: &mut Scenario<2>) -> &mut [f64; 2] {
        match self {
            Self::Shooter => &mut scenario.shooter.position,
            Self::Target => &mut scenario.target.position,
            Self::ShooterVelocity => &mut scenario.shooter.velocity,
            Self::TargetVelocity => &mut scenario.target.velocity,
            Self::TargetAcceleration => &mut scenario.target.acceleration,
        }
    }

    pub fn place(self, lab: &Lab) -> Vec2 {
        let vector = DVec2::from(*self.vector(&mut { lab.scenario.plain }));
        match self.arrow(lab) {
            None => lab.on_screen(vector, 0.0),
            Some((owner, parking, _)) if vector == DVec2::ZERO => {
                owner.place(lab) + parking * PARKED * lab.areas.zoom
            }
            Some((owner, _, span)) => (owner.place(lab)
                + (vector * span * lab.viewport.zoom).as_vec2())
            .clamp(lab.areas.scene.min + 8.0, lab.areas.scene.max - 8.0),
        }
    }

    pub fn drag(self, lab: &mut Lab, to: Vec2) {
        let (to, viewport) = (
            to.clamp(lab.areas.scene.min, lab.areas.scene.max),
            lab.viewport,
        );
        let (exact, per_pixel) = match self.arrow(lab) {
            None => (viewport.to_world(lab.areas.scene, to), 1.0 / viewport.zoom),
            Some((owner, ..)) if owner.place(lab).distance(to) < PARKED / 2.0 => (DVec2::ZERO, 1.0),
            Some((owner, _, span)) => (
                (to - owner.place(lab)).as_dvec2() / viewport.zoom / span,
                1.0 / viewport.zoom / span,
            ),
        };
        // No finer than a pixel, so that a saved scenario has numbers fit to read.
        let fineness = 1.0 / round_step(per_pixel);
        *self.vector(&mut lab.scenario.plain) = ((exact * fineness).round() / fineness).into();
    }
}
