//! Says why the game has stopped, to someone who may have no terminal.

#[cfg(feature = "game")]
use std::{panic, process};

pub fn report(message: &str) {
    eprintln!("feint: {message}");
    if cfg!(feature = "no-console") {
        show_dialog(message);
    }
}

/// Bevy panics when it cannot have a window or a GPU. That is no bug, so it gets plain words.
#[cfg(feature = "game")]
pub fn explain_panics_until_started() {
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        report(&format!(
            "cannot open a window. Check that there is a display, and a graphics driver with Vulkan, Metal or DirectX 12; `feint autoplay` needs neither.\nThe system said: {cause}"
        ));
        process::exit(1);
    }));
}

#[cfg(feature = "game")]
pub fn started() {
    drop(panic::take_hook());
}

#[cfg(windows)]
fn show_dialog(message: &str) {
    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(
            owner: *mut std::ffi::c_void,
            text: *const u16,
            title: *const u16,
            style: u32,
        ) -> i32;
    }
    const ERROR_ICON: u32 = 0x10;
    let [text, title] =
        [message, "Feint"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
    // SAFETY: both texts end in a zero and outlive the call, and a dialog may have no owner.
    unsafe {
        MessageBoxW(
            std::ptr::null_mut(),
            text.as_ptr(),
            title.as_ptr(),
            ERROR_ICON,
        )
    };
}

/// For macOS. The message goes as an argument, so that nothing in it is read as script.
#[cfg(not(windows))]
fn show_dialog(message: &str) {
    let script = [
        "on run words_given",
        "display alert \"Feint\" message (item 1 of words_given)",
        "end run",
    ];
    // The message is on standard error already, and there is nowhere else to say that this failed.
    _ = std::process::Command::new("osascript")
        .args(script.map(|line| ["-e", line]).concat())
        .args(["--", message])
        .status();
}
