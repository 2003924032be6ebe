//! What each event looks like. Nothing ever flashes the whole screen.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::ops, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    Canvas, Ink, PLAYER, Paint, Palette, Placement,
    outlines::{self, Outline},
    palette::{FLAME, GHOST, GOLD, MUTED, TEXT, WHITE},
    particles::{Particle, Particles, Shape},
    wrap,
};
use crate::{
    driver::{SceneCut, Shown},
    sim::{EventKind, ShotKind, SimEvent},
    storage::Save,
};

/// The widest shake, in arena units, and the seconds that it takes to die away.
const MAX_SHAKE: f32 = 11.0;
const SHAKE_SECONDS: f32 = 0.55;
/// Flashes at least this large are kept a third of a second apart.
const LARGE_FLASH: f32 = 100.0;
const FLASH_GAP: f32 = 1.0 / 3.0;
/// Leaving the course later than this is worth saying so.
const LATE: f64 = 0.62;

pub fn plugin(app: &mut App) {
    app.insert_resource(Stirring {
        rng: Xoshiro128PlusPlus::seed_from_u64(0),
        shake: 0.0,
        flashes: default(),
    })
    .add_systems(Update, (react, shake_arena).chain().in_set(Paint::Effects));
}

#[derive(Resource)]
struct Stirring {
    /// Apart from the rules' generator, so that effects cannot change a run.
    rng: Xoshiro128PlusPlus,
    /// From 0 to 1.
    shake: f32,
    flashes: FlashGuard,
}

/// Keeps bright flashes within what is safe for photosensitive players.
#[derive(Default)]
struct FlashGuard {
    next_allowed: f64,
}

impl FlashGuard {
    fn allows(&mut self, radius: f32, now: f64, reduced_flashing: bool) -> bool {
        let large = radius >= LARGE_FLASH;
        if reduced_flashing || (large && now < self.next_allowed) {
            return false;
        }
        if large {
            self.next_allowed = now + f64::from(FLASH_GAP);
        }
        true
    }
}

#[derive(SystemParam)]
pub struct Effects<'w> {
    time: Res<'w, Time<Real>>,
    save: Res<'w, Save>,
    shown: Res<'w, Shown>,
    palette: Res<'w, Palette>,
    particles: ResMut<'w, Particles>,
    stirring: ResMut<'w, Stirring>,
}

pub fn react(
    mut effects: Effects,
    mut events: MessageReader<SimEvent>,
    mut cuts: MessageReader<SceneCut>,
) {
    if cuts.read().count() > 0 {
        effects.particles.clear();
        effects.stirring.shake = 0.0;
    }
    for event in events.read() {
        effects.show(event.at.as_vec2(), event.kind);
    }
}

impl Effects<'_> {
    fn show(&mut self, at: Vec2, kind: EventKind) {
        let palette = *self.palette;
        match kind {
            EventKind::Feint {
                ship,
                heading,
                lateness,
                points,
            } => self.feint(at, ship.as_vec2(), heading as f32, lateness, points),
            EventKind::EnemyDestroyed {
                wreck,
                points,
                baited,
                boss,
            } => {
                let hull = Placement {
                    centre: at,
                    heading: wreck.heading as f32,
                    radius: wreck.radius as f32,
                };
                self.explode(
                    outlines::of(wreck.hull),
                    hull,
                    wreck.velocity.as_vec2(),
                    palette.enemy,
                );
                self.shake(if boss { 1.0 } else { 0.4 });
                match baited {
                    true => self
                        .particles
                        .say(format!("BAITED +{points}"), at, 20.0, GOLD),
                    false => self.particles.say(points.to_string(), at, 14.0, MUTED),
                }
            }
            EventKind::PlayerHit { heading, fatal } => {
                let hull = Placement {
                    centre: at,
                    heading: heading as f32,
                    radius: self.shown.hull_radius() * if fatal { 1.8 } else { 1.2 },
                };
                self.explode(&PLAYER, hull, Vec2::ZERO, palette.player);
                self.ripple(at, 220.0, 5.0, 0.7, palette.player);
                self.shake(0.9);
            }
            EventKind::ShieldBroke => {
                self.ripple(at, 120.0, 5.0, 0.5, GHOST);
                self.sparks(at, 24, 380.0, GHOST);
                self.shake(0.6);
            }
            EventKind::Bomb => {
                self.ripple(at, 1100.0, 9.0, 1.1, GHOST.faded(0.7));
                self.ripple(at, 600.0, 4.0, 1.1, WHITE.faded(0.4));
                self.shake(0.8);
            }
            EventKind::PhaseEnded { bonus } => {
                self.ripple(at, 700.0, 6.0, 1.0, palette.enemy.faded(0.6));
                self.sparks(at, 50, 620.0, palette.enemy);
                self.shake(0.7);
                if bonus > 0 {
                    self.particles.say(
                        format!("FLAWLESS +{bonus}"),
                        at - Vec2::Y * 90.0,
                        28.0,
                        GOLD,
                    );
                }
            }
            EventKind::MissileBurst => {
                self.flash(at, 50.0, FLAME);
                self.ripple(at, 24.0, 2.0, 0.3, WHITE.faded(0.5));
                self.sparks(at, 8, 190.0, FLAME);
            }
            EventKind::Locked => self.ripple(at, 30.0, 2.0, 0.22, WHITE.faded(0.45)),
            EventKind::EnemyFired(ShotKind::Predictive) => self.flash(at, 48.0, palette.predictive),
            EventKind::EnemyFired(ShotKind::Direct) => self.flash(at, 40.0, palette.direct),
            EventKind::MissileLaunched => self.sparks(at, 5, 130.0, WHITE.faded(0.6)),
            EventKind::EnemyHurt => self.sparks(at, 2, 200.0, FLAME.faded(0.7)),
            EventKind::Grazed => self.sparks(at, 2, 170.0, WHITE.faded(0.7)),
            EventKind::Swept => self.sparks(at, 1, 90.0, GOLD),
            EventKind::Dashed | EventKind::Salvo => {
                self.ripple(at, 60.0, 3.0, 0.35, GHOST.faded(0.7))
            }
            EventKind::Charged => {
                self.ripple(at, 80.0, 3.0, 0.6, GOLD);
                self.particles
                    .say("CHARGED".to_owned(), at - Vec2::Y * 44.0, 14.0, GOLD);
            }
            EventKind::ExtraLife => {
                self.particles
                    .say("EXTRA LIFE".to_owned(), at + Vec2::Y * 50.0, 20.0, TEXT)
            }
            EventKind::Arrived | EventKind::EnemyLeft => {
                self.ripple(at, 60.0, 2.5, 0.4, palette.enemy.faded(0.5))
            }
            EventKind::PlayerFired
            | EventKind::EnemyFired(ShotKind::Pattern)
            | EventKind::Announced
            | EventKind::Upgraded
            | EventKind::WaveBegan
            | EventKind::PhaseBegan
            | EventKind::LimitReached
            | EventKind::Won => {}
        }
    }

    /// The ghost shatters where the shot found it, and what is left streams home to the ship.
    fn feint(&mut self, ghost: Vec2, ship: Vec2, heading: f32, lateness: f64, points: u64) {
        let hull = Placement {
            centre: ghost,
            heading,
            radius: self.shown.hull_radius() * 1.2,
        };
        self.shatter(&PLAYER, hull, Vec2::ZERO, GHOST);
        self.flash(ghost, 95.0, GHOST);
        self.ripple(ghost, 55.0 + 45.0 * lateness as f32, 4.0, 0.55, GHOST);
        self.ripple(ship, 30.0, 2.0, 0.5, GHOST.faded(0.7));
        let home = wrap(ship - ghost);
        for mote in 1..=9 {
            let velocity = home * (0.9 + 0.22 * mote as f32) + self.scatter() * 22.0;
            self.particles.add(Particle {
                shape: Shape::Spark,
                place: ghost,
                velocity,
                ink: GHOST.hot(0.6),
                life: 0.75,
            });
        }
        let word = if lateness > LATE {
            "LATE FEINT"
        } else {
            "FEINT"
        };
        self.particles.say(
            format!("{word} +{points}"),
            ghost + Vec2::Y * 50.0,
            20.0,
            GHOST,
        );
        self.shake(0.25);
    }

    fn explode(&mut self, outline: &Outline, hull: Placement, velocity: Vec2, ink: Ink) {
        self.shatter(outline, hull, velocity, ink);
        self.flash(hull.centre, hull.radius * 7.0, ink.mix(WHITE, 0.5));
        self.flash(
            hull.centre,
            (hull.radius * 3.5).min(LARGE_FLASH - 1.0),
            WHITE,
        );
        self.ripple(hull.centre, hull.radius * 4.0, 3.5, 0.5, ink);
        self.sparks(
            hull.centre,
            hull.radius as u32,
            240.0 + hull.radius * 7.0,
            FLAME,
        );
    }

    /// Each edge of the outline flies off on its own.
    fn shatter(&mut self, outline: &Outline, hull: Placement, velocity: Vec2, ink: Ink) {
        let corners = outline.corners(hull);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (place, jitter) = (from.midpoint(to), self.scatter());
            self.particles.add(Particle {
                shape: Shape::Shard {
                    half: (to - from) / 2.0,
                    spin: jitter.x * 7.0,
                },
                place,
                velocity: velocity * 0.6 + (place - hull.centre) * 8.0 + jitter * 45.0,
                ink,
                life: 0.9 + hull.radius / 50.0 + jitter.y * 0.2,
            });
        }
    }

    fn sparks(&mut self, place: Vec2, count: u32, speed: f32, ink: Ink) {
        for _ in 0..count {
            let (velocity, life) = (
                self.scatter() * speed,
                self.stirring.rng.random_range(0.3..0.7),
            );
            self.particles.add(Particle {
                shape: Shape::Spark,
                place,
                velocity,
                ink,
                life,
            });
        }
    }

    fn ripple(&mut self, place: Vec2, radius: f32, width: f32, life: f32, ink: Ink) {
        self.particles.add(Particle {
            shape: Shape::Ripple { radius, width },
            place,
            velocity: Vec2::ZERO,
            ink,
            life,
        });
    }

    fn flash(&mut self, place: Vec2, radius: f32, ink: Ink) {
        if self.stirring.flashes.allows(
            radius,
            self.time.elapsed_secs_f64(),
            self.save.settings.reduced_flashing,
        ) {
            self.particles.add(Particle {
                shape: Shape::Flash { radius },
                place,
                velocity: Vec2::ZERO,
                ink,
                life: 0.35,
            });
        }
    }

    fn shake(&mut self, strength: f32) {
        self.stirring.shake = self.stirring.shake.max(strength);
    }

    /// Any direction, with a length from 0.3 to 1.
    fn scatter(&mut self) -> Vec2 {
        let rng = &mut self.stirring.rng;
        Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random_range(0.3..1.0)
    }
}

fn shake_arena(
    time: Res<Time>,
    save: Res<Save>,
    shown: Res<Shown>,
    mut stirring: ResMut<Stirring>,
    mut canvas: ResMut<Canvas>,
) {
    stirring.shake = (stirring.shake - time.delta_secs() / SHAKE_SECONDS).max(0.0);
    // Bullet Hell is played to the pixel.
    let gentleness = if shown.snapshot.mode.is_newtonian() {
        1.0
    } else {
        0.6
    };
    let width =
        MAX_SHAKE * stirring.shake.powi(2) * gentleness * f32::from(save.settings.shake) / 100.0;
    let phase = time.elapsed_secs_wrapped();
    canvas.shake = Vec2::new(ops::sin(phase * 71.0), ops::sin(phase * 89.0 + 1.0)) * width;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flashes_in_a_second(reduced_flashing: bool) -> usize {
        let mut guard = FlashGuard::default();
        (0..60)
            .filter(|&frame| guard.allows(300.0, f64::from(frame) / 60.0, reduced_flashing))
            .count()
    }

    #[test]
    fn an_explosion_every_frame_flashes_three_times_a_second() {
        assert_eq!(flashes_in_a_second(false), 3);
    }

    #[test]
    fn reduced_flashing_has_none() {
        assert_eq!(flashes_in_a_second(true), 0);
    }
}
