//! `feint workshop`.

use std::sync::Arc;

use super::{
    Outcome,
    game_args::{GameArgs, named},
    play,
    stage::in_lines,
};
use crate::{
    app::{
        Launch,
        driver::{Focus, Workshop},
        platform::{self, Files},
        storage::Tuning,
    },
    rules::{
        content::{
            reader::Source,
            stage::{Stage, StartPoint},
        },
        pilot::PilotKind,
        run::RunOptions,
    },
};

/// What is shown until the file is first without mistakes.
const EMPTY_STAGE: &str = "format = 1\nname = 'Nothing to show yet'\n[enemy.none]\n[[wave]]";

#[derive(clap::Args)]
#[command(
    mut_arg("stage_file", |arg| arg.long(None).index(1).required(true).help("The stage file, or a link to make one from")),
    mut_arg("mode", |arg| arg.help("[default: bullet-hell, or the link's]")),
    mut_arg("stage", |arg| arg.help("The wave to start at, from 1")),
    mut_args(|arg| match arg.get_id().as_str() {
        "record" | "daily" | "rival" | "partner" | "second_ship" => arg.hide(true),
        _ => arg,
    }),
)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Let a bot fly
    #[arg(long, value_parser = named::<PilotKind>(), ignore_case = true)]
    pilot: Option<PilotKind>,
}

pub fn run(mut args: Args) -> Outcome {
    let is_recorded = args.game.prepare()?.is_some();
    let options = RunOptions {
        pilot: args.pilot,
        ..args.game.options()?
    };
    if is_recorded || options.second.is_some() || options.daily.is_some() {
        return Err("the workshop takes no --record, --rival, --partner or --daily".into());
    }
    let mut tuning = Tuning::load(Files::new(args.game.config, args.game.stage_file));
    // A file's mistakes are shown in the window, since that is where it will be mended.
    let can_be_mended = tuning.files.can_edit_stage();
    if let Some(errors) = tuning.errors().next().filter(|_| !can_be_mended) {
        return Err(in_lines(errors).into());
    }
    if let Some(stage) = tuning.stage().filter(|_| !can_be_mended) {
        let path = platform::save_stage(&stage.tidy_text())?;
        eprintln!("feint: edit it in {}", path.display());
        tuning.follow_stage(path);
    }

    let mut workshop = Workshop::default();
    let empty = || Stage::parse(&Source::new("", EMPTY_STAGE)).map(Arc::new);
    let stage = tuning.stage().cloned().map_or_else(empty, Ok)?;
    workshop.draft.edit_stage(stage.clone());
    match tuning.stage() {
        Some(_) => workshop.draft.focus = Focus::Start(start_of(&options, &stage)?),
        None => workshop.draft.has_errors = true,
    }
    let setup = options.setup(&tuning.config(), Some(stage), platform::fresh_seed());
    workshop.tools.adopt(&options, &setup);
    play::open(Launch::Workshop(Box::new(workshop)), tuning)
}

/// A phase with no wave is of the last boss.
fn start_of(options: &RunOptions, stage: &Stage) -> Result<StartPoint, String> {
    let last_boss = stage.waves.iter().rposition(|wave| wave.boss().is_some());
    let usual = options.phase.and(last_boss).unwrap_or(0);
    let index = |number: u32| (number as usize).wrapping_sub(1);
    let start = StartPoint {
        wave: options.stage.map_or(usual, index),
        phase: options.phase.map(index),
        ..StartPoint::default()
    };
    let Some(wave) = stage.waves.get(start.wave) else {
        return Err(format!(
            "--stage must be a wave from 1 to {}",
            stage.waves.len()
        ));
    };
    match (start.phase, wave.boss().map(|boss| boss.phases.len())) {
        (Some(_), None) => Err("there is no boss here, so no phase to start at".to_owned()),
        (Some(phase), Some(phases)) if phase >= phases => {
            Err(format!("--phase must be from 1 to {phases} here"))
        }
        _ => Ok(start),
    }
}
