//! The `[enemy.NAME]` tables.

use std::sync::Arc;

use bevy_math::DVec2;

use super::{MAX_ENEMY_KINDS, MAX_NAME, terrain::Lays, text, warnings, weapon::Weapon};
use crate::rules::content::reader::{DataError, Fields, Value, named_enum};

const MAX_PHASES: usize = 10;
const MAX_WEAPONS: usize = 12;
const MAX_WAYPOINTS: usize = 32;

named_enum! {
    /// A silhouette.
    pub enum Hull {
        Frigate = "frigate",
        Gunner = "gunner",
        Marksman = "marksman",
        Navigator = "navigator",
        Tracker = "tracker",
        Sniper = "sniper",
        Bracketer = "bracketer",
        Spinner = "spinner",
        Hulk = "hulk",
        Carrier = "carrier",
        Warden = "warden",
        Manta = "manta",
        Crown = "crown",
        Oracle = "oracle",
        Drone = "drone",
        Spotter = "spotter",
        Hauler = "hauler",
        Mortar = "mortar",
        Minelayer = "minelayer",
        Smoker = "smoker",
    }
}

#[derive(Debug)]
pub struct EnemyKind {
    /// What waves call it.
    pub id: String,
    /// What the player is told.
    pub name: String,
    pub hull: Hull,
    pub radius: f64,
    pub score: u32,
    /// A boss lists its phases; any other enemy has just one.
    pub is_boss: bool,
    /// Unarmed, and destroyed by any hit.
    pub is_drone: bool,
    /// While it can see the player, no rock hides the player from any other ship.
    pub is_spotter: bool,
    /// How far its explosion reaches, in place of the config's distance.
    pub blast: Option<f64>,
    pub phases: Vec<Phase>,
}

#[derive(Debug)]
pub struct Phase {
    pub name: String,
    /// Shown as a boss begins the phase, or when any other kind is first met.
    pub hint: String,
    pub health: f64,
    /// Seconds until a boss gives this phase up.
    pub time_limit: f64,
    /// Whether it grows fiercer at that time instead, and never gives up.
    pub last_stand: bool,
    /// Whether it shrugs off the gun until it is exposed.
    pub armour: bool,
    pub movement: Movement,
    pub weapons: Vec<Arc<Weapon>>,
    pub lays: Option<Lays>,
}

#[derive(Debug)]
pub enum Movement {
    Route(Route),
    Fly(Flying),
    /// Straight at where the player is going, as a drone does.
    Swarm,
}

/// A loop of waypoints, measured from where the enemy arrived.
#[derive(Debug)]
pub struct Route {
    pub points: Vec<DVec2>,
    pub speed: f64,
    /// Seconds spent at each waypoint.
    pub rest: f64,
}

/// Newtonian flight around the player.
#[derive(Debug)]
pub struct Flying {
    pub max_speed: f64,
    pub thrust: f64,
    /// Radians a second.
    pub turn_rate: f64,
    /// The distance that it tries to keep.
    pub range: f64,
    /// The share of its speed that it spends circling.
    pub orbit: f64,
    /// Seconds between reversals of that circling.
    pub weave: f64,
}

pub(super) fn read_kinds(table: &Fields) -> Result<Vec<Arc<EnemyKind>>, DataError> {
    if table.keys().count() > MAX_ENEMY_KINDS {
        return Err(table.error(format!(
            "a stage may have at most {MAX_ENEMY_KINDS} kinds of enemy"
        )));
    }
    let read = |id| {
        table
            .required(id)?
            .table(|fields| EnemyKind::read(id, fields))
    };
    table.keys().map(|id| read(id).map(Arc::new)).collect()
}

impl EnemyKind {
    fn read(id: &str, fields: &Fields) -> Result<Self, DataError> {
        let mut phases = fields.tables("phase", MAX_PHASES, Phase::read_named)?;
        let (is_boss, is_drone) = (!phases.is_empty(), fields.flag("drone")?);
        if is_drone {
            fields.refuse(
                &[
                    "health", "armour", "weapon", "phase", "lays", "spotter", "hint",
                ],
                "a drone is unarmed, and any hit destroys it",
            )?;
        }
        if phases.iter().rev().skip(1).any(|phase| phase.last_stand) {
            return Err(fields.error("only a boss's last phase can be a `last_stand`"));
        }
        if is_boss {
            fields.refuse(
                &["health", "armour", "route", "fly", "weapon", "lays", "hint"],
                "a boss has that in each of its phases",
            )?;
        } else {
            phases.push(Phase::read(fields, is_drone)?);
        }
        let (hull, radius, score) = match (is_boss, is_drone) {
            (true, _) => (Hull::Frigate, 46.0, 5000),
            (_, true) => (Hull::Drone, 8.0, 10),
            _ => (Hull::Frigate, 17.0, 100),
        };
        let name = fields.optional("name", text::name)?;
        Ok(Self {
            id: id.to_owned(),
            name: name.unwrap_or_else(|| id.chars().take(MAX_NAME).collect()),
            hull: fields.choice("hull", hull)?,
            radius: fields.number("radius", 4.0..=120.0, radius)?,
            score: fields.whole("score", 0..=1_000_000, score)?,
            is_boss,
            is_drone,
            is_spotter: fields.flag("spotter")?,
            blast: fields.optional("blast", |blast| blast.number(0.0..=400.0))?,
            phases,
        })
    }
}

impl Phase {
    pub fn is_swarming(&self) -> bool {
        matches!(self.movement, Movement::Swarm)
    }

    fn read_named(fields: &Fields) -> Result<Self, DataError> {
        Ok(Self {
            name: text::name(&fields.required("name")?)?,
            time_limit: fields.number("time_limit", 1.0..=600.0, 40.0)?,
            last_stand: fields.flag("last_stand")?,
            ..Self::read(fields, false)?
        })
    }

    fn read(fields: &Fields, is_drone: bool) -> Result<Self, DataError> {
        fields.refuse(
            &["colour", "color"],
            "a weapon has a `colour`, and a ship has none",
        )?;
        let route = fields.optional("route", |route| route.table(Route::read))?;
        let flying = fields.optional("fly", |fly| fly.table(Flying::read))?;
        let movement = match (route, flying) {
            (Some(_), Some(_)) => {
                return Err(fields.error("an enemy has `route` or `fly`, not both"));
            }
            (None, Some(flying)) => Movement::Fly(flying),
            (None, None) if is_drone => Movement::Swarm,
            (route, None) => Movement::Route(route.unwrap_or(Route::STAY)),
        };
        let phase = Self {
            name: String::new(),
            hint: fields.optional("hint", text::hint)?.unwrap_or_default(),
            health: fields.number("health", 0.1..=100_000.0, 8.0)?,
            time_limit: f64::INFINITY,
            last_stand: false,
            armour: fields.flag("armour")?,
            movement,
            weapons: fields.tables("weapon", MAX_WEAPONS, |weapon| {
                Weapon::read(weapon).map(Arc::new)
            })?,
            lays: fields.optional("lays", |lays| lays.table(Lays::read))?,
        };
        warnings::check_phase(fields, &phase);
        Ok(phase)
    }
}

/// A displacement of up to one arena in any direction.
pub(super) fn read_offset(value: &Value) -> Result<DVec2, DataError> {
    value.pair([-1280.0..=1280.0, -720.0..=720.0])
}

impl Route {
    const STAY: Self = Self {
        points: Vec::new(),
        speed: 120.0,
        rest: 0.0,
    };

    fn read(fields: &Fields) -> Result<Self, DataError> {
        Ok(Self {
            points: fields
                .required("points")?
                .list(MAX_WAYPOINTS, read_offset)?,
            speed: fields.number("speed", 1.0..=1000.0, Self::STAY.speed)?,
            rest: fields.number("rest", 0.0..=60.0, Self::STAY.rest)?,
        })
    }
}

impl Flying {
    fn read(fields: &Fields) -> Result<Self, DataError> {
        Ok(Self {
            max_speed: fields.number("speed", 1.0..=1000.0, 120.0)?,
            thrust: fields.number("thrust", 1.0..=3000.0, 160.0)?,
            turn_rate: fields
                .number("turn_rate", 1.0..=1080.0, 150.0)?
                .to_radians(),
            range: fields.number("range", 0.0..=800.0, 380.0)?,
            orbit: fields.number("orbit", 0.0..=1.0, 0.6)?,
            weave: fields.number("weave", 0.2..=600.0, 600.0)?,
        })
    }
}
