//! The `weapon` tables: an aim, a rhythm, a pattern and a trajectory, which combine freely.

use std::f64::consts::TAU;

use bevy_math::DVec2;
use serde::Serialize;

use super::{enemy::read_offset, warnings};
use crate::rules::content::reader::{DataError, Fields, Named, named_enum};

/// The most bullets that one volley may ask for.
const MAX_VOLLEY: u32 = 2000;

named_enum! {
    /// What a shooter assumes about how the player will move.
    pub enum Belief {
        Still = "direct",
        Velocity = "predictive",
        Acceleration = "accelerating",
        Turning = "turning",
        Average = "average",
        Bracket = "bracket",
        Habit = "oracle",
    }
}

impl Belief {
    /// Completes "It believed that ...".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Still => "you would stay where you were",
            Self::Velocity => "you would hold your velocity",
            Self::Acceleration => "you would hold your course and thrust",
            Self::Turning => "you would keep turning as you were",
            Self::Average => "you would hold your average velocity",
            Self::Bracket => "you would break left or right",
            Self::Habit => "you would dodge as you had before",
        }
    }
}

named_enum! {
    /// Pattern bullets keep to cool colours, which leaves the warm ones to aimed fire.
    pub enum Colour {
        Blue = "blue",
        Cyan = "cyan",
        Violet = "violet",
        Mint = "mint",
        Ice = "ice",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Ignores the player.
    Fixed,
    /// Predictive or direct, in the config's proportion.
    Mixed,
    Believing(Belief),
    /// Launches guided missiles.
    Missile,
}

#[derive(Debug)]
pub struct Weapon {
    pub aim: Aim,
    /// Seconds from the end of one burst to the start of the next.
    pub every: f64,
    /// Extra seconds before the first.
    pub delay: f64,
    /// Volleys in a burst, and the seconds between them.
    pub burst: u32,
    pub burst_gap: f64,
    /// Whether each volley of a burst takes a fresh look at the player.
    pub follow: bool,
    /// It holds fire unless the player is between these two distances.
    pub range: DVec2,
    /// The muzzle, measured from the ship.
    pub from: DVec2,
    /// Whether it has a twin, reflected left to right.
    pub mirror: bool,
    /// A fixed flight time for aimed shots, in place of a fixed speed.
    pub arrive: Option<f64>,
    /// Whether it shoots out of one edge and in by the opposite one, when it can.
    pub seam: bool,
    /// Whether, under gravity, it fires the high arc at its mark as well as the low.
    pub arcs: bool,
    pub pattern: Pattern,
    pub trajectory: Trajectory,
}

/// How one volley's bullets are laid out around the aim. Angles are in radians.
#[derive(Debug)]
pub struct Pattern {
    pub count: u32,
    /// A fan's whole angle; a full turn makes a ring.
    pub spread: f64,
    /// A wall's length.
    pub width: f64,
    /// The length of a door in the wall, and how far it wanders from the middle.
    pub door: f64,
    pub door_sway: f64,
    pub angle: f64,
    /// Added to the angle with every volley.
    pub spin: f64,
    pub sway: f64,
    /// Volleys in one full swing of either sway.
    pub period: f64,
    /// Copies of the pattern, each `layer_step` of the speed slower than the last.
    pub layers: u32,
    pub layer_step: f64,
    /// Bulges in the pattern's front, and the share of the speed that they span.
    pub petals: u32,
    pub petal_depth: f64,
}

/// What a bullet is, and does once it has left.
#[derive(Debug)]
pub struct Trajectory {
    pub speed: f64,
    /// The speed that it has eased to after `ease` seconds.
    pub end_speed: f64,
    /// Radians a second that it turns during those seconds.
    pub curve: f64,
    pub ease: f64,
    pub wraps: bool,
    pub lifetime: f64,
    pub radius: f64,
    pub colour: Colour,
    pub split: Option<Split>,
    /// An aimed shot ends at its mark, in a blast that reaches this far.
    pub blast: Option<f64>,
}

/// A bullet that bursts into a ring at the end of its life.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Split {
    pub count: u32,
    pub speed: f64,
    pub radius: f64,
}

impl Weapon {
    /// Whether it shows a mark and locks before it fires.
    pub fn is_marked(&self) -> bool {
        match self.aim {
            Aim::Fixed => false,
            Aim::Missile => true,
            _ => self.pattern.has_shot_on_aim(),
        }
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, DataError> {
        let range = fields.optional("range", |range| range.pair([0.0..=2000.0, 0.0..=2000.0]))?;
        let seam = fields.flag("seam")?;
        let weapon = Self {
            aim: read_aim(fields)?,
            every: fields.number("every", 0.03..=60.0, 2.0)?,
            delay: fields.number("delay", 0.0..=60.0, 0.0)?,
            burst: fields.whole("burst", 1..=200, 1)?,
            burst_gap: fields.number("burst_gap", 0.03..=5.0, 0.1)?,
            follow: fields.flag("follow")?,
            range: range.unwrap_or(DVec2::new(0.0, f64::INFINITY)),
            from: fields.optional("from", read_offset)?.unwrap_or_default(),
            mirror: fields.flag("mirror")?,
            arrive: fields.optional("arrive", |arrive| arrive.number(0.2..=5.0))?,
            seam,
            arcs: fields.flag("arcs")?,
            pattern: Pattern::read(fields)?,
            trajectory: Trajectory::read(fields, seam)?,
        };
        let fragments = weapon.trajectory.split.map_or(1, |split| split.count);
        let volley = weapon.pattern.count * weapon.pattern.layers * fragments;
        if volley > MAX_VOLLEY {
            return Err(fields.error(format!(
                "this weapon fires {volley} bullets a volley (count x layers x split); the limit is {MAX_VOLLEY}"
            )));
        }
        if seam && weapon.arrive.is_some() {
            return Err(fields.error("a `seam` shot takes a `speed`, not `arrive`"));
        }
        if weapon.arcs && (!weapon.is_marked() || weapon.aim == Aim::Missile || weapon.burst > 1) {
            return Err(fields.error("`arcs` is for a gun with a mark, and no `burst`"));
        }
        if weapon.range.x > weapon.range.y {
            return Err(fields.error("`range` gives the nearer distance first"));
        }
        warnings::check_weapon(fields, &weapon);
        Ok(weapon)
    }
}

fn read_aim(fields: &Fields) -> Result<Aim, DataError> {
    let Some(value) = fields.get("aim") else {
        return Ok(Aim::Fixed);
    };
    let name = value.text(super::MAX_NAME).unwrap_or_default();
    match name.to_lowercase().as_str() {
        "fixed" => Ok(Aim::Fixed),
        "mixed" => Ok(Aim::Mixed),
        "missile" => Ok(Aim::Missile),
        name => Belief::from_name(name)
            .map(Aim::Believing)
            .map_err(|beliefs| value.must_be(&format!("{beliefs}, mixed, missile, fixed"))),
    }
}

impl Pattern {
    pub fn is_ring(&self) -> bool {
        self.spread >= TAU
    }

    /// Whether every volley sends a bullet exactly along the aim. Only then is there a mark to show.
    pub fn has_shot_on_aim(&self) -> bool {
        let steady = self.angle == 0.0 && self.spin == 0.0 && self.sway == 0.0;
        // A ring starts on the aim, where a wall has its middle there.
        let centred = match self.is_ring() {
            true => self.count == 1 || self.width == 0.0,
            false => self.count % 2 == 1,
        };
        steady && centred && self.door == 0.0
    }

    fn read(fields: &Fields) -> Result<Self, DataError> {
        let degrees = |key| fields.number(key, -360.0..=360.0, 0.0).map(f64::to_radians);
        let width = fields.number("width", 0.0..=1500.0, 0.0)?;
        let ring_unless_wall = if width > 0.0 { 0.0 } else { 360.0 };
        Ok(Self {
            count: fields.whole("count", 1..=500, 1)?,
            spread: fields
                .number("spread", 0.0..=360.0, ring_unless_wall)?
                .to_radians(),
            width,
            door: fields.number("door", 0.0..=1500.0, 0.0)?,
            door_sway: fields.number("door_sway", -750.0..=750.0, 0.0)?,
            angle: degrees("angle")?,
            spin: degrees("spin")?,
            sway: degrees("sway")?,
            period: fields.number("period", 1.0..=1000.0, 12.0)?,
            layers: fields.whole("layers", 1..=10, 1)?,
            layer_step: fields.number("layer_step", 0.0..=0.5, 0.12)?,
            petals: fields.whole("petals", 0..=24, 0)?,
            petal_depth: fields.number("petal_depth", 0.0..=0.9, 0.3)?,
        })
    }
}

impl Trajectory {
    fn read(fields: &Fields, seam: bool) -> Result<Self, DataError> {
        let speed = fields.number("speed", 10.0..=2000.0, 200.0)?;
        let wraps = fields.flag("wraps")? || seam;
        let split = |split: &Fields| {
            Ok(Split {
                count: split.whole("count", 2..=100, 12)?,
                speed: split.number("speed", 10.0..=2000.0, 120.0)?,
                radius: split.number("size", 2.0..=30.0, 4.0)?,
            })
        };
        let split = fields.optional("split", |value| value.table(split))?;
        let lifetime = match (split, wraps) {
            (Some(_), _) => 1.5,
            (None, true) => 3.0,
            (None, false) => 20.0,
        };
        Ok(Self {
            speed,
            end_speed: fields.number("end_speed", 10.0..=2000.0, speed)?,
            curve: fields.number("curve", -720.0..=720.0, 0.0)?.to_radians(),
            ease: fields.number("ease", 0.1..=30.0, 2.0)?,
            wraps,
            lifetime: fields.number("lifetime", 0.1..=30.0, lifetime)?,
            radius: fields.number("size", 2.0..=30.0, 5.0)?,
            colour: fields.choice("colour", Colour::Blue)?,
            split,
            blast: fields.optional("blast", |blast| blast.number(10.0..=400.0))?,
        })
    }
}
