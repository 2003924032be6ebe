//! The `[[wave]]` tables.

use std::sync::Arc;

use bevy_math::DVec2;

use super::{
    MAX_NAME, Sky,
    enemy::{EnemyKind, read_offset},
    terrain::Terrain,
    text, warnings,
};
use crate::rules::content::reader::{DataError, Fields, Value, named_enum};

const MAX_SQUADS: usize = 32;
const MAX_OTHERS: usize = 16;

named_enum! {
    /// What ends a wave before its time is up.
    pub enum Goal {
        Clear = "clear",
        Move = "move",
        Shot = "shot",
        Feint = "feint",
        Bait = "bait",
        Park = "park",
        Kill = "kill",
        Dodge = "dodge",
        Punish = "punish",
        Outfly = "outfly",
    }
}

/// What a file's waves can name.
pub(super) struct Parts {
    pub kinds: Vec<Arc<EnemyKind>>,
    pub terrains: Vec<Arc<Terrain>>,
}

/// Where a wave is fought. What it does not say is as it was before.
#[derive(Clone, Debug)]
pub struct Setting {
    pub sky: Sky,
    pub terrain: Arc<Terrain>,
}

#[derive(Debug)]
pub struct Wave {
    pub name: String,
    pub hint: String,
    pub setting: Setting,
    pub time_limit: f64,
    pub until: Goal,
    /// How many times the goal must be met.
    pub times: u32,
    /// With no more armed ships left than this, whatever is next comes at once.
    pub thin: Option<u32>,
    pub squads: Vec<Squad>,
    /// Whether a choice of upgrades follows it, in a mode that has them.
    pub upgrade: bool,
    /// The seed draws this wave or one of these.
    pub others: Vec<Arc<Wave>>,
}

/// A row of enemies of one kind, arriving one after another.
#[derive(Debug)]
pub struct Squad {
    pub kind: Arc<EnemyKind>,
    /// Where the first arrives; with none, each picks a spot away from the player.
    pub at: Option<DVec2>,
    pub step: DVec2,
    pub count: u32,
    pub delay: f64,
    pub every: f64,
    /// Seconds until each leaves again.
    pub stay: f64,
    /// Whether each has a twin, reflected left to right.
    pub mirror: bool,
    /// The least wait before it comes again, once half of it is gone. No wave waits for such a squad.
    pub repeat: Option<f64>,
}

impl Wave {
    pub(super) fn read_pool(
        fields: &Fields,
        parts: &Parts,
        before: &Setting,
    ) -> Result<Self, DataError> {
        let first = Self::read(fields, parts, before)?;
        let upgrade = fields.optional("upgrade", |upgrade| upgrade.flag())?;
        let upgrade = upgrade.unwrap_or(first.boss().is_some());
        let others =
            fields.tables("or", MAX_OTHERS, |fields| {
                fields.refuse(&["or", "upgrade"], "that belongs to the [[wave]] above")?;
                let other = Self::read(fields, parts, &first.setting)?;
                match first.boss().or(other.boss()) {
                    Some(_) => Err(fields
                        .error("a boss keeps its place, so its wave takes no part in an `or`")),
                    None => Ok(Arc::new(Self { upgrade, ..other })),
                }
            })?;
        Ok(Self {
            upgrade,
            others,
            ..first
        })
    }

    fn read(fields: &Fields, parts: &Parts, before: &Setting) -> Result<Self, DataError> {
        let squads = fields.tables("spawn", MAX_SQUADS, |squad| {
            Squad::read(squad, &parts.kinds)
        })?;
        let terrain = fields.optional("terrain", |id| {
            find(id, &parts.terrains, |terrain| &terrain.id, "terrains")
        })?;
        let has_boss = squads.iter().any(|squad| squad.kind.is_boss);
        let usual_limit = if has_boss { f64::INFINITY } else { 30.0 };
        let time_limit = fields.number("time_limit", 1.0..=600.0, usual_limit)?;
        if let Some(late) = squads.iter().find(|squad| squad.last_due() >= time_limit) {
            return Err(fields.error(format!(
                "the last `{}` is due at {:.1} s, but this wave ends at {time_limit} s; raise its `time_limit`",
                late.kind.id,
                late.last_due()
            )));
        }
        let wave = Self {
            name: fields.optional("name", text::name)?.unwrap_or_default(),
            hint: fields.optional("hint", text::hint)?.unwrap_or_default(),
            setting: Setting {
                sky: fields.choice("sky", before.sky)?,
                terrain: terrain.unwrap_or_else(|| before.terrain.clone()),
            },
            time_limit,
            until: fields.choice("until", Goal::Clear)?,
            times: fields.whole("times", 1..=99, 1)?,
            thin: fields.optional("thin", |thin| thin.whole(0..=50))?,
            squads,
            upgrade: false,
            others: Vec::new(),
        };
        warnings::check_wave(fields, &wave);
        Ok(wave)
    }

    pub fn boss(&self) -> Option<&EnemyKind> {
        self.squads
            .iter()
            .map(|squad| &*squad.kind)
            .find(|kind| kind.is_boss)
    }

    /// Those of its squads that are neither drones nor bosses, in the order written.
    pub fn armed_kinds(&self) -> impl Iterator<Item = &EnemyKind> {
        let kinds = self.squads.iter().map(|squad| &*squad.kind);
        kinds.filter(|kind| !kind.is_drone && !kind.is_boss)
    }
}

/// The one of `parts` that `value` names.
fn find<T>(
    value: &Value,
    parts: &[Arc<T>],
    id_of: fn(&T) -> &String,
    plural: &str,
) -> Result<Arc<T>, DataError> {
    let id = value.text(MAX_NAME)?;
    let found = parts
        .iter()
        .find(|part| id_of(part).eq_ignore_ascii_case(&id));
    found.cloned().ok_or_else(|| {
        let ids = Vec::from_iter(parts.iter().map(|part| id_of(part).as_str()));
        let ids = if ids.is_empty() {
            "it has none".to_owned()
        } else {
            ids.join(", ")
        };
        value.must_be(&format!("one of this file's {plural} ({ids})"))
    })
}

impl Squad {
    fn last_due(&self) -> f64 {
        self.delay + self.every * f64::from(self.count - 1)
    }

    fn read(fields: &Fields, kinds: &[Arc<EnemyKind>]) -> Result<Self, DataError> {
        let kind = find(
            &fields.required("enemy")?,
            kinds,
            |kind| &kind.id,
            "enemies",
        )?;
        let squad = Self {
            kind: kind.clone(),
            at: fields.optional("at", |at| at.pair([-640.0..=640.0, -360.0..=360.0]))?,
            step: fields.optional("step", read_offset)?.unwrap_or_default(),
            count: fields.whole("count", 1..=50, 1)?,
            delay: fields.number("delay", 0.0..=600.0, 0.0)?,
            every: fields.number("every", 0.0..=60.0, if kind.is_drone { 0.05 } else { 0.4 })?,
            stay: fields.number("stay", 0.5..=600.0, f64::INFINITY)?,
            mirror: fields.flag("mirror")?,
            repeat: fields.optional("repeat", |repeat| repeat.number(0.5..=600.0))?,
        };
        if kind.is_boss {
            fields.refuse(&["repeat"], "a boss comes only once")?;
        }
        warnings::check_squad(fields, &squad);
        Ok(squad)
    }
}
