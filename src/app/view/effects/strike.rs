//! How a feint strikes back: the ghost's burst, the bolt, the opened ship and the chain that follows.

use bevy::prelude::*;

use super::{
    Effects,
    sizes::{Ripple, Sparks},
};
use crate::{
    app::{
        core::grouped,
        view::{
            outlines::{self, Placement},
            palette::{FLAME, GHOST, GOLD, WHITE},
            particles::{DRAG, Particle, Shape},
            ships::player_radius,
        },
    },
    rules::sim::Feint,
};

/// The length of each stroke of a bolt, and how far it strays from the straight line.
const STROKE: f32 = 34.0;
const STRAY: f32 = 15.0;
const BOLT_SECONDS: f32 = 0.6;
/// Shorter ones come so often that their words would cover the fight.
const NOTABLE_CHAIN: u32 = 5;

impl Effects<'_> {
    pub(super) fn feint(&mut self, ghost: Vec2, feint: Feint) {
        let radius = feint.radius as f32;
        let hull = Placement {
            centre: ghost,
            heading: feint.heading as f32,
            radius: player_radius(&self.shown.snapshot) * 1.5,
        };
        self.shatter(
            outlines::player(self.shown.snapshot.player.craft),
            hull,
            Vec2::ZERO,
            GHOST,
        );
        self.flash(ghost, 95.0, GHOST.mix(WHITE, 0.4));
        self.flash(ghost, radius * 1.7, GHOST);
        self.glare(ghost, radius * 2.2, GHOST);
        self.ripple(
            ghost,
            Ripple {
                radius,
                width: 7.0,
                seconds: 0.55,
            },
            GHOST.hot(0.4),
        );
        self.sparks(
            ghost,
            Sparks {
                count: (radius / 1.6) as u32,
                speed: radius * DRAG * 1.6,
            },
            GHOST,
        );
        if let Some(fooled) = feint.fooled {
            self.bolt(ghost, fooled.as_vec2());
        }
        let (word, size) = if feint.is_late() {
            ("LATE FEINT", 28.0)
        } else {
            ("FEINT", 20.0)
        };
        // On the far side of the ghost from the ship, which must stay in view.
        let side = (ghost.y - self.shown.snapshot.player.pose.position.y as f32).signum();
        self.particles.say(
            format!("{word} +{}", grouped(feint.points)),
            ghost + Vec2::Y * (radius + 16.0).min(170.0) * side,
            size,
            GHOST,
        );
        self.shake(if feint.is_late() { 0.55 } else { 0.35 });
    }

    /// Straight across the screen and never through a seam, so that the eye can follow it.
    pub(super) fn bolt(&mut self, from: Vec2, to: Vec2) {
        let strokes = (from.distance(to) / STROKE).max(3.0) as u32;
        for (stray, ink) in [(STRAY, GHOST.hot(0.9)), (STRAY * 1.8, GHOST.faded(0.3))] {
            let bend = |step| from.lerp(to, step as f32 / strokes as f32) + self.scatter() * stray;
            let points = [from]
                .into_iter()
                .chain((1..strokes).map(bend))
                .chain([to])
                .collect();
            self.particles.add(Particle {
                shape: Shape::Bolt { points },
                place: from,
                velocity: Vec2::ZERO,
                ink,
                life: BOLT_SECONDS,
            });
        }
    }

    pub(super) fn exposed(&mut self, at: Vec2) {
        self.flash(at, 90.0, GHOST);
        self.ripple(at, Ripple::EXPOSED, GHOST);
        self.sparks(at, Sparks::EXPOSED, GHOST.hot(0.5));
    }

    /// The ring reaches as far as the harm does. It is gold where a lie began the chain.
    pub(super) fn blast(&mut self, at: Vec2, radius: f32, baited: bool) {
        let ink = if baited { GOLD } else { FLAME };
        self.flash(at, (radius * 1.5).min(80.0), ink.faded(0.7));
        self.ripple(
            at,
            Ripple {
                radius,
                width: 3.0,
                seconds: 0.5,
            },
            ink.faded(0.75),
        );
    }

    pub(super) fn chain(&mut self, at: Vec2, length: u32, points: u64) {
        if length < NOTABLE_CHAIN {
            return;
        }
        let size = if length >= 8 { 28.0 } else { 17.0 };
        let words = format!("CHAIN ×{length}  +{}", grouped(points));
        self.particles.say(words, at, size, GOLD);
        self.lattice
            .ripple(at, 200.0 + 14.0 * length.min(40) as f32, GOLD);
        self.shake((length as f32 / 20.0).min(0.7));
    }
}
