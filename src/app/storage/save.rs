//! What is saved. A field that is missing takes its default, so adding one needs no new version.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::core::Settings,
    rules::content::{config::Difficulty, craft::Craft, mode::Mode, reader::named_enum},
};

pub const VERSION: u64 = 1;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    version: u64,
    /// A copy of the [`Settings`] resource, made when the save is written.
    pub(super) settings: Settings,
    /// Highest first.
    scores: Vec<Score>,
    /// The farthest point reached in each mode.
    reached: BTreeMap<Mode, Point>,
    /// The modes whose lesson has been passed or skipped.
    lessons: BTreeSet<Mode>,
    /// Stands for all of them, in a save from when there was one lesson.
    pub(super) lesson_done: bool,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: default(),
            scores: default(),
            reached: default(),
            lessons: default(),
            lesson_done: false,
        }
    }
}

named_enum! {
    /// Runs that cannot fairly be compared are kept apart.
    #[derive(Default)]
    pub enum League {
        #[default]
        Preset = "preset",
        Custom = "custom",
        Practice = "practice",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// The run's own, so that one which goes on into endless play is listed once.
    pub id: u64,
    pub mode: Mode,
    pub craft: Craft,
    pub difficulty: Difficulty,
    pub league: League,
    pub score: u64,
    pub stage: u32,
    pub won: bool,
    pub feints: u32,
    pub seed: u64,
    /// The lowest game speed that the run was played at, as a percentage, if that was under 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slowed_to: Option<u8>,
}

impl Score {
    /// Orders the records of one run, earliest first. None of these ever goes back in a run.
    fn progress(&self) -> impl Ord + use<> {
        (
            self.score,
            self.stage,
            self.feints,
            self.won,
            self.league == League::Custom,
            self.slowed_to.map(Reverse),
        )
    }

    fn table(&self) -> (Mode, Difficulty, League) {
        (self.mode, self.difficulty, self.league)
    }
}

/// A place where a run can start. Phase 0 is the stage's beginning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub stage: u32,
    pub phase: u32,
}

impl Point {
    pub const START: Self = Self { stage: 1, phase: 0 };
}

impl Save {
    pub const SCORES_A_TABLE: usize = 8;

    pub fn table(
        &self,
        mode: Mode,
        difficulty: Difficulty,
        league: League,
    ) -> impl Iterator<Item = &Score> {
        self.scores
            .iter()
            .filter(move |score| score.table() == (mode, difficulty, league))
            .take(Self::SCORES_A_TABLE)
    }

    /// Files a run once, in place of any earlier record of it in any table.
    pub fn add_score(&mut self, new: Score) {
        if self
            .scores
            .iter()
            .any(|old| old.id == new.id && old.progress() >= new.progress())
        {
            return;
        }
        self.scores.retain(|old| old.id != new.id);
        let (table, place) = (
            new.table(),
            self.scores.partition_point(|old| old.score >= new.score),
        );
        self.scores.insert(place, new);
        // One is kept in reserve, since a run in play may yet move to another table.
        let mut listed = 0;
        self.scores.retain(|score| {
            listed += usize::from(score.table() == table);
            score.table() != table || listed <= Self::SCORES_A_TABLE + 1
        });
    }

    pub fn reached(&self, mode: Mode) -> Point {
        self.reached.get(&mode).copied().unwrap_or(Point::START)
    }

    pub fn reach(&mut self, mode: Mode, point: Point) {
        self.reached.insert(mode, self.reached(mode).max(point));
    }

    pub fn has_learnt(&self, mode: Mode) -> bool {
        self.lesson_done || self.lessons.contains(&mode)
    }

    pub fn learn(&mut self, mode: Mode) {
        self.lessons.insert(mode);
    }

    /// Makes the changes that turned `before` into `after`, and keeps everything else.
    pub(super) fn apply_changes(&mut self, before: &Self, after: &Self) {
        self.settings = self
            .settings
            .with_changes(&before.settings, &after.settings);
        for score in after
            .scores
            .iter()
            .filter(|score| !before.scores.contains(score))
        {
            self.add_score(score.clone());
        }
        for (&mode, &point) in &after.reached {
            self.reach(mode, point);
        }
        self.lessons.extend(&after.lessons);
        self.lesson_done |= after.lesson_done;
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a save is plain data")
    }
}
