//! A stage as a link, which can carry a winning run as the score to beat.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Replay,
    error::LinkError,
    format::{self, named, read_stage, to_bytes},
    link::{self, STAGE},
};
#[cfg(not(target_family = "wasm"))]
use crate::content::reader::DataError;
use crate::{
    content::{
        mode::Mode,
        reader::{Named, Source},
        stage::Stage,
        version::RulesVersion,
    },
    sim::Ending,
};

/// Format 1, as postcard lays it out.
#[derive(Serialize, Deserialize)]
enum Body<'a> {
    Alone {
        mode: &'a str,
        text: &'a str,
    },
    /// A replay of this format follows, and has the stage in it.
    WithRun {
        format: u32,
    },
}

#[derive(Clone, Debug)]
pub struct StageLink {
    pub stage: Arc<Stage>,
    pub mode: Mode,
    /// It says that it wins the stage. Only playing it shows whether it does.
    pub run: Option<Arc<Replay>>,
}

impl StageLink {
    /// The error completes "The run ...".
    pub fn with_run(run: Arc<Replay>) -> Result<Self, &'static str> {
        let setup = &run.setup;
        let stage = (setup.custom_stage.clone()).ok_or("is not of a stage file")?;
        match () {
            () if run.claim.ending != Ending::Won => Err("does not win the stage"),
            () if !setup.is_from_the_start() => Err("does not start at the first wave"),
            () if setup.players.len() > 1 => Err("is for two players"),
            () => Ok(Self {
                stage,
                mode: setup.mode,
                run: Some(run),
            }),
        }
    }

    /// `#stage=…`, which leaves out the file's comments, as a replay does.
    pub fn to_link(&self) -> Result<String, LinkError> {
        let Some(run) = &self.run else {
            let body = Body::Alone {
                mode: self.mode.name(),
                text: &self.stage.tidy_text(),
            };
            return link::write(&STAGE, 1, RulesVersion::LATEST, &[to_bytes(&body)]);
        };
        let (format, mut parts) = format::write(run);
        parts[0].splice(..0, to_bytes(&Body::WithRun { format }));
        link::write(&STAGE, 1, run.setup.version, &parts)
    }

    /// Reads the link in `text`, whatever address or words are round it.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let (_, version, bytes) = link::read(&STAGE, text, link::USUAL_LIMIT)?;
        let read = match postcard::take_from_bytes(&bytes) {
            Ok((Body::WithRun { format }, _)) if format > link::REPLAY.latest_format => {
                return Err(LinkError::Newer("format", format));
            }
            Ok((Body::WithRun { format }, run)) => format::read(format, version, run)
                .and_then(|run| Self::with_run(run.into()).map_err(|it| format!("its run {it}"))),
            Ok((Body::Alone { mode, text }, [])) => named("mode", mode).and_then(|mode| {
                Ok(Self {
                    stage: read_stage(text, version)?,
                    mode,
                    run: None,
                })
            }),
            _ => Err("its fields are not those of format 1".to_owned()),
        };
        read.map_err(LinkError::invalid)
    }

    /// Whether `text` has one in it. `#stage=5` is an option that has been put in the wrong place.
    pub fn is_in(text: &str) -> bool {
        let starts_like_one = |rest: &str| rest.starts_with(|it: char| !it.is_ascii_digit());
        (link::unescaped(&STAGE, text).split(STAGE.prefix).skip(1)).any(starts_like_one)
    }

    /// A file as it is, or the stage in it if it holds a link. That has a mode too.
    #[cfg(not(target_family = "wasm"))]
    fn unpack(source: Source) -> Result<(Source, Option<Mode>), DataError> {
        if !Self::is_file(&source) {
            return Ok((source, None));
        }
        match Self::from_link(&source.text) {
            Ok(link) => Ok((
                Source::new(source.name, link.stage.tidy_text()),
                Some(link.mode),
            )),
            Err(error) => Err(DataError::in_file(source.name, format!("it {error}"))),
        }
    }

    /// What a command has been given for a stage file: its path, or a link.
    #[cfg(not(target_family = "wasm"))]
    pub fn read_argument(path: &std::path::Path) -> Result<(Source, Option<Mode>), DataError> {
        Self::unpack(match path.to_str().filter(|text| Self::is_in(text)) {
            Some(link) if !path.exists() => Source::new("the link", link),
            _ => Source::read(path)?,
        })
    }

    /// Whether a file holds a link, and not a stage or a config that has one in a comment.
    pub fn is_file(source: &Source) -> bool {
        let is_toml = || match source.name.to_lowercase().ends_with(".toml") {
            true => source.words().any(|word| word == "="),
            false => source.is_toml_with_keys() || Stage::resembles(source),
        };
        Self::is_in(&source.text) && !is_toml()
    }
}
