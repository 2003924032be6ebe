//! Tells the page, or a test of the window, what the game is doing, as one line of JSON.

use bevy::prelude::*;
use serde_json::json;

use super::{Frame, Notices, Tuning};
use crate::{
    driver::Shown,
    input::Devices,
    lab::Lab,
    platform,
    screens::{Menu, Screen},
};

pub fn plugin(app: &mut App) {
    if platform::wants_status() {
        app.add_systems(Update, report_status.after(Frame::Present));
    }
}

fn report_status(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    menu: Res<Menu>,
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
        "items": menu.item_texts(),
        "selected": menu.selected,
        "lines": menu.page.lines,
        "notices": notices.all().collect::<Vec<_>>(),
        "files": tuning.in_force(),
        "touch": *devices == Devices::Touch,
        "lab": (*screen.get() == Screen::Lab).then(|| lab.status()),
        "mode": snapshot.mode,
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
