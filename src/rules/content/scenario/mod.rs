//! Scenarios as JSON, for `feint solve`, the simulator and the lab.

mod shape;
mod stream;

use std::array::from_fn;

use serde::{Deserialize, Deserializer, Serialize};

use crate::guidance::{self, Projectile, Scenario, Shooter, Target};

pub(crate) use stream::read_all;

pub(crate) const MAX_DIMENSIONS: usize = 32;
/// The most that the images in reach times the dimensions may be, since both work and output grow so.
const MAX_WORK: usize = 400_000;

/// Why one scenario was refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Json(String),
    #[error("target.position has {0} numbers, but must have from 1 to {MAX_DIMENSIONS}")]
    Dimensions(usize),
    #[error("mixed lengths: {field} has {found} numbers, but target.position has {expected}")]
    MixedLengths {
        field: &'static str,
        found: usize,
        expected: usize,
    },
    #[error("the scenario has {found} dimensions, but at most {most} can be used here")]
    DoesNotFit { found: usize, most: usize },
    #[error(
        "more than {0} arena images are in reach, which is the limit in this many dimensions: shorten the horizon or enlarge the arena"
    )]
    TooMuchWork(usize),
    #[error(transparent)]
    Invalid(#[from] guidance::Error),
}

/// A scenario as it is written: of any dimension, and with parts left out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a scenario object")]
pub(crate) struct Description {
    #[serde(default)]
    pub shooter: ShooterDescription,
    pub target: TargetDescription,
    #[serde(default)]
    pub projectile: ProjectileDescription,
    #[serde(default)]
    pub tolerance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<f64>,
    #[serde(
        default,
        deserialize_with = "sides",
        skip_serializing_if = "Option::is_none"
    )]
    pub arena: Option<Vec<f64>>,
}

/// An axis that does not wrap is infinite, which JSON writes as `null`.
fn sides<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Vec<f64>>, D::Error> {
    let sides = Option::<Vec<Option<f64>>>::deserialize(json)?;
    let length = |side: Option<f64>| side.unwrap_or(f64::INFINITY);
    Ok(sides.map(|sides| sides.into_iter().map(length).collect()))
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a shooter object")]
pub(crate) struct ShooterDescription {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub velocity: Option<Vec<f64>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a target object")]
pub(crate) struct TargetDescription {
    pub position: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub velocity: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub acceleration: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_speed: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a projectile object")]
pub(crate) struct ProjectileDescription {
    pub offset: f64,
    pub speed: f64,
    pub acceleration: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub burn: Option<f64>,
}

impl Description {
    pub(crate) fn dimensions(&self) -> usize {
        self.target.position.len()
    }

    /// The valid scenario that this describes. Spare dimensions are zero and do not wrap, which
    /// changes no answer.
    pub(crate) fn to_scenario<const N: usize>(&self) -> Result<Scenario<N>, Error> {
        let expected = self.dimensions();
        if !(1..=MAX_DIMENSIONS).contains(&expected) {
            return Err(Error::Dimensions(expected));
        } else if expected > N {
            return Err(Error::DoesNotFit {
                found: expected,
                most: N,
            });
        }
        let vector = |field, parts: &Option<Vec<f64>>, spare| match parts {
            Some(parts) if parts.len() != expected => Err(Error::MixedLengths {
                field,
                found: parts.len(),
                expected,
            }),
            _ => Ok(padded(parts.as_deref().unwrap_or_default(), spare)),
        };
        let Self {
            shooter,
            target,
            projectile,
            ..
        } = self;
        let arena = vector("arena", &self.arena, f64::INFINITY)?;
        let scenario = Scenario {
            shooter: Shooter {
                position: vector("shooter.position", &shooter.position, 0.0)?,
                velocity: vector("shooter.velocity", &shooter.velocity, 0.0)?,
            },
            target: Target {
                position: padded(&target.position, 0.0),
                velocity: vector("target.velocity", &target.velocity, 0.0)?,
                acceleration: vector("target.acceleration", &target.acceleration, 0.0)?,
                max_speed: target.max_speed.unwrap_or(f64::INFINITY),
            },
            projectile: Projectile {
                offset: projectile.offset,
                speed: projectile.speed,
                acceleration: projectile.acceleration,
                burn: projectile.burn.unwrap_or(f64::INFINITY),
            },
            tolerance: self.tolerance,
            horizon: self.horizon.unwrap_or(f64::INFINITY),
            arena: self.arena.is_some().then_some(arena),
        };
        scenario.validate()?;
        if scenario.images_in_reach() > (MAX_WORK / expected) as f64 {
            return Err(Error::TooMuchWork(MAX_WORK / expected));
        }
        Ok(scenario)
    }
}

impl<const N: usize> From<&Scenario<N>> for Description {
    fn from(scenario: &Scenario<N>) -> Self {
        let Scenario {
            shooter,
            target,
            projectile,
            ..
        } = scenario;
        let limit = |value: f64| value.is_finite().then_some(value);
        Self {
            shooter: ShooterDescription {
                position: Some(shooter.position.into()),
                velocity: Some(shooter.velocity.into()),
            },
            target: TargetDescription {
                position: target.position.into(),
                velocity: Some(target.velocity.into()),
                acceleration: Some(target.acceleration.into()),
                max_speed: limit(target.max_speed),
            },
            projectile: ProjectileDescription {
                offset: projectile.offset,
                speed: projectile.speed,
                acceleration: projectile.acceleration,
                burn: limit(projectile.burn),
            },
            tolerance: scenario.tolerance,
            horizon: limit(scenario.horizon),
            arena: scenario.arena.map(Vec::from),
        }
    }
}

/// `parts`, filled out to `N` with `spare`.
pub(crate) fn padded<const N: usize>(parts: &[f64], spare: f64) -> [f64; N] {
    from_fn(|i| parts.get(i).copied().unwrap_or(spare))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_names_its_key_and_its_cause() {
        let crowded = r#"{"target":{"position":[1,0,0,0,0,0,0,0]},"projectile":{"speed":50},"horizon":600,"arena":[1,null,null,null,null,null,null,null]}"#;
        for (json, line, expected) in [
            (
                r#"{"target":{"position":[400,0]},"projectile":[20,50]}"#,
                1,
                "projectile must be an object",
            ),
            (
                "{\"target\":\n {\"position\":{\"x\":4,\"y\":0}}}",
                2,
                "target.position must be a list of numbers",
            ),
            (
                r#"{"target":{"position":[4]},"horizon":"3"}"#,
                1,
                "horizon must be one number",
            ),
            (
                r#"{"target":{"position":[4]},"projectile":{"burn":1,2}}"#,
                1,
                "`burn` has a comma: write 1.2 for a decimal",
            ),
            ("{“target”:{}}", 1, "curly quotes"),
            ("[\n  {\"target\":{\"position\":[4]}}\n]", 1, "not a list"),
            (crowded, 1, "more than 50000 arena images"),
        ] {
            let entry = read_all(json.as_bytes()).next().unwrap().unwrap();
            let error = entry
                .description
                .and_then(|it| it.to_scenario::<8>())
                .unwrap_err()
                .to_string();
            assert!(
                entry.line == line && error.contains(expected),
                "line {}: {error}",
                entry.line
            );
        }
    }

    #[test]
    fn a_saved_scenario_reads_back_bit_for_bit() {
        let mut scenario = Scenario::<2> {
            horizon: 3.0,
            ..Scenario::default()
        };
        scenario.target.position = [0.1 + 0.2, -1e-7];
        scenario.projectile.burn = 1.8;
        scenario.arena = Some([1280.0, f64::INFINITY]);
        let json = serde_json::to_string_pretty(&Description::from(&scenario)).unwrap();
        let entry = read_all(json.as_bytes()).next().unwrap().unwrap();
        assert_eq!(
            entry.description.unwrap().to_scenario().ok(),
            Some(scenario)
        );
    }
}
