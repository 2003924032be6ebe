//! Reads the `[enemy.NAME]` tables.

use std::sync::Arc;

use super::{
    MAX_NAME,
    enemy::{EnemyKind, Mount, Phase},
    look::{Hull, Look},
    movement::Movement,
    read_part::read_parts,
    read_squad::read_squads,
    read_weapon::read_weapon,
    terrain::Lays,
    text::{self, Finder},
};
use crate::content::reader::{DataError, Fields, Value};

/// Those that have no mistake.
pub fn read_kinds(all: &Value, finder: Finder) -> Result<Vec<Arc<EnemyKind>>, DataError> {
    let mut entries = all.entries()?;
    // A ship names its parts and a boss its squads, so those are read first, wherever they stand.
    entries.sort_by_key(|(_, entry)| (entry.has("phase"), entry.has("parts")));
    let (mut ships, mut bosses) = (Vec::new(), Vec::new());
    for (id, entry) in entries {
        match entry.named_table(id, |fields| read_kind(id, fields, finder, &ships)) {
            Some(kind) if kind.is_boss => bosses.push(Arc::new(kind)),
            kind => ships.extend(kind.map(Arc::new)),
        }
    }
    Ok([ships, bosses].concat())
}

fn read_kind(
    id: &str,
    fields: &Fields,
    finder: Finder,
    ships: &[Arc<EnemyKind>],
) -> Result<EnemyKind, DataError> {
    let parts = read_parts(fields, finder, ships)?;
    let mut phases = fields.tables("phase", |phase| {
        read_boss_phase(phase, finder, ships, &parts)
    })?;
    let (is_boss, is_drone) = (!phases.is_empty(), fields.flag("drone"));
    if is_drone {
        fields.refuse(
            &[
                "health",
                "armour",
                "weapon",
                "phase",
                "lays",
                "spotter",
                "hint",
                "unarmed_hint",
                "parts",
            ],
            "a drone is unarmed, and any hit destroys it",
        )?;
    }
    if phases.iter().rev().skip(1).any(|phase| phase.last_stand) {
        return Err(fields.error("only a boss's last phase can be a `last_stand`"));
    }
    if is_boss {
        fields.refuse(
            &[
                "health",
                "armour",
                "route",
                "fly",
                "weapon",
                "lays",
                "hint",
                "unarmed_hint",
            ],
            "a boss has that in each of its phases",
        )?;
    } else {
        fields.refuse(
            &["mid_boss"],
            "that is for a boss, which is an enemy with phases",
        )?;
        phases.push(read_phase(fields, is_drone)?);
        check_armour(fields, &phases[0], &parts);
    }
    let (hull, radius, score) = match (is_boss, is_drone) {
        (true, _) => (Hull::Frigate, 46.0, 5000),
        (_, true) => (Hull::Drone, 8.0, 10),
        _ => (Hull::Frigate, 17.0, 100),
    };
    let name = fields.optional("name", text::name)?;
    Ok(EnemyKind {
        id: id.to_owned(),
        name: name.unwrap_or_else(|| id.chars().take(MAX_NAME).collect()),
        look: Look::read(fields, hull)?,
        radius: fields.given_number("radius").unwrap_or(radius),
        score: fields.given_whole("score").unwrap_or(score),
        is_boss,
        is_mid_boss: fields.flag("mid_boss"),
        is_drone,
        is_spotter: fields.flag("spotter"),
        blast: fields.given_number("blast"),
        parts,
        phases,
    })
}

fn read_boss_phase(
    fields: &Fields,
    finder: Finder,
    ships: &[Arc<EnemyKind>],
    parts: &[Arc<Mount>],
) -> Result<Phase, DataError> {
    let phase = Phase {
        name: text::name(&fields.required("name")?)?,
        time_limit: fields.number("time_limit"),
        last_stand: fields.flag("last_stand"),
        feints: fields.given_whole("feints"),
        parts: read_parts(fields, finder, ships)?,
        squads: read_squads(fields, finder, ships, "enemies that are not bosses")?,
        sky: fields.optional("sky", |sky| sky.choice())?,
        ..read_phase(fields, false)?
    };
    if phase.feints.is_some() && !phase.can_be_feinted(parts) {
        return Err(fields.error(
            "only `feints` end this phase, so it needs a weapon with a mark, such as `aim = \"predictive\"`; `bracket` will not do",
        ));
    }
    check_phase(fields, &phase);
    check_armour(fields, &phase, parts);
    Ok(phase)
}

fn read_phase(fields: &Fields, is_drone: bool) -> Result<Phase, DataError> {
    Ok(Phase {
        name: String::new(),
        hint: text::Hint::read(fields)?,
        health: fields.number("health"),
        feints: None,
        time_limit: f64::INFINITY,
        last_stand: false,
        armour: fields.flag("armour"),
        movement: Movement::read(fields, is_drone)?,
        weapons: fields.tables("weapon", |weapon| read_weapon(weapon, 0).map(Arc::new))?,
        lays: fields.table("lays", Lays::read)?,
        parts: Vec::new(),
        squads: Vec::new(),
        sky: None,
    })
}

fn check_phase(fields: &Fields, phase: &Phase) {
    if phase.feints.is_some() {
        fields.warn_unused(&["health", "armour"], "in a phase that only `feints` end");
    }
}

/// Finds armour that no feint can open. `parts` are those that the ship has in every phase.
fn check_armour(fields: &Fields, phase: &Phase, parts: &[Arc<Mount>]) {
    if phase.armour && phase.feints.is_none() && !phase.can_be_feinted(parts) {
        fields.warn(
            "armour",
            "will open only to a bait, since this ship has no weapon that can be feinted",
        );
    }
}
