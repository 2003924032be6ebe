//! The page, through the `feintHost` object that `web/host.js` sets up.

use bevy::window::Window;
use wasm_bindgen::prelude::*;

use super::{Contents, Store};
use crate::rules::content::{config::Layer, reader::Source, stage::Stage};

const REMEMBERED_CONFIG: &str = "config.json";

#[wasm_bindgen(js_namespace = feintHost)]
extern "C" {
    /// A URL option; one with no value is empty.
    #[wasm_bindgen(js_name = option)]
    pub fn url_option(name: &str) -> Option<String>;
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
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

/// The config beside the page, and whatever the player has dropped on it.
pub struct Files {
    contents: Contents,
    /// Why the last config dropped will be forgotten, if it will.
    pub storage_error: Option<String>,
}

impl Default for Files {
    fn default() -> Self {
        let remembered = LocalStorage.read(REMEMBERED_CONFIG).ok().flatten();
        let remembered =
            remembered.and_then(|json| serde_json::from_str::<(String, String)>(&json).ok());
        Self {
            contents: Contents {
                install_config: install_config()
                    .map(|bytes| Source::from_bytes("config.toml", bytes)),
                player_config: remembered.map(|(name, text)| Ok(Source::new(name, text))),
                stage: None,
            },
            storage_error: None,
        }
    }
}

impl Files {
    pub fn read(&mut self) -> Contents {
        if let Some(name) = dropped_name() {
            match Source::from_bytes(&name, take_dropped()) {
                Ok(source) if Stage::resembles(&source) => self.contents.stage = Some(Ok(source)),
                dropped => {
                    // A bad file is reported, and does not replace the good one in storage.
                    if let Some(source) = dropped
                        .as_ref()
                        .ok()
                        .filter(|source| Layer::parse(source).is_ok())
                    {
                        let json = serde_json::json!([source.name, source.text]).to_string();
                        self.storage_error = LocalStorage.write(REMEMBERED_CONFIG, &json).err();
                    }
                    self.contents.player_config = Some(dropped);
                }
            }
        }
        self.contents.clone()
    }

    /// Forgets the player's files.
    pub fn reset(&mut self) {
        (self.contents.player_config, self.contents.stage) = (None, None);
        self.storage_error = remove_item(&key(REMEMBERED_CONFIG)).map_err(refused).err();
    }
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
        remove_item(&key(from)).map_err(refused)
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

pub fn share_scenario(json: &str) -> String {
    share_lab(json);
    "The page's address now holds this scenario.".to_owned()
}
