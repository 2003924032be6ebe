//! How a ship answers its controls. The player, enemies, ghosts and pilots all fly by this.

use bevy::{math::DVec2, prelude::*};

use super::{Intent, Mode, Upgrade, angle, arena, motion};
use crate::config::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: DVec2,
    pub velocity: DVec2,
    pub heading: f64,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    /// Turns, and thrusts along its nose.
    Newtonian {
        thrust: f64,
        /// Radians a second.
        turn_rate: f64,
        /// The share of that rate that is left with focus held, for fine aim.
        focus_turn: f64,
        max_speed: f64,
        /// The deceleration that focus gives.
        brake: f64,
    },
    /// Moves in eight directions, with no inertia.
    Direct { speed: f64, focus_speed: f64 },
}

impl Handling {
    pub fn of_player(rules: &Rules, mode: Mode, upgrades: &[Upgrade]) -> Self {
        if !mode.is_newtonian() {
            return Self::Direct {
                speed: rules.bullet_hell.speed,
                focus_speed: rules.bullet_hell.focus_speed,
            };
        }
        let fitted = |upgrade, scale| upgrades.contains(&upgrade).then_some(scale);
        let boost = fitted(Upgrade::Afterburner, rules.upgrades.afterburner).unwrap_or(1.0);
        let brake = fitted(Upgrade::Anchor, rules.upgrades.anchor).unwrap_or(0.0);
        Self::Newtonian {
            thrust: rules.player.thrust * boost,
            turn_rate: rules.player.turn_rate.to_radians(),
            focus_turn: rules.player.focus_turn,
            max_speed: rules.player.max_speed * boost,
            brake: rules.player.thrust * brake,
        }
    }

    pub fn max_speed(self) -> f64 {
        match self {
            Self::Newtonian { max_speed, .. } => max_speed,
            Self::Direct { speed, focus_speed } => speed.max(focus_speed),
        }
    }

    pub fn max_acceleration(self) -> f64 {
        match self {
            Self::Newtonian { thrust, brake, .. } => thrust.max(brake),
            Self::Direct { .. } => 0.0,
        }
    }

    /// Turns the ship or sets its velocity, and returns the acceleration that it asks for.
    pub fn respond(self, pose: &mut Pose, intent: Intent, dt: f64) -> DVec2 {
        match self {
            Self::Newtonian {
                thrust,
                turn_rate,
                focus_turn,
                brake,
                ..
            } => {
                let turn_rate = if intent.focus {
                    turn_rate * focus_turn
                } else {
                    turn_rate
                };
                pose.heading -= f64::from(intent.x) * turn_rate * dt;
                match intent.y {
                    0 if intent.focus => (-pose.velocity / dt).clamp_length_max(brake),
                    0 => DVec2::ZERO,
                    y => angle::direction(pose.heading) * thrust * f64::from(y),
                }
            }
            Self::Direct { speed, focus_speed } => {
                pose.velocity = intent.direction() * if intent.focus { focus_speed } else { speed };
                DVec2::ZERO
            }
        }
    }

    /// One whole step outside the ECS, for looking ahead.
    pub fn fly(self, mut pose: Pose, intent: Intent, dt: f64) -> Pose {
        let wanted = self.respond(&mut pose, intent, dt);
        let acceleration =
            motion::trim(pose.velocity, wanted, self.max_speed(), dt).unwrap_or(wanted);
        let (position, velocity) = motion::advance(pose.position, pose.velocity, acceleration, dt);
        Pose {
            position: arena::wrap(position),
            velocity,
            heading: pose.heading,
        }
    }

    /// The part of an intent that decides where the ship goes: turning while adrift does not.
    pub fn course(self, intent: Intent) -> Intent {
        let (x, focus) = match self {
            Self::Newtonian { brake, .. } if intent.y == 0 => (0, intent.focus && brake > 0.0),
            Self::Newtonian { .. } => (intent.x, intent.focus && intent.x != 0),
            Self::Direct { .. } => (intent.x, intent.focus && (intent.x, intent.y) != (0, 0)),
        };
        Intent {
            focus,
            ..Intent::steering(x, intent.y)
        }
    }

    /// The key that turns a ship from `heading` toward `goal`, or none if it is within `slack`.
    pub fn turn_toward(heading: f64, goal: f64, slack: f64) -> i8 {
        let turn = angle::between(heading, goal);
        i8::from(turn < -slack) - i8::from(turn > slack)
    }
}
