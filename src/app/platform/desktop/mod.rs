//! The desktop's files, folders, window and standard output.

mod background;
mod clipboard;
mod files;
mod folder;
mod install;
mod requests;

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::SystemTime,
};

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode},
};
use etcetera::BaseStrategy;

use self::{background::InBackground, requests::open_file};
pub use self::{files::Files, folder::Folder};
use super::{FileOpened, Rumble, Store};
use crate::app::core::Frame;
#[cfg(feature = "online")]
pub use crate::online::desktop::connect;

/// What a title bar and a task bar take between them, in logical pixels.
const ROOM_FOR_BARS: f32 = 80.0;

const HAS_CONSOLE: bool = !cfg!(feature = "no-console");

/// The bytes that replays may take.
pub const REPLAY_ROOM: usize = 10_000_000;

pub const IMPORT_HINT: &str = "Reads the newest feint-save file in your home folder.";

pub const PASTE_HINT: &str = "Copy a replay's or a stage's link first.";

pub fn plugin(app: &mut App) {
    app.add_plugins(requests::plugin)
        .add_systems(PreUpdate, (open_dropped_files, fit_small_screen))
        .add_systems(Update, rumble.after(Frame::Present));
}

/// None come on Wayland, where winit does not listen for them.
fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<FileOpened>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(open_file(path_buf));
        }
    }
}

fn rumble(mut rumbles: MessageReader<Rumble>, mut requests: MessageWriter<GamepadRumbleRequest>) {
    requests.write_batch(rumbles.read().map(|rumble| GamepadRumbleRequest::Add {
        gamepad: rumble.gamepad,
        duration: rumble.duration,
        intensity: GamepadRumbleIntensity {
            strong_motor: rumble.strong,
            weak_motor: rumble.weak,
        },
    }));
}

/// Only the window manager knows how much of a small screen is free, so it is asked for all of it.
fn fit_small_screen(
    monitor: Single<&Monitor, Added<PrimaryMonitor>>,
    mut window: Single<&mut Window>,
) {
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if (window.size() + Vec2::Y * ROOM_FOR_BARS)
        .cmpgt(screen)
        .any()
    {
        window.set_maximized(true);
    }
}

pub fn store() -> Box<dyn Store> {
    let folder = Folder(user_folders().map(|folders| folders.data_dir().join("feint")));
    folder.remove_leftovers();
    Box::new(InBackground::new(folder))
}

/// Writes a new file, and says how that went.
pub fn save_scenario(json: &str) -> String {
    write_numbered(&working_folder(), "feint-scenario", "json", json)
}

pub fn export_save(json: &str) -> String {
    write_numbered(
        &env::home_dir().unwrap_or_default(),
        "feint-save",
        "json",
        json,
    )
}

pub fn export_replay(link: &str) -> String {
    write_numbered(
        &env::home_dir().unwrap_or_default(),
        "feint-replay",
        "feint",
        link,
    )
}

/// Where the page is hosted, if the player or the build has said.
pub fn page_address() -> Option<String> {
    let built_in = option_env!("FEINT_SHARE_ADDRESS").map(str::to_owned);
    let address = env::var("FEINT_SHARE_ADDRESS").ok().or(built_in);
    address.filter(|address| !address.is_empty())
}

/// The site that is asked for a server, when no invite names one.
pub fn online_site() -> Option<String> {
    page_address()
}

#[cfg(not(feature = "online"))]
pub fn connect(_: &crate::online::Invite) -> Box<dyn crate::online::Link> {
    Box::new(crate::online::Failure::NotBuilt)
}

pub fn sound_hint() -> &'static str {
    ""
}

/// In seconds.
pub fn unix_time() -> u64 {
    (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |elapsed| elapsed.as_secs())
}

/// As a new file, for the player to edit. The error is whatever they should be told.
pub fn save_stage(text: &str) -> Result<PathBuf, String> {
    create_numbered(&working_folder(), "feint-stage", "toml", text.trim_end())
}

/// A game that was started by its icon has none that the player would know of.
fn working_folder() -> PathBuf {
    let folder = match HAS_CONSOLE {
        true => env::current_dir().ok(),
        false => env::home_dir(),
    };
    folder.unwrap_or_default()
}

/// Says how it went.
fn write_numbered(folder: &Path, stem: &str, extension: &str, text: &str) -> String {
    let created = create_numbered(folder, stem, extension, text);
    created.map_or_else(|report| report, |path| format!("Saved {}.", path.display()))
}

fn create_numbered(
    folder: &Path,
    stem: &str,
    extension: &str,
    text: &str,
) -> Result<PathBuf, String> {
    let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    // Half a file would later be taken for the newest save.
    let write =
        |mut file: fs::File| writeln!(file, "{text}").inspect_err(|_| _ = fs::remove_file(&path));
    match fs::File::create_new(&path).and_then(write) {
        Ok(()) => Ok(path),
        Err(error) => Err(format!("Cannot save {}: {error}.", path.display())),
    }
}

/// The newest exported save in the home folder.
pub fn newest_export() -> Result<FileOpened, String> {
    let home = env::home_dir().unwrap_or_default();
    let is_save = |name: &str| name.starts_with("feint-save") && name.ends_with(".json");
    let entries = fs::read_dir(&home).into_iter().flatten().flatten();
    let saves = entries.filter(|entry| is_save(&entry.file_name().to_string_lossy()));
    match saves.max_by_key(|entry| entry.metadata().and_then(|file| file.modified()).ok()) {
        Some(newest) => Ok(open_file(&newest.path())),
        None => Err(format!(
            "There is no feint-save file in {}.",
            home.display()
        )),
    }
}

pub fn can_go_fullscreen() -> bool {
    true
}

/// A desktop has no keyboard of its own to offer a finger.
pub fn ask(_question: &str, _current: &str) -> Option<String> {
    None
}

fn user_folders() -> Result<impl BaseStrategy, String> {
    etcetera::choose_base_strategy().map_err(|error| error.to_string())
}

pub fn player_config_path() -> Result<PathBuf, String> {
    Ok(user_folders()?
        .config_dir()
        .join("feint")
        .join("config.toml"))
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

/// The desktop has no address bar, so `query` goes to the terminal.
pub fn show_in_address(query: &str) {
    println!("{query}");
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
