//! The `[enemy.NAME]` tables.

use std::sync::Arc;

use bevy_math::DVec2;

use super::{MAX_ENEMY_KINDS, MAX_NAME, text, weapon::Weapon};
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
    pub phases: Vec<Phase>,
}

#[derive(Debug)]
pub struct Phase {
    pub name: String,
    pub hint: String,
    pub health: f64,
    /// Seconds until a boss gives this phase up.
    pub time_limit: f64,
    pub movement: Movement,
    pub weapons: Vec<Arc<Weapon>>,
}

#[derive(Debug)]
pub enum Movement {
    Route(Route),
    Fly(Flying),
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
        let is_boss = !phases.is_empty();
        if is_boss {
            fields.refuse(
                &["health", "route", "fly", "weapon"],
                "a boss has that in each of its phases",
            )?;
        } else {
            phases.push(Phase::read(fields)?);
        }
        let name = fields.optional("name", text::name)?;
        Ok(Self {
            id: id.to_owned(),
            name: name.unwrap_or_else(|| id.chars().take(MAX_NAME).collect()),
            hull: fields.choice("hull", Hull::Frigate)?,
            radius: fields.number("radius", 4.0..=120.0, if is_boss { 46.0 } else { 17.0 })?,
            score: fields.whole("score", 0..=1_000_000, if is_boss { 5000 } else { 100 })?,
            is_boss,
            phases,
        })
    }
}

impl Phase {
    fn read_named(fields: &Fields) -> Result<Self, DataError> {
        Ok(Self {
            name: text::name(&fields.required("name")?)?,
            hint: fields.optional("hint", text::hint)?.unwrap_or_default(),
            time_limit: fields.number("time_limit", 1.0..=600.0, 40.0)?,
            ..Self::read(fields)?
        })
    }

    fn read(fields: &Fields) -> Result<Self, DataError> {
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
            (route, None) => Movement::Route(route.unwrap_or(Route::STAY)),
        };
        Ok(Self {
            name: String::new(),
            hint: String::new(),
            health: fields.number("health", 0.1..=100_000.0, 8.0)?,
            time_limit: f64::INFINITY,
            movement,
            weapons: fields.tables("weapon", MAX_WEAPONS, |weapon| {
                Weapon::read(weapon).map(Arc::new)
            })?,
        })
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
