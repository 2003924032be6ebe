//! What each event looks like. Nothing ever flashes the whole screen.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::ops, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

use super::{
    Paint,
    batch::Ink,
    canvas::Canvas,
    effect_sizes::{Ripple, Sparks},
    flash_guard::{FlashGuard, LARGE_FLASH},
    outlines::{self, Outline, PLAYER, Placement},
    palette::{FLAME, GHOST, GOLD, MUTED, Palette, TEXT, WHITE},
    particles::{Particle, Particles, Shape},
    ships::player_radius,
    wrapping::wrap,
};
use crate::{
    app::core::{SceneCut, Settings, Shown},
    rules::sim::{EventKind, ShotKind, SimEvent, Wreck},
};

/// The widest shake, in arena units, and the seconds that it takes to die away.
const MAX_SHAKE: f32 = 11.0;
const SHAKE_SECONDS: f32 = 0.55;
/// Leaving the course later than this is worth saying so.
const LATE: f64 = 0.62;

pub fn plugin(app: &mut App) {
    app.insert_resource(EffectsState {
        rng: Xoshiro128PlusPlus::seed_from_u64(0),
        shake: 0.0,
        flashes: default(),
    })
    .add_systems(Update, (react, shake_arena).chain().in_set(Paint::Effects));
}

#[derive(Resource)]
struct EffectsState {
    /// Apart from the rules' generator, so that effects cannot change a run.
    rng: Xoshiro128PlusPlus,
    /// From 0 to 1.
    shake: f32,
    flashes: FlashGuard,
}

#[derive(SystemParam)]
pub struct Effects<'w> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    shown: Res<'w, Shown>,
    palette: Res<'w, Palette>,
    particles: ResMut<'w, Particles>,
    state: ResMut<'w, EffectsState>,
}

pub fn react(
    mut effects: Effects,
    mut events: MessageReader<SimEvent>,
    mut cuts: MessageReader<SceneCut>,
) {
    if cuts.read().count() > 0 {
        effects.particles.clear();
        effects.state.shake = 0.0;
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
            } => self.enemy_destroyed(at, wreck, points, baited, boss),
            EventKind::PlayerHit { heading, fatal } => self.player_hit(at, heading as f32, fatal),
            EventKind::PhaseEnded { bonus } => self.phase_ended(at, bonus),
            EventKind::ShieldBroke => {
                self.ripple(at, Ripple::SHIELD, GHOST);
                self.sparks(at, Sparks::SHIELD, GHOST);
                self.shake(0.6);
            }
            EventKind::Bomb => {
                self.ripple(at, Ripple::BOMB, GHOST.faded(0.7));
                self.ripple(at, Ripple::BOMB_INNER, WHITE.faded(0.4));
                self.shake(0.8);
            }
            EventKind::MissileBurst => {
                self.flash(at, 50.0, FLAME);
                self.ripple(at, Ripple::MISSILE, WHITE.faded(0.5));
                self.sparks(at, Sparks::MISSILE, FLAME);
            }
            EventKind::Locked => self.ripple(at, Ripple::LOCK, WHITE.faded(0.45)),
            EventKind::EnemyFired(ShotKind::Predictive) => self.flash(at, 48.0, palette.predictive),
            EventKind::EnemyFired(ShotKind::Direct) => self.flash(at, 40.0, palette.direct),
            EventKind::MissileLaunched => self.sparks(at, Sparks::LAUNCH, WHITE.faded(0.6)),
            EventKind::EnemyHurt => self.sparks(at, Sparks::HURT, FLAME.faded(0.7)),
            EventKind::Grazed => self.sparks(at, Sparks::GRAZE, WHITE.faded(0.7)),
            EventKind::Swept => self.sparks(at, Sparks::SWEPT, GOLD),
            EventKind::Dashed | EventKind::Salvo => self.ripple(at, Ripple::DASH, GHOST.faded(0.7)),
            EventKind::Charged => {
                self.ripple(at, Ripple::CHARGED, GOLD);
                self.particles
                    .say("CHARGED".to_owned(), at - Vec2::Y * 44.0, 14.0, GOLD);
            }
            EventKind::ExtraLife => {
                self.particles
                    .say("EXTRA LIFE".to_owned(), at + Vec2::Y * 50.0, 20.0, TEXT)
            }
            EventKind::Arrived | EventKind::EnemyLeft => {
                self.ripple(at, Ripple::WARP, palette.enemy.faded(0.5))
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

    fn enemy_destroyed(&mut self, at: Vec2, wreck: Wreck, points: u64, baited: bool, boss: bool) {
        let hull = Placement {
            centre: at,
            heading: wreck.heading as f32,
            radius: wreck.radius as f32,
        };
        self.explode(
            outlines::of(wreck.hull),
            hull,
            wreck.velocity.as_vec2(),
            self.palette.enemy,
        );
        self.shake(if boss { 1.0 } else { 0.4 });
        match baited {
            true => self
                .particles
                .say(format!("BAITED +{points}"), at, 20.0, GOLD),
            false => self.particles.say(points.to_string(), at, 14.0, MUTED),
        }
    }

    fn player_hit(&mut self, at: Vec2, heading: f32, fatal: bool) {
        let radius = player_radius(&self.shown.snapshot) * if fatal { 1.8 } else { 1.2 };
        self.explode(
            &PLAYER,
            Placement {
                centre: at,
                heading,
                radius,
            },
            Vec2::ZERO,
            self.palette.player,
        );
        self.ripple(at, Ripple::PLAYER_HIT, self.palette.player);
        self.shake(0.9);
    }

    fn phase_ended(&mut self, at: Vec2, bonus: u64) {
        self.ripple(at, Ripple::PHASE, self.palette.enemy.faded(0.6));
        self.sparks(at, Sparks::PHASE, self.palette.enemy);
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

    /// The ghost shatters where the shot found it, and sparks stream from there to the ship.
    fn feint(&mut self, ghost: Vec2, ship: Vec2, heading: f32, lateness: f64, points: u64) {
        let hull = Placement {
            centre: ghost,
            heading,
            radius: player_radius(&self.shown.snapshot) * 1.2,
        };
        self.shatter(&PLAYER, hull, Vec2::ZERO, GHOST);
        self.flash(ghost, 95.0, GHOST);
        let ripple = Ripple {
            radius: 55.0 + 45.0 * lateness as f32,
            width: 4.0,
            seconds: 0.55,
        };
        self.ripple(ghost, ripple, GHOST);
        self.ripple(ship, Ripple::FEINT_AT_SHIP, GHOST.faded(0.7));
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
        let ripple = Ripple {
            radius: hull.radius * 4.0,
            width: 3.5,
            seconds: 0.5,
        };
        self.ripple(hull.centre, ripple, ink);
        let sparks = Sparks {
            count: hull.radius as u32,
            speed: 240.0 + hull.radius * 7.0,
        };
        self.sparks(hull.centre, sparks, FLAME);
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

    fn sparks(&mut self, place: Vec2, Sparks { count, speed }: Sparks, ink: Ink) {
        for _ in 0..count {
            let (velocity, life) = (
                self.scatter() * speed,
                self.state.rng.random_range(0.3..0.7),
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

    fn ripple(&mut self, place: Vec2, ripple: Ripple, ink: Ink) {
        let Ripple {
            radius,
            width,
            seconds,
        } = ripple;
        self.particles.add(Particle {
            shape: Shape::Ripple { radius, width },
            place,
            velocity: Vec2::ZERO,
            ink,
            life: seconds,
        });
    }

    fn flash(&mut self, place: Vec2, radius: f32, ink: Ink) {
        if self.state.flashes.allows(
            radius,
            self.time.elapsed_secs_f64(),
            self.settings.reduced_flashing,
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
        self.state.shake = self.state.shake.max(strength);
    }

    /// Any direction, with a length from 0.3 to 1.
    fn scatter(&mut self) -> Vec2 {
        let rng = &mut self.state.rng;
        Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random_range(0.3..1.0)
    }
}

fn shake_arena(
    time: Res<Time>,
    settings: Res<Settings>,
    shown: Res<Shown>,
    mut state: ResMut<EffectsState>,
    mut canvas: ResMut<Canvas>,
) {
    state.shake = (state.shake - time.delta_secs() / SHAKE_SECONDS).max(0.0);

    let width =
        MAX_SHAKE * state.shake.powi(2) * shown.style().shake * f32::from(settings.shake) / 100.0;
    let phase = time.elapsed_secs_wrapped();
    canvas.shake = Vec2::new(ops::sin(phase * 71.0), ops::sin(phase * 89.0 + 1.0)) * width;
}
