//! `feint verify`, and how a command finds the replay that it is given.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::Outcome;
use crate::rules::{
    content::{output_file::OutputFile, reader::Source},
    replay::{Playback, Replay, StageLink, is_link},
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay's file, or its link: `#replay=…` in quotes, with or without an address before it.
    /// Or a stage's link that carries a run
    #[arg(value_name = "FILE_OR_LINK")]
    replay: PathBuf,
}

#[cfg(feature = "game")]
impl Args {
    pub fn read(&self) -> Result<Replay, String> {
        read(&link_or_file(&self.replay)?)
    }
}

/// The argument itself if it is a link, and otherwise the file that it names.
pub fn link_or_file(path: &Path) -> Result<Source, String> {
    match path
        .to_str()
        .filter(|it| is_link(it) || StageLink::is_in(it))
    {
        Some(link) => Ok(Source::new("the link", link)),
        None if !path.exists() => Err(format!(
            "{:.60} is neither a file nor a link, which has `#replay=` or `#stage=` in it",
            path.display().to_string()
        )),
        None => Source::read(path).map_err(|error| error.to_string()),
    }
}

pub fn read(Source { name, text }: &Source) -> Result<Replay, String> {
    if !StageLink::is_in(text) {
        return Replay::from_link(text).map_err(|error| format!("{name} {error}"));
    }
    let link = StageLink::from_link(text).map_err(|error| format!("{name} {error}"))?;
    let absent =
        || format!("{name} is a stage with no run in it; `feint play --stage-file` plays it");
    link.run.map(Arc::unwrap_or_clone).ok_or_else(absent)
}

pub fn verify(args: Args) -> Outcome {
    let source = link_or_file(&args.replay)?;
    let verdict = Playback::new(read(&source)?.into()).verify();
    let summary = verdict.map_err(|error| format!("{} {error}", source.name))?;
    Ok(writeln!(io::stdout(), "{}", summary.line())?)
}

pub fn write(replay: &Replay, file: &OutputFile) -> Result<(), String> {
    let link = replay.to_link();
    file.write(
        link.map_err(|error| format!("the replay {error}"))?
            .as_bytes(),
    )
}
