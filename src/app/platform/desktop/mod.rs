//! Files, folders and standard output.

use std::{
    env, fs,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    sync::LazyLock,
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;
use bevy::window::{MonitorSelection, Window, WindowMode};
use etcetera::BaseStrategy;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Contents, Found, Store};
use crate::rules::content::reader::Source;

const INSTALL_CONFIG: &str = "assets/config.toml";

fn user_folders() -> Result<impl BaseStrategy, String> {
    etcetera::choose_base_strategy().map_err(|error| error.to_string())
}

pub fn player_config_path() -> Result<PathBuf, String> {
    Ok(user_folders()?
        .config_dir()
        .join("feint")
        .join("config.toml"))
}

/// Where the config and stage files are.
#[derive(Default)]
pub struct Files {
    config: Option<PathBuf>,
    stage: Option<PathBuf>,
}

impl Files {
    pub fn new(config: Option<PathBuf>, stage: Option<PathBuf>) -> Self {
        Self { config, stage }
    }

    /// A file that the player named must exist. The usual places may be empty.
    pub fn read(&mut self) -> Contents {
        let beside_binary = env::current_exe()
            .ok()
            .map(|binary| binary.with_file_name(INSTALL_CONFIG));
        Contents {
            install_config: if_present(Path::new(INSTALL_CONFIG))
                .or_else(|| if_present(&beside_binary?)),
            player_config: match &self.config {
                Some(path) => Some(Source::read(path)),
                None => player_config_path().ok().and_then(|path| if_present(&path)),
            },
            stage: self.stage.as_deref().map(Source::read),
        }
    }
}

fn if_present(path: &Path) -> Found {
    path.exists().then(|| Source::read(path))
}

/// A store of files in one folder.
pub struct Folder(pub Result<PathBuf, String>);

pub fn store() -> Box<dyn Store> {
    Box::new(Folder(
        user_folders().map(|folders| folders.data_dir().join("feint")),
    ))
}

impl Store for Folder {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        match fs::read(self.0.clone()?.join(name)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let folder = self.0.clone()?;
        let write = || {
            fs::create_dir_all(&folder)?;
            let mut file = AtomicWriteFile::open(folder.join(name))?;
            file.write_all(text.as_bytes())?;
            file.commit()
        };
        write().map_err(|error| error.to_string())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        let folder = self.0.clone()?;
        fs::rename(folder.join(from), folder.join(to)).map_err(|error| error.to_string())
    }

    fn locate(&self, name: &str) -> String {
        self.0
            .clone()
            .unwrap_or_default()
            .join(name)
            .display()
            .to_string()
    }
}

/// A seed that is short enough to read off the results screen.
pub fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |elapsed| elapsed.subsec_micros().into())
}

pub fn set_fullscreen(window: &mut Window, on: bool) {
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if on { fullscreen } else { WindowMode::Windowed };
}

pub fn is_fullscreen(window: &Window) -> bool {
    window.mode != WindowMode::Windowed
}

/// Writes a new file in the working folder, and says how that went.
pub fn save_scenario(json: &str) -> String {
    let mut paths = (1..).map(|number| PathBuf::from(format!("feint-scenario-{number}.json")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    match fs::File::create_new(&path).and_then(|mut file| writeln!(file, "{json}")) {
        Ok(()) => format!("Saved {} in the working folder.", path.display()),
        Err(error) => format!("Cannot save {}: {error}.", path.display()),
    }
}

/// The desktop does not know where the page is hosted, so it gives the part that follows.
pub fn share_scenario(json: &str) -> String {
    println!("?lab={}", utf8_percent_encode(json, NON_ALPHANUMERIC));
    "Printed to the terminal. Add it to the address of any Feint page.".to_owned()
}

pub fn print_result(line: &str) {
    println!("{line}");
}

/// Whether a test has asked to be told what the game is doing.
pub fn wants_status() -> bool {
    static WANTED: LazyLock<bool> = LazyLock::new(|| env::var_os("FEINT_STATUS").is_some());
    *WANTED
}

pub fn report_status(json: &str) {
    eprintln!("{json}");
}
