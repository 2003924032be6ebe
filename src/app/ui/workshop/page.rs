//! Carries out what the page's editor asks, and tells it how things stand.

use std::sync::Arc;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::tools::UseTool;
use crate::{
    app::{
        core::{Frame, Notices, Screen},
        driver::{Focus, Workshop, WorkshopCommand},
        input::{Devices, WorkshopTool},
        platform::workshop::{show_time, take_request, tell},
        storage::Tuning,
    },
    rules::{
        content::{
            config::Layer,
            reader::{Checked, DataError, MAX_FILE_BYTES, Named, Source},
            stage::{Stage, StartPoint},
            version::RulesVersion,
        },
        replay::Replay,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            listen.before(Frame::Command),
            (report, report_files.run_if(resource_changed::<Tuning>)).in_set(Frame::Present),
        ),
    );
}

fn listen(
    screen: Res<State<Screen>>,
    workshop: ResMut<Workshop>,
    mut tuning: ResMut<Tuning>,
    mut commands: MessageWriter<WorkshopCommand>,
    mut used: MessageWriter<UseTool>,
    mut notices: ResMut<Notices>,
    mut devices: ResMut<Devices>,
) {
    let Workshop {
        draft,
        tools,
        is_paused,
        win,
        playhead,
        ..
    } = workshop.into_inner();
    let index = |word: &str| word.parse::<usize>().ok();
    loop {
        let request = take_request();
        match Vec::from_iter(request.iter().map(String::as_str))[..] {
            [] => return,
            ["show"] if **screen != Screen::Workshop => _ = commands.write(WorkshopCommand::Show),
            ["close"] => _ = commands.write(WorkshopCommand::Close),
            ["play"] => _ = commands.write(WorkshopCommand::Play),
            ["copy-link"] => _ = commands.write(WorkshopCommand::CopyLink),
            ["touch"] => *devices = Devices::Touch,
            ["restart"] => _ = used.write(UseTool(WorkshopTool::Restart)),
            ["reseed"] => _ = used.write(UseTool(WorkshopTool::Reseed)),
            ["stage", text] => {
                let stage = check(text, |source| Stage::check(source, RulesVersion::LATEST));
                draft.has_errors = stage.is_none();
                let is_new = |new: &Stage| draft.stage().is_none_or(|it| it.text != new.text);
                if let Some(stage) = stage.filter(is_new) {
                    draft.edit_stage(Arc::new(stage));
                }
            }
            ["config", text] => {
                if let Some(config) = check(text, Layer::check) {
                    draft.edit_config(config);
                }
            }
            ["use-config", name, text] if Layer::parse(&Source::new(name, text)).is_ok() => notices
                .reply(match tuning.files.adopt_config(Source::new(name, text)) {
                    Ok(()) => format!("{name} is now the config of your games."),
                    Err(cause) => format!("Cannot keep {name} for next time: {cause}."),
                }),
            ["files"] => tuning.set_changed(),
            ["win", link] => *win = Replay::from_link(link).ok().map(Arc::new),
            ["start", place] => {
                let starts = StartPoint::all(&draft.stages(tools.mode));
                let start = index(place).and_then(|it| starts.get(it).copied());
                draft.focus = Focus::Start(start.unwrap_or_default());
            }
            ["wave", wave, choice] => {
                draft.focus = Focus::Start(StartPoint {
                    wave: index(wave).unwrap_or(0),
                    choice: index(choice).unwrap_or(0),
                    ..default()
                })
            }
            ["enemy", id, phase] => draft.focus = Focus::Enemy(id.to_owned(), index(phase)),
            ["terrain", id] => draft.focus = Focus::Terrain(id.to_owned()),
            ["mode", name] => tools.mode = Named::from_name(name).unwrap_or(tools.mode),
            ["preset", name] => tools.options.difficulty = Named::from_name(name).ok(),
            ["pilot", name] => tools.options.pilot = Named::from_name(name).ok(),
            ["unhurtable", is_on] => tools.is_unhurtable = is_on == "true",
            ["paths", is_on] => tools.shows_paths = is_on == "true",
            ["paused", is_on] => *is_paused = is_on == "true",
            ["seek", tick] => {
                if let (Some(playhead), Some(tick)) = (&mut *playhead, index(tick)) {
                    playhead.seek(tick as u64);
                }
            }
            _ => {}
        }
    }
}

/// Tells the editor what is wrong with `text`, and returns what was read if nothing is.
fn check<T>(text: &str, read: impl Fn(&Source) -> Checked<T>) -> Option<T> {
    let Checked { result, warnings } = match Source::from_bytes("", text.into(), MAX_FILE_BYTES) {
        Ok(source) => read(&source),
        Err(error) => Checked {
            result: Err(vec![error]),
            warnings: Vec::new(),
        },
    };
    let listed = |problems: &[DataError]| {
        let each = |it: &DataError| json!({ "line": it.line, "cause": it.cause });
        Value::from_iter(problems.iter().map(each))
    };
    let errors = result.as_ref().err().map_or(&[][..], Vec::as_slice);
    let problems = json!({ "errors": listed(errors), "warnings": listed(&warnings) });
    tell("checked", &problems.to_string());
    result.ok()
}

/// The player's own, for the editor to start from, and to keep a copy of before it replaces one.
fn report_files(mut tuning: ResMut<Tuning>) {
    let files = tuning.bypass_change_detection().files.read();
    let named = |it: Option<Result<Source, _>>| {
        (it.and_then(Result::ok)).map(|it| json!({ "name": it.name, "text": it.text }))
    };
    let files = json!({ "stage": named(files.stage), "config": named(files.player_config) });
    tell("files", &files.to_string());
}

/// What the editor was last told.
#[derive(Default)]
struct Reported {
    tools: String,
    /// The rehearsal and the win that the rest was worked out for.
    made_from: (Option<u64>, Option<u32>),
}

fn report(screen: Res<State<Screen>>, workshop: Res<Workshop>, mut last: Local<Reported>) {
    let Some(playhead) = workshop.playhead.as_ref().filter(|_| workshop.is_open) else {
        return;
    };
    let tools = &workshop.tools;
    let state = json!({
        "isShown": **screen == Screen::Workshop,
        "isPaused": workshop.is_paused,
        "isUnhurtable": tools.is_unhurtable,
        "showsPaths": tools.shows_paths,
        "mode": tools.mode,
        "preset": tools.options.difficulty,
        "pilot": tools.options.pilot,
    })
    .to_string();
    if state != last.tools {
        tell("tools", &state);
        last.tools = state;
    }
    let win = workshop.win.as_ref().map(|it| it.claim.digest);
    let made_from = (Some(playhead.id), win);
    if std::mem::replace(&mut last.made_from, made_from) != made_from {
        let stages = playhead.rehearsal.script().setup.stages();
        let starts = StartPoint::all(&stages);
        let run = workshop.link().and_then(|link| link.run);
        let places = json!({
            "labels": Vec::from_iter(starts.iter().map(|it| it.label(&stages))),
            "shown": starts.iter().position(|&it| it == playhead.start()),
            "wonIn": (workshop.win.as_ref()).map(|it| it.setup.mode),
            "win": run.map(|it| json!({ "score": it.claim.score, "link": it.to_link().ok() })),
        });
        tell("places", &places.to_string());
    }
    show_time(
        playhead.position() as u32,
        playhead.rehearsal.length() as u32,
        playhead.is_seeking(),
    );
}
