//! The rows of the panel, and what each one does to the scenario.

use bevy::math::DVec2;

use super::{Lab, axis::brief, handles::Handle, presets};
use crate::{
    guidance::Scenario,
    rules::{
        content::reader::{Named, named_enum},
        sim::arena,
    },
};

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
        Horizon = "Horizon",
        Cap = "Speed cap",
        Shooter = "Shooter at",
        ShooterVelocity = "Shooter's velocity",
        Target = "Target at",
        TargetVelocity = "Target's velocity",
        TargetAcceleration = "Target's acceleration",
        Wrap = "Wrap",
        Arena = "Arena",
        Save = "Save as JSON",
        Share = "Share as a URL",
        Back = "Back",
    }
}

impl Row {
    /// For a row that is a number: the number, and its slider's top. More can be typed.
    fn number(self, scenario: &mut Scenario<2>) -> Option<(&mut f64, f64)> {
        match self {
            Self::Offset => Some((&mut scenario.projectile.offset, 250.0)),
            Self::Speed => Some((&mut scenario.projectile.speed, 500.0)),
            Self::Thrust => Some((&mut scenario.projectile.acceleration, 500.0)),
            Self::Burn => Some((&mut scenario.projectile.burn, 10.0)),
            Self::Tolerance => Some((&mut scenario.tolerance, 100.0)),
            Self::Horizon => Some((&mut scenario.horizon, 50.0)),
            Self::Cap => Some((&mut scenario.target.max_speed, 500.0)),
            _ => None,
        }
    }

    /// Whether the far end of its slider means no limit.
    fn may_be_unlimited(self) -> bool {
        matches!(self, Self::Burn | Self::Horizon | Self::Cap)
    }

    fn handle(self) -> Option<Handle> {
        match self {
            Self::Shooter => Some(Handle::Shooter),
            Self::ShooterVelocity => Some(Handle::ShooterVelocity),
            Self::Target => Some(Handle::Target),
            Self::TargetVelocity => Some(Handle::TargetVelocity),
            Self::TargetAcceleration => Some(Handle::TargetAcceleration),
            _ => None,
        }
    }

    pub fn has_slider(self) -> bool {
        self == Self::Time || self.number(&mut Scenario::default()).is_some()
    }

    /// How many numbers can be typed into it.
    pub fn numbers(self) -> usize {
        match self {
            _ if self == Self::Arena || self.handle().is_some() => 2,
            _ => self.has_slider().into(),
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
        let mut scenario = lab.scenario;
        let pair = |[x, y]: [f64; 2]| format!("{}, {}", in_full(x), in_full(y));
        match (self, self.handle()) {
            (_, Some(handle)) => pair(*handle.vector(&mut scenario)),
            (Self::Preset, _) => lab
                .preset()
                .map_or("Your own", |preset| preset.name)
                .to_owned(),
            (Self::Time, _) => format!("{:.2}", lab.time()),
            (Self::Frame, _) if lab.in_shooters_frame => "The shooter's".to_owned(),
            (Self::Frame, _) => "The world's".to_owned(),
            (Self::Wrap, _) => scenario.arena.map_or("Off", |_| "On").to_owned(),
            (Self::Arena, _) => scenario.arena.map_or("no edges".to_owned(), pair),
            _ => self
                .number(&mut scenario)
                .map_or_else(String::new, |(value, _)| in_full(*value)),
        }
    }

    pub fn slide(self, lab: &mut Lab, share: f32) {
        let steps = (f64::from(share.clamp(0.0, 1.0)) * STEPS).round();
        if self == Self::Time {
            (lab.playhead, lab.playing) = (share.clamp(0.0, 1.0), false);
        } else if let Some((value, top)) = self.number(&mut lab.scenario) {
            let is_unlimited = self.may_be_unlimited() && steps == STEPS;
            *value = if is_unlimited {
                f64::INFINITY
            } else {
                steps * top / STEPS
            };
        }
    }

    /// `typed` is as long as [`Self::numbers`] says.
    pub fn set(self, lab: &mut Lab, typed: &[f64]) -> Result<(), String> {
        match (typed, self.handle()) {
            (&[x, y], Some(handle)) => *handle.vector(&mut lab.scenario) = [x, y],
            _ if typed.iter().any(|&number| number < 0.0) => {
                return Err(format!("{} cannot be negative.", self.name()));
            }
            (&[width, height], _) => wrap(lab, [width, height]),
            (&[time], _) if self == Self::Time => {
                self.slide(lab, lab.answers.time_axis.share(time))
            }
            _ => {
                if let Some(((value, _), &typed)) =
                    self.number(&mut lab.scenario).zip(typed.first())
                {
                    *value = typed;
                }
            }
        }
        Ok(())
    }

    /// Left is -1 and right is 1.
    pub fn step(self, lab: &mut Lab, step: i32) {
        match (self.slider(lab), self.number(&mut lab.scenario)) {
            // A number that was typed past the slider's end steps on from where it is.
            (_, Some((value, top))) if value.is_finite() && *value >= top => {
                *value += f64::from(step) * top / STEPS
            }
            (Some(share), _) => self.slide(lab, share + step as f32 / STEPS as f32),
            _ if self == Self::Preset => {
                let count = presets::ALL.len() as i32;
                let index = lab
                    .preset
                    .map_or(0, |index| (index as i32 + step).rem_euclid(count) as usize);
                *lab = Lab {
                    preset: Some(index),
                    areas: lab.areas,
                    ..Lab::showing((presets::ALL[index].scenario)())
                };
            }
            _ if matches!(self, Self::Frame | Self::Wrap) => self.toggle(lab),
            _ => {}
        }
    }

    pub fn toggle(self, lab: &mut Lab) {
        let scenario = &mut lab.scenario;
        match self {
            Self::Frame => lab.in_shooters_frame ^= true,
            Self::Wrap if scenario.arena.is_some() => {
                scenario.arena = None;
                scenario.horizon = lab.unwrapped_horizon.take().unwrap_or(scenario.horizon);
            }
            Self::Wrap => wrap(lab, arena::SIZE.into()),
            Self::Cap if scenario.target.max_speed.is_finite() => {
                scenario.target.max_speed = f64::INFINITY
            }
            Self::Cap => {
                scenario.target.max_speed =
                    USUAL_CAP.max(DVec2::from(scenario.target.velocity).length().ceil())
            }
            Self::Save | Self::Share | Self::Back => {}
            _ => lab.playing ^= true,
        }
    }
}

fn wrap(lab: &mut Lab, arena: [f64; 2]) {
    if lab.scenario.arena.replace(arena).is_none() {
        let enough = lab.answers.time_axis.high.ceil().clamp(WRAP_HORIZON, 60.0);
        lab.unwrapped_horizon = Some(lab.scenario.horizon).filter(|&horizon| horizon > enough);
        lab.scenario.horizon = lab.scenario.horizon.min(enough);
    }
}

/// A number as it was typed, unless that is too long for its row.
fn in_full(number: f64) -> String {
    match number.to_string() {
        _ if number.is_infinite() => "no limit".to_owned(),
        text if text.len() <= 9 => text,
        _ => brief(number),
    }
}
