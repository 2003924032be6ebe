//! The `[[wave]]` tables.

use std::sync::Arc;

use bevy_math::DVec2;

use super::{
    MAX_NAME, Sky,
    enemy::{EnemyKind, read_offset},
    text, warnings,
};
use crate::rules::content::reader::{DataError, Fields, named_enum};

const MAX_SQUADS: usize = 32;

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

#[derive(Debug)]
pub struct Wave {
    pub name: String,
    pub hint: String,
    /// A change of sky, which lasts until the next one.
    pub sky: Option<Sky>,
    pub time_limit: f64,
    pub until: Goal,
    /// How many times the goal must be met.
    pub times: u32,
    /// With no more armed ships left than this, whatever is next comes at once.
    pub thin: Option<u32>,
    pub squads: Vec<Squad>,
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
    pub(super) fn read(fields: &Fields, kinds: &[Arc<EnemyKind>]) -> Result<Self, DataError> {
        let squads = fields.tables("spawn", MAX_SQUADS, |squad| Squad::read(squad, kinds))?;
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
            sky: fields.optional("sky", |sky| sky.choice())?,
            time_limit,
            until: fields.choice("until", Goal::Clear)?,
            times: fields.whole("times", 1..=99, 1)?,
            thin: fields.optional("thin", |thin| thin.whole(0..=50))?,
            squads,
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
}

impl Squad {
    fn last_due(&self) -> f64 {
        self.delay + self.every * f64::from(self.count - 1)
    }

    fn read(fields: &Fields, kinds: &[Arc<EnemyKind>]) -> Result<Self, DataError> {
        let enemy = fields.required("enemy")?;
        let id = enemy.text(MAX_NAME)?;
        let kind = kinds
            .iter()
            .find(|kind| kind.id.eq_ignore_ascii_case(&id))
            .ok_or_else(|| {
                let ids: Vec<_> = kinds.iter().map(|kind| kind.id.as_str()).collect();
                enemy.must_be(&format!("one of this file's enemies ({})", ids.join(", ")))
            })?;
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
