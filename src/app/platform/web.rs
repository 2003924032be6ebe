//! The page, through the `feintHost` object that `web/host.js` sets up.

use bevy::{
    input::gamepad::GamepadButtonStateChangedEvent,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use wasm_bindgen::prelude::*;

use super::{Contents, FileOpened, Found, Interrupted, Store};
use crate::{
    app::core::{Notices, Settings},
    rules::content::reader::Source,
};

const REMEMBERED_CONFIG: &str = "config.json";
const REMEMBERED_STAGE: &str = "stage.json";

pub const IMPORT_HINT: &str = "Pick an exported save, or drop one on the page.";

pub const PASTE_HINT: &str = "Or paste it, or drop its file, anywhere on the page.";

pub fn plugin(app: &mut App) {
    // Bevy's own handler exits, which on a page leaves a frozen picture and no word of why.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        announce_stop(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Startup, warn_of_brief_storage)
    .add_systems(
        PreUpdate,
        (
            poll_host,
            wake_sound.run_if(on_message::<GamepadButtonStateChangedEvent>),
        ),
    )
    .add_systems(Last, claim_bound_keys.run_if(resource_changed::<Settings>));
}

fn poll_host(mut opened: MessageWriter<FileOpened>, mut interruptions: MessageWriter<Interrupted>) {
    while let Some(name) = dropped_name() {
        opened.write(FileOpened(Source::from_bytes(&name, take_dropped())));
    }
    if take_interruption() {
        interruptions.write(Interrupted);
    }
}

fn warn_of_brief_storage(mut notices: ResMut<Notices>) {
    if is_storage_brief() {
        notices.flash("In a frame like this one, your browser forgets saves when it closes. Export yours under Options.".to_owned());
    }
}

fn wake_sound(mut notices: ResMut<Notices>, mut told: Local<bool>) {
    if !try_to_wake_sound() && !std::mem::replace(&mut *told, true) {
        notices.flash(
            "This browser plays no sound until you click the page or press a key.".to_owned(),
        );
    }
}

fn claim_bound_keys(settings: Res<Settings>) {
    claim_keys(
        settings
            .bindings
            .all_keys()
            .map(|key| format!("{key:?}"))
            .collect(),
    );
}

#[wasm_bindgen(js_namespace = feintHost)]
extern "C" {
    /// The address's options: a name, its value, the next name, and so on.
    #[wasm_bindgen(js_name = options)]
    pub fn url_options() -> Vec<String>;
    /// The end of the address, from its `#`.
    #[wasm_bindgen(js_name = fragment)]
    pub fn url_fragment() -> String;
    /// Without its options or fragment.
    #[wasm_bindgen(js_name = address)]
    pub fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = copy)]
    fn copy_or_show(text: &str);
    #[wasm_bindgen(js_name = installConfig)]
    fn install_config() -> Option<Vec<u8>>;
    /// The name of a file that has been dropped or picked, until its bytes are taken.
    #[wasm_bindgen(js_name = droppedName)]
    fn dropped_name() -> Option<String>;
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped() -> Vec<u8>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_page_fullscreen(on: bool);
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_page_fullscreen() -> bool;
    #[wasm_bindgen(js_name = report)]
    pub fn report_status(json: &str);
    /// Whether a test has asked to be told what the game is doing.
    #[wasm_bindgen(js_name = wantsStatus)]
    pub fn wants_status() -> bool;
    /// Tells the page that the first frame is done.
    #[wasm_bindgen(js_name = started)]
    pub fn announce_start();
    #[wasm_bindgen(js_name = stopped)]
    fn announce_stop(cause: &str);
    #[wasm_bindgen(js_name = takeInterruption)]
    fn take_interruption() -> bool;
    #[wasm_bindgen(js_name = isStorageBrief)]
    fn is_storage_brief() -> bool;
    /// Says whether the browser allows sound yet.
    #[wasm_bindgen(js_name = wakeSound)]
    fn try_to_wake_sound() -> bool;
    /// Keeps these keys from the browser, where it would otherwise have them.
    #[wasm_bindgen(js_name = claimKeys)]
    fn claim_keys(codes: Vec<String>);
    /// The same for whichever key comes next.
    #[wasm_bindgen(js_name = claimNextKey)]
    pub fn claim_next_key(on: bool);
    #[wasm_bindgen(js_name = canGoFullscreen)]
    pub fn can_go_fullscreen() -> bool;
    /// Asks for a line of text, with a phone's own keyboard.
    pub fn ask(question: &str, current: &str) -> Option<String>;
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = shareLab)]
    fn share_lab(json: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn print_result(line: &str);
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

/// The config beside the page, and whatever the player has dropped on it.
pub struct Files(Contents);

impl Default for Files {
    fn default() -> Self {
        Self(Contents {
            install_config: install_config().map(|bytes| Source::from_bytes("config.toml", bytes)),
            player_config: recall(REMEMBERED_CONFIG),
            stage: recall(REMEMBERED_STAGE),
        })
    }
}

impl Files {
    pub fn read(&mut self) -> Contents {
        self.0.clone()
    }

    /// An error means that it is in force, but will be forgotten with the page.
    pub fn adopt_config(&mut self, source: Source) -> Result<(), String> {
        self.0.player_config = Some(Ok(source.clone()));
        remember(REMEMBERED_CONFIG, &source)
    }

    pub fn adopt_stage(&mut self, source: Source) -> Result<(), String> {
        self.0.stage = Some(Ok(source.clone()));
        remember(REMEMBERED_STAGE, &source)
    }

    /// Forgets the player's files.
    pub fn reset(&mut self) -> Result<(), String> {
        (self.0.player_config, self.0.stage) = (None, None);
        [REMEMBERED_CONFIG, REMEMBERED_STAGE]
            .into_iter()
            .try_for_each(|name| LocalStorage.remove(name))
    }
}

fn remember(name: &str, source: &Source) -> Result<(), String> {
    LocalStorage.write(
        name,
        &serde_json::json!([source.name, source.text]).to_string(),
    )
}

fn recall(name: &str) -> Found {
    let json = LocalStorage.read(name).ok()??;
    let (name, text): (String, String) = serde_json::from_str(&json).ok()?;
    Some(Ok(Source::new(name, text)))
}

struct LocalStorage;

pub fn store() -> Box<dyn Store> {
    Box::new(LocalStorage)
}

/// A host such as itch.io serves many games from one origin.
fn key(name: &str) -> String {
    format!("feint/{name}")
}

fn refused(_: JsValue) -> String {
    "the browser's storage is blocked or full".to_owned()
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        get_item(&key(name)).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        set_item(&key(name), text).map_err(refused)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        remove_item(&key(name)).map_err(refused)
    }

    fn locate(&self, name: &str) -> String {
        format!("\"{}\" in the browser's local storage", key(name))
    }
}

pub fn fresh_seed() -> u64 {
    (random() * 1e6) as u64
}

/// The page goes fullscreen as a whole; a canvas that does so alone can grow without bound after.
pub fn set_fullscreen(_: &mut Window, on: bool) {
    set_page_fullscreen(on);
}

pub fn is_fullscreen(_: &Window) -> bool {
    is_page_fullscreen()
}

pub fn save_scenario(json: &str) -> String {
    download("feint-scenario.json", json);
    "Downloading feint-scenario.json.".to_owned()
}

pub fn export_save(json: &str) -> String {
    download("feint-save.json", json);
    "Downloading feint-save.json.".to_owned()
}

pub fn export_replay(link: &str) -> String {
    download("feint-replay.feint", link);
    "Downloading feint-replay.feint.".to_owned()
}

/// A page that may not use the clipboard shows the text, for the player to copy.
pub fn copy(text: &str) -> Result<(), String> {
    copy_or_show(text);
    Ok(())
}

pub fn paste_link() -> Result<Option<String>, String> {
    Ok(ask("Paste a replay's link:", ""))
}

/// In seconds.
pub fn unix_time() -> u64 {
    (now() / 1e3) as u64
}

/// The file comes later, once the player has picked it.
pub fn import_save() -> Result<Option<FileOpened>, String> {
    pick_file();
    Ok(None)
}

pub fn share_scenario(json: &str) -> String {
    share_lab(json);
    "The page's address now holds this scenario.".to_owned()
}
