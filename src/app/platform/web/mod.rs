//! The page, through the `feintHost` object that `web/host.js` sets up.

mod files;
mod local_storage;
mod online;
pub mod workshop;

use bevy::{
    input::gamepad::GamepadButtonStateChangedEvent,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use wasm_bindgen::prelude::*;

pub use self::{
    files::Files,
    local_storage::store,
    online::{connect, online_site},
};
use super::{FileOpened, Interrupted, LinkOpened, Rumble, SystemRequest, size_limit};
use crate::{
    app::core::{Notices, Screen, Settings, Stretch},
    rules::content::reader::Source,
};

/// The bytes that replays may take. A browser gives a site about five million, and a host's other
/// games may share them.
pub const REPLAY_ROOM: usize = 2_000_000;

pub const PASTE_HINT: &str = "Or paste it, or drop its file, anywhere on the page.";

pub fn plugin(app: &mut App) {
    // Bevy's own handler exits, which on a page leaves a frozen picture and no word of why.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        announce_stop(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Startup, mention_silent_mode)
    .add_systems(PreUpdate, (poll_host, hear_gamepad, stretch_canvas))
    .add_systems(
        Last,
        (
            pass_on_requests,
            rumble,
            forget_unopened_link.run_if(on_message::<LinkOpened>),
            claim_bound_keys.run_if(resource_changed::<Settings>),
            follow_screen.run_if(state_changed::<Screen>),
        ),
    );
}

fn poll_host(
    mut files: MessageWriter<FileOpened>,
    mut links: MessageWriter<LinkOpened>,
    mut interruptions: MessageWriter<Interrupted>,
    mut notices: ResMut<Notices>,
) {
    while let Some(name) = dropped_name() {
        let source = Source::from_bytes(&name, take_dropped(), size_limit(&name));
        files.write(FileOpened(source));
    }
    links.write_batch(take_link().map(LinkOpened));
    if let Some(notice) = take_notice() {
        notices.reply(notice);
    }
    if take_interruption() {
        interruptions.write(Interrupted);
    }
}

fn stretch_canvas(window: Single<&Window>, mut stretch: ResMut<Stretch>, mut asked: Local<f32>) {
    if std::mem::replace(&mut *asked, stretch.wanted) != stretch.wanted {
        set_stretch(stretch.wanted);
    }
    // Less than this is only the rounding of the canvas's size.
    let times = Some(window_width() / window.width()).filter(|&times| times > 1.05);
    stretch.measured = times.unwrap_or(1.0);
}

fn pass_on_requests(mut requests: MessageReader<SystemRequest>) {
    for request in requests.read() {
        match request {
            SystemRequest::Copy { text, confirmation } => copy(text, confirmation),
            SystemRequest::PasteLink => ask_for_link(),
            SystemRequest::PickFile => pick_file(),
        }
    }
}

/// Bevy's gamepads cannot rumble on the page, and are known there by their names alone.
fn rumble(mut rumbles: MessageReader<Rumble>, names: Query<&Name>) {
    for it in rumbles.read() {
        let name = names.get(it.gamepad).map_or("", Name::as_str);
        rumble_gamepad(name, it.strong, it.weak, it.duration.as_millis() as u32);
    }
}

/// While a link is in the address bar, following it again does nothing. So one is left there only
/// while its replay or stage is open.
fn forget_unopened_link(screen: Res<State<Screen>>, next: Res<NextState<Screen>>) {
    let is_opening = matches!(*next, NextState::Pending(screen) if shows_link(screen));
    if !shows_link(**screen) && !is_opening {
        forget_link();
    }
}

fn shows_link(screen: Screen) -> bool {
    screen.shows_replay() || screen == Screen::Stage
}

fn follow_screen(screen: Res<State<Screen>>, mut showed_link: Local<bool>) {
    if std::mem::replace(&mut *showed_link, shows_link(**screen)) && !shows_link(**screen) {
        forget_link();
    }
    // An invite is used once.
    if **screen == Screen::Lobby {
        forget_link();
    }
    // Firefox asks the player about this, so it waits until there is a run to keep.
    if matches!(**screen, Screen::Paused | Screen::Results) {
        ask_to_persist();
    }
}

/// No page can tell where the switch is.
fn mention_silent_mode(mut notices: ResMut<Notices>) {
    let is_first_visit = || store().list().is_ok_and(|stored| stored.is_empty());
    if has_silent_mode() && is_first_visit() {
        notices.flash(sound_hint().to_owned());
    }
}

pub fn sound_hint() -> &'static str {
    match has_silent_mode() {
        true => "There is no sound while this device is in silent mode.",
        false => "",
    }
}

/// A browser takes no press of a gamepad as leave to play sound, or as an answer to a dialog.
fn hear_gamepad(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut notices: ResMut<Notices>,
    mut told: Local<bool>,
) {
    if buttons.read().filter(|it| it.state.is_pressed()).count() == 0 {
        return;
    }
    close_dialog();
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
            .chain(settings.shared_keys.all().map(|(.., key)| key))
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
    /// The site's address for links, or else the page's own, without its options or fragment.
    #[wasm_bindgen(js_name = address)]
    pub fn page_address() -> Option<String>;
    /// Puts `query` in place of the address's options and fragment.
    #[wasm_bindgen(js_name = showInAddress)]
    pub fn show_in_address(query: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
    fn copy(text: &str, confirmation: &str);
    #[wasm_bindgen(js_name = askForLink)]
    fn ask_for_link();
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = takeNotice)]
    fn take_notice() -> Option<String>;
    #[wasm_bindgen(js_name = closeDialog)]
    fn close_dialog();
    #[wasm_bindgen(js_name = installConfig)]
    fn install_config() -> Option<Vec<u8>>;
    /// The name of a file that has been dropped or picked, until its bytes are taken.
    #[wasm_bindgen(js_name = droppedName)]
    fn dropped_name() -> Option<String>;
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped() -> Vec<u8>;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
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
    #[wasm_bindgen(js_name = askToPersist)]
    fn ask_to_persist();
    #[wasm_bindgen(js_name = hasSilentMode)]
    fn has_silent_mode() -> bool;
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
    #[wasm_bindgen(js_name = rumble)]
    fn rumble_gamepad(name: &str, strong: f32, weak: f32, milliseconds: u32);
    /// Makes the canvas so many times smaller, and has the browser stretch it over the window.
    #[wasm_bindgen(js_name = setStretch)]
    fn set_stretch(times: f32);
    #[wasm_bindgen(js_name = windowWidth)]
    fn window_width() -> f32;
    fn download(name: &str, text: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn print_result(line: &str);
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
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

/// In seconds.
pub fn unix_time() -> u64 {
    (now() / 1e3) as u64
}
