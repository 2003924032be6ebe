//! Sends a link, or a dropped or picked file, to whatever it is for. A bad one changes nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    export::resembles_save,
    fragment::ignored_fragment,
    save::Save,
    save_store::SaveStore,
    tuning::{Tuning, in_brief},
};
use crate::{
    app::{
        core::{Frame, Notices, Screen, Settings},
        platform::{FileOpened, IS_WEB, LinkOpened, SystemRequest},
    },
    online::Invite,
    rules::{
        content::{
            config::Layer,
            reader::{MAX_FILE_BYTES, Source},
            stage::Stage,
            version::RulesVersion,
        },
        replay::{Replay, StageLink, is_link},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<FileOpened>()
        .add_message::<LinkOpened>()
        .add_message::<SystemRequest>()
        .add_message::<InviteOpened>()
        .add_message::<ReplayOpened>()
        .add_message::<ScenarioOpened>()
        .add_message::<StageOpened>()
        .add_systems(
            Update,
            (open_links, open_files.run_if(on_message::<FileOpened>))
                .chain()
                .before(Frame::Command),
        );
}

#[derive(Message)]
pub struct InviteOpened(pub Invite);

/// A file for the lab.
#[derive(Message)]
pub struct ScenarioOpened(pub Source);

/// A stage that has come as a link.
#[derive(Message)]
pub struct StageOpened(pub StageLink);

impl StageOpened {
    /// The error is whatever the player should be told.
    pub fn read(source: &Source) -> Result<Self, String> {
        let link = StageLink::from_link(&source.text);
        (link.map(Self)).map_err(|error| format!("{} {error}.", source.name))
    }
}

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
    pub fn new(replay: impl Into<Arc<Replay>>, screen: Screen) -> Self {
        Self {
            replay: replay.into(),
            screen,
            prints_result: false,
        }
    }

    /// The error is whatever the player should be told.
    pub fn read(source: &Source) -> Result<Self, String> {
        let replay = Replay::from_link(&source.text);
        let replay = replay.map_err(|error| format!("{} {error}.", source.name))?;
        Ok(Self::new(replay, Screen::Replay))
    }
}

fn open_links(
    screen: Res<State<Screen>>,
    mut links: MessageReader<LinkOpened>,
    mut invites: MessageWriter<InviteOpened>,
    mut replays: MessageWriter<ReplayOpened>,
    mut stages: MessageWriter<StageOpened>,
    mut notices: ResMut<Notices>,
) {
    for LinkOpened(text) in links.read() {
        notices.withdraw_reply();
        if StageLink::is_in(text) {
            match StageOpened::read(&Source::new("The link", text)) {
                Ok(opened) => _ = stages.write(opened),
                Err(report) => notices.reply(report),
            }
            continue;
        }
        if !is_link(text) && (Invite::is_in(text) || **screen == Screen::Online) {
            match Invite::parse(text) {
                Ok(invite) => _ = invites.write(InviteOpened(invite)),
                Err(error) => notices.reply(error.to_string()),
            }
            continue;
        }
        let (name, misplaced) = match is_link(text) {
            true => ("The link", None),
            false => ("That", ignored_fragment(text).filter(|_| IS_WEB)),
        };
        match ReplayOpened::read(&Source::new(name, text)) {
            Ok(opened) => _ = replays.write(opened),
            Err(report) => notices.reply(misplaced.unwrap_or(report)),
        }
    }
}

fn open_files(
    mut files: MessageReader<FileOpened>,
    mut scenarios: MessageWriter<ScenarioOpened>,
    mut replays: MessageWriter<ReplayOpened>,
    mut stages: MessageWriter<StageOpened>,
    mut save: ResMut<Save>,
    mut store: ResMut<SaveStore>,
    mut settings: ResMut<Settings>,
    mut tuning: ResMut<Tuning>,
    mut notices: ResMut<Notices>,
) {
    let mut reports = Vec::new();
    for FileOpened(file) in files.read() {
        reports.extend(match file {
            Err(error) => Some(format!("{error}.")),
            Ok(source) if source.text.trim_start_matches('\u{feff}').trim().is_empty() => {
                Some(format!("{} is empty. Nothing has changed.", source.name))
            }
            Ok(source) if !is_json(source) && StageLink::is_file(source) => StageOpened::read(source)
                .map(|opened| stages.write(opened))
                .err(),
            Ok(source) if is_replay(source) => ReplayOpened::read(source)
                .map(|opened| replays.write(opened))
                .err(),
            Ok(source) if !is_json(source) => adopt(source, &mut tuning).err(),
            Ok(source) if resembles_save(&source.text) => {
                save.settings = settings.clone();
                let report = store.import(source, &mut save);
                *settings = save.settings.clone();
                Some(report)
            }
            Ok(source) if !source.text.contains("\"target\"") => Some(format!(
                "{} is neither a Feint save nor a scenario, which has a `target`. Nothing has changed.",
                source.name
            )),
            Ok(source) if source.text.len() > MAX_FILE_BYTES => {
                Some(format!("{}: a scenario is over the limit of 1 MB.", source.name))
            }
            Ok(source) => {
                scenarios.write(ScenarioOpened(source.clone()));
                None
            }
        });
    }
    match reports.is_empty() {
        true => notices.withdraw_reply(),
        false => notices.reply(reports.join("\n")),
    }
}

/// A config or a stage may have a link in a comment, and an exported save has many.
fn is_replay(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    name.ends_with(".feint")
        || (!name.ends_with(".toml") && !is_json(source) && is_link(&source.text))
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
    let unchanged = |errors: Vec<_>| in_brief(&errors, "") + " Nothing has changed.";
    let remembered = if Stage::resembles(source) {
        (Stage::check(source, RulesVersion::LATEST).result).map_err(unchanged)?;
        tuning.files.adopt_stage(source.clone())
    } else {
        let layer = Layer::check(source).result.map_err(unchanged)?;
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
