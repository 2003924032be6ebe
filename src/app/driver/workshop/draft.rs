//! What the author is editing, the part of it that they are looking at, and how they want it shown.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::{platform, storage::Tuning},
    rules::{
        content::{
            config::Layer,
            mode::Mode,
            stage::{self, Showing, Stage, StartPoint},
            version::RulesVersion,
        },
        run::{RunOptions, Script},
        sim::{Setup, snapshot::Status},
    },
};

/// Only the page has a cursor, to put on an enemy or a terrain.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum Focus {
    Start(StartPoint),
    /// By its id, with the index of a phase.
    Enemy(String, Option<usize>),
    Terrain(String),
}

impl Default for Focus {
    fn default() -> Self {
        Self::Start(default())
    }
}

#[derive(Default)]
pub struct Draft {
    /// With none, the mode's own stages are shown.
    stage: Option<Arc<Stage>>,
    /// In place of the player's own.
    config: Option<Layer>,
    pub focus: Focus,
    /// Whether the author's text is not this, and cannot be read.
    pub has_errors: bool,
    /// Counts the edits.
    pub(super) revision: u64,
    /// The stage as it was when a run of it last began.
    in_run: Option<Arc<Stage>>,
}

impl Draft {
    pub(super) fn in_play(status: &Status, phase: Option<usize>) -> Self {
        let start = StartPoint::in_play(&status.stage, status.wave_index, &status.wave, phase);
        Self {
            stage: Some(status.stage.clone()),
            focus: Focus::Start(start.within(std::slice::from_ref(&status.stage))),
            ..default()
        }
    }

    pub fn stage(&self) -> Option<&Arc<Stage>> {
        self.stage.as_ref()
    }

    pub fn edit_stage(&mut self, stage: Arc<Stage>) {
        let before = self.stage.replace(stage.clone());
        if let (Some(before), Focus::Start(start)) = (before, &mut self.focus) {
            let before = [before];
            *start = start.within(&before).after_edit(&before, &[stage]);
        }
        (self.config, self.has_errors) = (None, false);
        self.touch();
    }

    #[cfg(target_family = "wasm")]
    pub fn edit_config(&mut self, config: Layer) {
        (self.stage, self.config) = (None, Some(config));
        self.touch();
    }

    /// Has it shown afresh.
    pub(super) fn touch(&mut self) {
        self.revision += 1;
    }

    pub(super) fn hand_to_run(&mut self) -> Option<Arc<Stage>> {
        self.in_run.clone_from(&self.stage);
        self.stage.clone()
    }

    pub(super) fn has_been(&self, flown: &Arc<Stage>) -> bool {
        (self.in_run.as_ref()).is_some_and(|it| Arc::ptr_eq(it, flown))
    }

    pub fn stages(&self, mode: Mode) -> Vec<Arc<Stage>> {
        match &self.stage {
            Some(stage) => vec![stage.clone()],
            None => stage::campaign(mode, RulesVersion::LATEST).to_vec(),
        }
    }

    fn showing(&self) -> Option<Showing> {
        match &self.focus {
            Focus::Start(_) => None,
            Focus::Enemy(id, phase) => self.stage.as_ref()?.show_enemy(id, *phase),
            Focus::Terrain(id) => self.stage.as_ref()?.show_terrain(id),
        }
    }

    /// It starts at `otherwise` if the focus is on nothing that can be shown.
    pub(super) fn script(&self, tools: &Tools, tuning: &Tuning, otherwise: StartPoint) -> Script {
        let (stage, start, due) = match (self.showing(), &self.focus) {
            (Some(Showing { stage, start, due }), _) => (Some(stage), start, due),
            (None, &Focus::Start(start)) => (self.stage.clone(), start, 0.0),
            (None, _) => (self.stage.clone(), otherwise, 0.0),
        };
        let config = match &self.config {
            Some(layer) => tuning.config_with(layer),
            None => tuning.config(),
        };
        let options = tools.run_options();
        let setup = Setup {
            // So that no cards are offered first.
            build: Some(Vec::new()),
            ..options.setup(&config, stage, tools.seed)
        };
        Script {
            start: start.within(&setup.stages()),
            setup,
            due,
            pilots: options.pilots(),
            is_unhurtable: tools.is_unhurtable,
            traces_paths: tools.shows_paths,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tools {
    pub mode: Mode,
    pub seed: u64,
    /// The preset, the ship, the challenge and the pilot.
    pub options: RunOptions,
    pub is_unhurtable: bool,
    pub shows_paths: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            mode: Mode::BulletHell,
            seed: platform::fresh_seed(),
            options: default(),
            is_unhurtable: true,
            shows_paths: false,
        }
    }
}

impl Tools {
    /// Takes the choices that a run of `setup` was started with.
    pub fn adopt(&mut self, options: &RunOptions, setup: &Setup) {
        (self.mode, self.seed) = (setup.mode, setup.seed);
        self.options = RunOptions {
            difficulty: options.difficulty,
            challenge: options.challenge.clone(),
            craft: options.craft,
            pilot: options.pilot,
            ..default()
        };
    }

    pub(super) fn run_options(&self) -> RunOptions {
        RunOptions {
            mode: Some(self.mode),
            seed: Some(self.seed),
            ..self.options.clone()
        }
    }
}
