//! The page's editor, through `web/workshop.js`. `workshop/src/game.js` has the other end.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["feintHost", "workshop"])]
extern "C" {
    /// Fetches the editor if need be. With a stage's `text`, it opens on a new draft of that.
    pub fn open(text: Option<String>, mode: &str);
    /// A name and its arguments, or nothing.
    #[wasm_bindgen(js_name = takeRequest)]
    pub fn take_request() -> Vec<String>;
    pub fn tell(subject: &str, json: &str);
    #[wasm_bindgen(js_name = showTime)]
    pub fn show_time(tick: u32, length: u32, is_seeking: bool);
    #[wasm_bindgen(js_name = focusEditor)]
    pub fn focus_editor();
}
