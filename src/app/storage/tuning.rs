//! The config and stage files in force, read again as the player saves them.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    app::{
        core::{Frame, Notices},
        platform::{Files, Found},
    },
    rules::content::{
        config::{Assist, Config, Difficulty, Layer, Params, edited, print},
        reader::{DataError, Source},
        stage::Stage,
        version::RulesVersion,
    },
};

/// Reading three small files this often costs nothing, and unlike a watcher it also notices a
/// file that an editor replaces, or one in a folder that did not exist before.
const POLL: Duration = Duration::from_millis(250);
/// More would not fit on a phone.
const MOST_PROBLEMS_SHOWN: usize = 5;

pub fn plugin(app: &mut App) {
    let errors = app.world().resource::<Tuning>().error_notices();
    app.world_mut()
        .resource_mut::<Notices>()
        .set_persistent(errors);
    app.add_systems(
        Update,
        reload.run_if(on_real_timer(POLL)).in_set(Frame::Command),
    );
}

#[derive(Resource, Default)]
pub struct Tuning {
    pub files: Files,
    install: Slot<Layer>,
    player: Slot<Layer>,
    stage: Slot<Arc<Stage>>,
}

/// One file, and the last good thing that was read from it.
struct Slot<T> {
    found: Found,
    good: Option<(String, T)>,
    errors: Vec<DataError>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self {
            found: None,
            good: None,
            errors: Vec::new(),
        }
    }
}

impl<T> Slot<T> {
    /// Says whether the file has changed.
    fn update(
        &mut self,
        found: Found,
        check: impl Fn(&Source) -> Result<T, Vec<DataError>>,
    ) -> bool {
        if found == self.found {
            return false;
        }
        self.found = found.clone();
        let named = |source: Source| Ok((source.name.clone(), check(&source)?));
        let read = |source: Result<_, _>| source.map_err(|it| vec![it]).and_then(named);
        match found.map(read).transpose() {
            Ok(good) => (self.good, self.errors) = (good, Vec::new()),
            Err(errors) => self.errors = errors,
        }
        true
    }
}

impl Tuning {
    pub fn load(files: Files) -> Self {
        let mut tuning = Self { files, ..default() };
        tuning.refresh();
        tuning
    }

    fn refresh(&mut self) -> bool {
        let contents = self.files.read();
        let config = |source: &Source| Layer::check(source).result;
        let stage = |source: &Source| {
            Stage::check(source, RulesVersion::LATEST)
                .result
                .map(Arc::new)
        };
        self.install.update(contents.install_config, config)
            | self.player.update(contents.player_config, config)
            | self.stage.update(contents.stage, stage)
    }

    /// From now on, in place of any other stage file.
    #[cfg(not(target_family = "wasm"))]
    pub fn follow_stage(&mut self, path: std::path::PathBuf) {
        self.files.follow_stage(path);
        self.refresh();
    }

    fn layers(&self) -> impl Iterator<Item = &(String, Layer)> {
        [&self.install, &self.player]
            .into_iter()
            .flat_map(|slot| &slot.good)
    }

    pub fn config(&self) -> Config {
        Config {
            layers: self.layers().map(|(_, layer)| layer.clone()).collect(),
        }
    }

    /// With `layer` in place of the player's own file.
    pub fn config_with(&self, layer: &Layer) -> Config {
        let install = self.install.good.iter().map(|(_, layer)| layer);
        Config {
            layers: install.chain([layer]).cloned().collect(),
        }
    }

    /// The rules as they would be without the player's own file.
    pub fn usual_params(&self, difficulty: Difficulty) -> Params {
        let layers = Vec::from_iter(self.install.good.iter().map(|(_, layer)| layer.clone()));
        Config { layers }.params(difficulty)
    }

    /// Sets keys in the player's own file, or with `None` leaves them out of it. The error is
    /// whatever the player should be told.
    pub fn edit_config<'a>(
        &mut self,
        changes: impl IntoIterator<Item = (&'a Assist, Option<f64>)>,
    ) -> Result<(), String> {
        let blank = || Ok(Source::new("config.toml", print::commented_defaults()));
        let before = self.files.read().player_config.unwrap_or_else(blank);
        let mut changes = changes.into_iter();
        let after = before.clone().and_then(|file| {
            changes.try_fold(file, |file, (key, value)| edited(&file, key, value))
        });
        let after =
            after.map_err(|error| format!("{error}. Mend that first: nothing has changed."))?;
        if before.is_ok_and(|before| before.text == after.text) {
            return Ok(());
        }
        let written = self.files.write_config(after.text);
        self.refresh();
        written.map_err(|cause| format!("Your config was not saved: {cause}."))
    }

    pub fn stage(&self) -> Option<&Arc<Stage>> {
        self.stage.good.as_ref().map(|(_, stage)| stage)
    }

    /// What the stage's file is called.
    pub fn stage_file(&self) -> Option<&str> {
        self.stage.good.as_ref().map(|(name, _)| name.as_str())
    }

    /// For benchmarks: plays a stage that is in no file.
    #[cfg(not(target_family = "wasm"))]
    pub fn set_stage(&mut self, stage: Stage) {
        self.stage.good = Some((stage.name.clone(), Arc::new(stage)));
    }

    /// Those of each file that has any.
    pub fn errors(&self) -> impl Iterator<Item = &[DataError]> {
        let all = [
            &self.install.errors,
            &self.player.errors,
            &self.stage.errors,
        ];
        (all.into_iter().map(Vec::as_slice)).filter(|errors| !errors.is_empty())
    }

    fn error_notices(&self) -> Vec<String> {
        let warnings = self.stage().map(|stage| &stage.warnings);
        let warnings = warnings.filter(|it| !it.is_empty() && self.stage.errors.is_empty());
        self.errors()
            .map(|errors| in_brief(errors, "") + " The last good values stay.")
            .chain(warnings.map(|it| in_brief(it, "Warning: ")))
            .collect()
    }

    /// Whether the player has a file of their own to reset.
    #[cfg(target_family = "wasm")]
    pub fn has_player_files(&self) -> bool {
        self.player.found.is_some() || self.stage.found.is_some()
    }

    #[cfg(target_family = "wasm")]
    pub fn has_player_config(&self) -> bool {
        self.player.good.is_some()
    }

    /// Which files are in force, in words.
    pub fn in_force(&self) -> String {
        let configs = self
            .layers()
            .map(|(name, layer)| format!("{name} ({})", layer.summary()));
        let stage = self.stage.good.iter().map(|(name, _)| name.clone());
        let files: Vec<_> = configs.chain(stage).collect();
        match files.is_empty() {
            true => "No config file: the presets are in force.".to_owned(),
            false => format!("In force: {}", files.join(", ")),
        }
    }
}

/// A line for each of the first few, which starts with `prefix`.
pub(super) fn in_brief(problems: &[DataError], prefix: &str) -> String {
    let (shown, rest) = problems.split_at(problems.len().min(MOST_PROBLEMS_SHOWN));
    let lines = shown.iter().map(|problem| format!("{prefix}{problem}."));
    let more =
        (!rest.is_empty()).then(|| format!("{} more will show as these are mended.", rest.len()));
    Vec::from_iter(lines.chain(more)).join("\n")
}

fn reload(mut tuning: ResMut<Tuning>, mut notices: ResMut<Notices>) {
    if tuning.bypass_change_detection().refresh() {
        tuning.set_changed();
        notices.set_persistent(tuning.error_notices());
    }
}
