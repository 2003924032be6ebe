//! The rows of the panel, and what each one does to the scenario.

use bevy::prelude::*;

use super::{Lab, axis::brief, presets};
use crate::rules::{content::reader::named_enum, sim::arena};

/// Wrapping needs a horizon; this one is set if there is none.
const WRAP_HORIZON: f64 = 6.0;
/// A slider has this many steps.
const STEPS: f64 = 100.0;
/// The cap that is offered when it is switched on, unless the target is already faster.
const USUAL_CAP: f64 = 150.0;

named_enum! {
    pub enum Row {
        Preset = "Preset",
        Time = "Time",
        Frame = "Frame",
        Offset = "Offset",
        Speed = "Muzzle speed",
        Thrust = "Thrust",
        Burn = "Burn",
        Tolerance = "Tolerance",
        Wrap = "Wrap",
        Cap = "Speed cap",
        Save = "Save as JSON",
        Share = "Share as a URL",
        Back = "Back",
    }
}

impl Row {
    /// For a row that is a number: the number, and its slider's top. More can be typed.
    fn number(self, scenario: &mut crate::guidance::Scenario<2>) -> Option<(&mut f64, f64)> {
        match self {
            Self::Offset => Some((&mut scenario.projectile.offset, 250.0)),
            Self::Speed => Some((&mut scenario.projectile.speed, 500.0)),
            Self::Thrust => Some((&mut scenario.projectile.acceleration, 500.0)),
            Self::Burn => Some((&mut scenario.projectile.burn, 10.0)),
            Self::Tolerance => Some((&mut scenario.tolerance, 100.0)),
            Self::Cap if scenario.target.max_speed.is_finite() => {
                Some((&mut scenario.target.max_speed, 500.0))
            }
            _ => None,
        }
    }

    /// How far along its slider is, if it has one.
    pub fn slider(self, lab: &Lab) -> Option<f32> {
        match self {
            Self::Time => Some(lab.playhead),
            _ => self
                .number(&mut { lab.scenario })
                .map(|(value, top)| (*value / top).min(1.0) as f32),
        }
    }

    pub fn value(self, lab: &Lab) -> String {
        match (self, self.number(&mut { lab.scenario })) {
            _ if lab.selected == self && !lab.typed.is_empty() => format!("{}_", lab.typed),
            (_, Some((value, _))) if value.is_infinite() => "no end".to_owned(),
            (_, Some((value, _))) => brief(*value),
            (Self::Preset, _) => format!(
                "<   {}   >",
                lab.preset
                    .map_or("Your own", |index| presets::ALL[index].name)
            ),
            (Self::Time, _) => format!("{:.2}", lab.time()),
            (Self::Frame, _) => if lab.in_shooters_frame {
                "The shooter's"
            } else {
                "The world's"
            }
            .to_owned(),
            (Self::Wrap, _) => lab
                .scenario
                .arena
                .map_or("Off".to_owned(), |[width, height]| {
                    format!("{} × {}", brief(width), brief(height))
                }),
            (Self::Cap, _) => "Off".to_owned(),
            _ => String::new(),
        }
    }

    pub fn slide(self, lab: &mut Lab, share: f32) {
        let share = share.clamp(0.0, 1.0);
        if self == Self::Time {
            (lab.playhead, lab.playing) = (share, false);
        } else if let Some((value, top)) = self.number(&mut lab.scenario) {
            *value = (f64::from(share) * STEPS).round() * top / STEPS;
        }
    }

    pub fn set(self, lab: &mut Lab, typed: f64) {
        if self == Self::Time {
            self.slide(lab, lab.answers.time_axis.share(typed));
        } else if let Some((value, _)) = self.number(&mut lab.scenario) {
            *value = typed;
        }
    }

    /// Left is -1 and right is 1.
    pub fn step(self, lab: &mut Lab, step: i32) {
        match (self, self.slider(lab)) {
            (_, Some(share)) => self.slide(lab, share + step as f32 / STEPS as f32),
            (Self::Preset, _) => {
                let index = lab.preset.map_or(0, |index| {
                    (index as i32 + step).rem_euclid(presets::ALL.len() as i32) as usize
                });
                *lab = Lab {
                    preset: Some(index),
                    ..Lab::showing((presets::ALL[index].scenario)())
                };
            }
            _ => self.toggle(lab),
        }
    }

    pub fn toggle(self, lab: &mut Lab) {
        let scenario = &mut lab.scenario;
        match self {
            Self::Preset => self.step(lab, 1),
            Self::Frame => lab.in_shooters_frame ^= true,
            Self::Wrap if scenario.arena.is_some() => scenario.arena = None,
            Self::Wrap => {
                scenario.arena = Some(arena::SIZE.into());
                scenario.horizon = scenario.horizon.min(
                    WRAP_HORIZON
                        .max(lab.answers.time_axis.high.ceil())
                        .min(60.0),
                );
            }
            Self::Cap if scenario.target.max_speed.is_finite() => {
                scenario.target.max_speed = f64::INFINITY
            }
            Self::Cap => {
                scenario.target.max_speed = USUAL_CAP.max(
                    bevy::math::DVec2::from(scenario.target.velocity)
                        .length()
                        .ceil(),
                )
            }
            Self::Save | Self::Share | Self::Back => {}
            _ => lab.playing ^= true,
        }
    }
}
