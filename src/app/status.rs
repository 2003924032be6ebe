//! Tells a test what the game is doing, as one line of JSON. Nothing here runs for a player.

use bevy::prelude::*;
use serde_json::json;

use super::{
    core::{Frame, Notices, Screen, Shown},
    input::Devices,
    lab::Lab,
    platform,
    storage::Tuning,
    ui::MenuState,
};

pub fn plugin(app: &mut App) {
    if platform::wants_status() {
        app.add_systems(Update, report_status.after(Frame::Present));
    }
}

fn report_status(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    menus: Res<MenuState>,
    notices: Res<Notices>,
    tuning: Res<Tuning>,
    devices: Res<Devices>,
    lab: Res<Lab>,
    mut last: Local<String>,
) {
    let snapshot = &shown.snapshot;
    let (pose, intent, tally) = (
        snapshot.player.pose,
        snapshot.player.intent,
        &snapshot.status.tally,
    );
    let status = json!({
        "screen": screen.get(),
        "items": menus.item_texts(),
        "selected": menus.selected,
        "lines": menus.current.lines,
        "notices": notices.all().collect::<Vec<_>>(),
        "files": tuning.in_force(),
        "touch": *devices == Devices::Touch,
        "lab": (*screen.get() == Screen::Lab).then(|| lab.status()),
        "mode": snapshot.mode.name,
        "stage": snapshot.status.stage.name,
        "tick": snapshot.tick,
        "position": pose.position,
        "velocity": pose.velocity,
        "heading": pose.heading,
        "steering": [intent.x, intent.y],
        "focus": intent.focus,
        "shots": snapshot.shots.len(),
        "lives": tally.lives,
        "specials": tally.specials,
        "score": tally.score,
        "feints": tally.feints,
    });
    let status = status.to_string();
    if status != *last {
        platform::report_status(&status);
        *last = status;
    }
}
