//! `feint share`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Outcome, game_args::named, replay, stage};
use crate::rules::{
    content::{
        mode::Mode,
        reader::{Named, Source},
        stage::Stage,
    },
    replay::{Playback, StageLink},
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay or a stage: its file, or its link in quotes
    #[arg(value_name = "FILE_OR_LINK")]
    file: PathBuf,
    /// The mode that a stage is played in [default: the run's, or bullet-hell]
    #[arg(long, value_parser = named::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// A replay that wins the stage, to go with it as the score to beat
    #[arg(long, value_name = "REPLAY")]
    run: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let source = replay::link_or_file(&args.file)?;
    let is_stage = StageLink::is_file(&source)
        || Stage::resembles(&source)
        || source.name.to_lowercase().ends_with(".toml");
    let link = match is_stage {
        true => stage_link(&source, &args)?.to_link(),
        false if args.mode.is_none() && args.run.is_none() => replay::read(&source)?.to_link(),
        false => {
            return Err(format!(
                "--mode and --run are for a stage, which {} is not",
                source.name
            )
            .into());
        }
    };
    let link = link.map_err(|error| format!("{} {error}", source.name))?;
    Ok(writeln!(io::stdout(), "{link}")?)
}

fn stage_link(source: &Source, args: &Args) -> Result<StageLink, String> {
    let mut link = match StageLink::is_file(source) {
        true => (StageLink::from_link(&source.text))
            .map_err(|error| format!("{} {error}", source.name))?,
        false => StageLink {
            stage: Arc::new(stage::check(source)?),
            mode: Mode::BulletHell,
            run: None,
        },
    };
    if let Some(path) = &args.run {
        link = won_by(path, &link.stage)?;
    }
    match args.mode {
        Some(mode) if link.run.is_some() && mode != link.mode => Err(format!(
            "the run is of {}, and not of {}",
            link.mode.name(),
            mode.name()
        )),
        mode => Ok(StageLink {
            mode: mode.unwrap_or(link.mode),
            ..link
        }),
    }
}

fn won_by(path: &Path, stage: &Stage) -> Result<StageLink, String> {
    let source = replay::link_or_file(path)?;
    let refusal = |cause: &dyn std::fmt::Display| format!("{} {cause}", source.name);
    let run = Arc::new(replay::read(&source)?);
    let link = StageLink::with_run(run.clone()).map_err(|cause| refusal(&cause))?;
    if !link.stage.plays_like(stage) {
        return Err(refusal(
            &"is of another stage, or of this one before an edit",
        ));
    }
    let verdict = Playback::new(run).verify();
    verdict.map(|_| link).map_err(|error| refusal(&error))
}
