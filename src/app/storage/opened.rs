//! Sends a dropped or picked file to whatever it is for. A bad one changes nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{parse::parse, save::Save, tuning::Tuning};
use crate::{
    app::{
        core::{Frame, Notices, Screen, Settings},
        platform::FileOpened,
    },
    rules::{
        content::{config::Layer, reader::Source, stage::Stage},
        replay::{Replay, is_link},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<FileOpened>()
        .add_message::<ReplayOpened>()
        .add_message::<ScenarioOpened>()
        .add_systems(
            Update,
            open_files
                .run_if(on_message::<FileOpened>)
                .before(Frame::Command),
        );
}

/// A file for the lab.
#[derive(Message)]
pub struct ScenarioOpened(pub Source);

/// A replay for the viewer.
#[derive(Message, Clone)]
pub struct ReplayOpened {
    pub replay: Arc<Replay>,
    /// Its menu, or straight to watching it.
    pub screen: Screen,
    /// Whether to print its result line once it has been checked.
    pub prints_result: bool,
}

impl ReplayOpened {
    pub fn new(replay: Replay, screen: Screen) -> Self {
        Self {
            replay: Arc::new(replay),
            screen,
            prints_result: false,
        }
    }

    /// The error is whatever the player should be told.
    pub fn read(source: &Source) -> Result<Self, String> {
        let replay = Replay::from_link(&source.text);
        let replay = replay.map_err(|refusal| format!("{} {refusal}.", source.name))?;
        Ok(Self::new(replay, Screen::Replay))
    }
}

fn open_files(
    mut files: MessageReader<FileOpened>,
    mut scenarios: MessageWriter<ScenarioOpened>,
    mut replays: MessageWriter<ReplayOpened>,
    mut save: ResMut<Save>,
    mut settings: ResMut<Settings>,
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
) {
    for FileOpened(file) in files.read() {
        let report = match file {
            Err(error) => Some(format!("{error}.")),
            Ok(source) if is_replay(source) => ReplayOpened::read(source)
                .map(|opened| replays.write(opened))
                .err(),
            Ok(source) if !is_json(source) => adopt(source, &mut tuning).err(),
            Ok(source) if source.text.contains("\"version\"") => {
                Some(import(source, &mut save, &mut settings))
            }
            Ok(source) => {
                scenarios.write(ScenarioOpened(source.clone()));
                None
            }
        };
        report.into_iter().for_each(|report| notices.flash(report));
    }
}

/// A config or a stage may have a link in a comment.
fn is_replay(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    name.ends_with(".feint") || (is_link(&source.text) && !name.ends_with(".toml"))
}

fn is_json(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".json")
        || source
            .text
            .trim_start_matches('\u{feff}')
            .trim_start()
            .starts_with('{')
}

/// The error is whatever the player should be told.
fn adopt(source: &Source, tuning: &mut Tuning) -> Result<(), String> {
    let refusal = |error| format!("{error}. Nothing has changed.");
    let remembered = if Stage::resembles(source) {
        Stage::parse(source).map_err(refusal)?;
        tuning.files.adopt_stage(source.clone())
    } else {
        let layer = Layer::parse(source).map_err(refusal)?;
        if layer.difficulty.is_none() && layer.override_count() == 0 {
            return Err(format!(
                "{} sets nothing, so your config is as it was.",
                source.name
            ));
        }
        tuning.files.adopt_config(source.clone())
    };
    remembered.map_err(|cause| format!("Cannot keep {} for next time: {cause}.", source.name))
}

/// Adds the file's scores and progress, and takes each setting that it has changed.
fn import(source: &Source, save: &mut Save, settings: &mut Settings) -> String {
    match parse(&source.text) {
        Ok((imported, dropped)) => {
            save.apply_changes(&Save::default(), &imported);
            *settings = settings.with_changes(&Settings::default(), &imported.settings);
            match dropped.is_empty() {
                true => format!("Imported {}.", source.name),
                false => format!("Imported {}, but for {}.", source.name, dropped.join(", ")),
            }
        }
        Err(fault) => format!("{} {fault}. Nothing has changed.", source.name),
    }
}
