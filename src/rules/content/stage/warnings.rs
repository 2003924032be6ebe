//! Finds keys that a stage may have, and that do nothing where they are.

use std::sync::Arc;

use super::{
    Stage,
    draw::{is_ready, pool},
    enemy::{EnemyKind, Phase},
    text,
    wave::{Goal, Parts, Squad, Wave},
    weapon::{Aim, Belief, Weapon},
};
use crate::rules::content::reader::{DataError, Fields};

const BULLET_KEYS: [&str; 12] = [
    "blast",
    "speed",
    "arrive",
    "end_speed",
    "curve",
    "ease",
    "wraps",
    "seam",
    "lifetime",
    "split",
    "size",
    "colour",
];

pub fn check_weapon(fields: &Fields, weapon: &Weapon) {
    check_pattern(fields, weapon);
    if weapon.burst == 1 {
        fields.warn_unused(&["burst_gap", "follow"], "without a `burst`");
    } else if matches!(weapon.aim, Aim::Fixed | Aim::Missile) {
        fields.warn_unused(&["follow"], "with this `aim`");
    }
    match weapon.aim {
        Aim::Missile => fields.warn_unused(
            &BULLET_KEYS,
            "on a missile, whose flight is set under [missile] in the config",
        ),
        _ => check_flight(fields, weapon),
    }
}

fn check_pattern(fields: &Fields, Weapon { pattern, .. }: &Weapon) {
    if pattern.count == 1 {
        fields.warn_unused(&["spread", "width", "petals"], "with a `count` of 1");
    }
    if pattern.door == 0.0 {
        fields.warn_unused(&["door_sway"], "without a `door`");
    } else if pattern.width == 0.0 {
        fields.warn("door", "is a gap in a wall, and with no `width` it removes every bullet; for a ring with a gap, use a `spread` under 360");
    } else if pattern.door > pattern.width {
        fields.warn(
            "door",
            "is wider than the wall's `width`, so it can remove every bullet",
        );
    }
    if pattern.sway == 0.0 && pattern.door_sway == 0.0 {
        fields.warn_unused(&["period"], "without a `sway` or a `door_sway`");
    }
    if pattern.layers == 1 {
        fields.warn_unused(&["layer_step"], "without `layers`");
    }
    if pattern.petals == 0 {
        fields.warn_unused(&["petal_depth"], "without `petals`");
    }
}

fn check_flight(fields: &Fields, weapon: &Weapon) {
    let (pattern, flight) = (&weapon.pattern, &weapon.trajectory);
    if weapon.aim == Aim::Fixed {
        fields.warn_unused(&["arrive"], "without an `aim`");
    } else if weapon.arrive.is_some() && !fields.has("end_speed") {
        fields.warn_unused(&["speed"], "beside `arrive`");
    }
    if !weapon.is_marked() {
        fields.warn_unused(&["blast"], "on a weapon with no mark");
    }
    let is_lone_aimed_shot = weapon.aim != Aim::Fixed
        && pattern.has_shot_on_aim()
        && pattern.count * pattern.layers == 1;
    if is_lone_aimed_shot {
        fields.warn_unused(
            &["curve", "end_speed", "ease"],
            "on a lone aimed shot, which flies straight",
        );
        if flight.split.is_none() {
            fields.warn_unused(
                &["colour"],
                "on a lone aimed shot, which has the colour of its aim",
            );
        }
    } else if flight.curve == 0.0 && flight.end_speed == flight.speed {
        fields.warn_unused(&["ease"], "without a `curve` or an `end_speed`");
    }
}

pub fn check_phase(fields: &Fields, phase: &Phase) {
    let can_be_feinted =
        |weapon: &Arc<Weapon>| weapon.is_marked() && weapon.aim != Aim::Believing(Belief::Bracket);
    if phase.armour && !phase.weapons.iter().any(can_be_feinted) {
        fields.warn(
            "armour",
            "will open only to a bait, since this ship has no weapon that can be feinted",
        );
    }
}

pub fn check_wave(fields: &Fields, wave: &Wave) {
    if wave.until == Goal::Clear {
        fields.warn_unused(&["times"], "without an `until` to count");
    }
    if wave.boss().is_some() {
        fields.warn_unused(&["thin"], "in a boss's wave");
    }
}

pub fn check_squad(fields: &Fields, squad: &Squad) {
    if squad.count == 1 {
        fields.warn_unused(&["step", "every"], "with a `count` of 1");
    } else if squad.at.is_none() {
        fields.warn_unused(&["step"], "without an `at`");
    }
}

/// Finds a wave that loses to the others in its pool, whatever was drawn before it.
pub(super) fn check_pool(fields: &Fields, first: &Arc<Wave>, earlier: &[Arc<Wave>]) {
    let kinds = earlier
        .iter()
        .flat_map(pool)
        .flat_map(|wave| wave.armed_kinds());
    let met = kinds.map(|kind| kind.name.as_str()).collect();
    if let Some(index) = pool(first).position(|wave| !is_ready(wave, &met))
        && pool(first).any(|wave| is_ready(wave, &met))
    {
        fields.warn("or", &format!(
            "makes a pool whose wave {} is passed over, since only the first armed kind that a wave lists may be new; bring its others in earlier",
            index + 1
        ));
    }
}

pub(super) fn check_parts(file: &Fields, parts: &Parts, stage: &Stage) -> Result<(), DataError> {
    file.required("enemy")?.table(|table| {
        for id in table.keys() {
            let (entry, kind) = (table.required(id)?, parts.kinds.iter().find(|kind| kind.id == id));
            if kind.is_some_and(|kind| kind.name == id) {
                text::check_letters(&entry, id);
            }
            let mut waves = stage.all_waves().filter(|wave| wave.squads.iter().any(|squad| squad.kind.id == id)).peekable();
            let has_arcs = |kind: &Arc<EnemyKind>| kind.phases.iter().flat_map(|phase| &phase.weapons).any(|weapon| weapon.arcs);
            if waves.peek().is_none() {
                entry.warn("is in no wave's `spawn`, so it never appears");
            } else if kind.is_some_and(has_arcs) && waves.all(|wave| wave.setting.terrain.gravity == 0.0) {
                entry.warn("has a weapon with `arcs`, which fires only one shell where there is no `gravity`");
            }
        }
        Ok(())
    })?;
    let check_terrains = |table: &Fields| {
        for id in table.keys() {
            let entry = table.required(id)?;
            if stage.all_waves().all(|wave| wave.setting.terrain.id != id) {
                entry.warn("is no wave's `terrain`, so it never appears");
            }
        }
        Ok(())
    };
    file.optional("terrain", |table| table.table(check_terrains))
        .map(drop)
}
