//! What is saved. A field that is missing takes its default, so adding one needs no new version.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::core::Settings,
    rules::content::{config::Difficulty, mode::Mode, reader::named_enum},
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
    pub lesson_done: bool,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: default(),
            scores: default(),
            reached: default(),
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The run's own, so that one which goes on into endless play is listed once.
    pub id: u64,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub league: League,
    pub score: u64,
    pub stage: u32,
    pub won: bool,
    pub feints: u32,
    pub seed: u64,
}

impl Score {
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
    }

    pub fn add_score(&mut self, new: Score) {
        let table = new.table();
        // A run whose config is changed midway keeps what it had earned in its first table.
        let is_same_run = |old: &Score| old.id == new.id && old.table() == table;
        let is_as_good = |old: &Score| (old.score, old.won) >= (new.score, new.won);
        if self
            .scores
            .iter()
            .any(|old| is_same_run(old) && is_as_good(old))
        {
            return;
        }
        self.scores.retain(|old| !is_same_run(old));
        let place = self.scores.partition_point(|old| old.score >= new.score);
        self.scores.insert(place, new);
        let mut listed = 0;
        self.scores.retain(|score| {
            listed += usize::from(score.table() == table);
            score.table() != table || listed <= Self::SCORES_A_TABLE
        });
    }

    pub fn reached(&self, mode: Mode) -> Point {
        self.reached.get(&mode).copied().unwrap_or(Point::START)
    }

    pub fn reach(&mut self, mode: Mode, point: Point) {
        self.reached.insert(mode, self.reached(mode).max(point));
    }

    /// Takes in the scores and progress of another copy, such as another tab's.
    pub(super) fn absorb(&mut self, other: Self) {
        other
            .scores
            .into_iter()
            .for_each(|score| self.add_score(score));
        other
            .reached
            .into_iter()
            .for_each(|(mode, point)| self.reach(mode, point));
        self.lesson_done |= other.lesson_done;
    }
}
