//! Where the config and stage files are, and what is in them now.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{install, player_config_path};
use crate::{
    app::platform::{Contents, Found},
    rules::{
        content::{
            config::Layer,
            output_file::OutputFile,
            reader::{DataError, Source},
        },
        replay::StageLink,
    },
};

const INSTALL_CONFIG: &str = "assets/config.toml";

#[derive(Default)]
pub struct Files {
    config: Option<NamedFile>,
    stage: Option<NamedFile>,
    working_file_is_ours: Option<bool>,
}

/// A file that the player named, which must exist.
struct NamedFile {
    path: PathBuf,
    last: Found,
}

impl NamedFile {
    fn new(path: PathBuf) -> Self {
        Self { path, last: None }
    }

    /// A pipe can be read only once: after that it is empty, or it blocks.
    fn read(&mut self, read: fn(&Path) -> Result<Source, DataError>) -> Found {
        let is_pipe = self.path.metadata().is_ok_and(|file| !file.is_file());
        if self.last.is_none() || !is_pipe {
            self.last = Some(read(&self.path));
        }
        self.last.clone()
    }
}

impl Files {
    pub fn new(config: Option<PathBuf>, stage: Option<PathBuf>) -> Self {
        Self {
            config: config.map(NamedFile::new),
            stage: stage.map(NamedFile::new),
            working_file_is_ours: None,
        }
    }

    pub fn read(&mut self) -> Contents {
        let beside_binary = || if_present(&install::FOLDER.as_ref()?.join(INSTALL_CONFIG));
        Contents {
            install_config: self.in_working_folder().or_else(beside_binary),
            player_config: match &mut self.config {
                Some(file) => file.read(Source::read),
                None => player_config_path().ok().and_then(|path| if_present(&path)),
            },
            stage: self.stage.as_mut().and_then(|file| file.read(read_stage)),
        }
    }

    /// Many programs have an `assets/config.toml`, and the game may be started in any folder.
    fn in_working_folder(&mut self) -> Found {
        let found = if_present(Path::new(INSTALL_CONFIG))?;
        let error = match &found {
            // One that has been ours stays so, and a slip made while it is edited is reported.
            Ok(_) if self.working_file_is_ours == Some(true) => None,
            Ok(source) => Layer::parse(source)
                .err()
                .filter(|_| !Layer::resembles(source)),
            Err(error) => Some(error.clone()),
        };
        let is_news = self.working_file_is_ours.replace(error.is_none()) != Some(false);
        if let Some(error) = error.as_ref().filter(|_| is_news) {
            eprintln!("feint: passing over a file that seems to be another program's: {error}");
        }
        error.is_none().then_some(found)
    }

    /// Follows a dropped file from now on, until the game ends.
    pub fn adopt_config(&mut self, source: Source) -> Result<(), String> {
        self.config = Some(NamedFile::new(source.name.into()));
        Ok(())
    }

    fn config_path(&self) -> Result<PathBuf, String> {
        (self.config.as_ref()).map_or_else(player_config_path, |file| Ok(file.path.clone()))
    }

    /// Where the player's config is, or will be.
    pub fn locate_config(&self) -> String {
        self.config_path()
            .map_or_else(|cause| cause, |path| path.display().to_string())
    }

    /// Replaces the text of the player's config, or makes that file.
    pub fn write_config(&mut self, text: String) -> Result<(), String> {
        let path = self.config_path()?;
        if path.metadata().is_ok_and(|file| !file.is_file()) {
            return Err(format!(
                "{} is not a file that can be written",
                path.display()
            ));
        }
        // If this fails, so does the write, which says why.
        _ = path.parent().map(fs::create_dir_all);
        OutputFile::new(&path, "a config", |_| true)?.write(text.as_bytes())
    }

    pub fn adopt_stage(&mut self, source: Source) -> Result<(), String> {
        self.follow_stage(source.name.into());
        Ok(())
    }

    pub fn follow_stage(&mut self, path: PathBuf) {
        self.stage = Some(NamedFile::new(path));
    }

    /// Whether the stage is text in a file, and not a link or a pipe.
    pub fn can_edit_stage(&self) -> bool {
        let file = self.stage.as_ref().and_then(|file| if_present(&file.path));
        file.is_some_and(|file| file.is_ok_and(|file| !StageLink::is_file(&file)))
    }
}

fn read_stage(path: &Path) -> Result<Source, DataError> {
    StageLink::read_argument(path).map(|(source, _)| source)
}

fn if_present(path: &Path) -> Found {
    path.is_file().then(|| Source::read(path))
}
