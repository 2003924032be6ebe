//! Sound. Every clip is synthesised once, at start-up, and the game then only tells a
//! [`Speaker`] what to play and when: our own mixer on the desktop, and Web Audio in a browser.

mod clips;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod effects;
mod hums;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod music;
#[cfg(test)]
mod recording;
mod speaker;
mod synth;
#[cfg(target_family = "wasm")]
mod web;

use bevy::{math::FloatPow, prelude::*};

#[cfg(not(target_family = "wasm"))]
use self::desktop as device;
pub use self::device::Output;
#[cfg(target_family = "wasm")]
use self::web as device;
use self::{
    effects::{Cue, Effects},
    hums::Hums,
    music::Band,
    speaker::{Bus, Speaker},
};
use crate::{
    app::Frame,
    driver::{SceneCut, Session, Shown},
    screens::{MenuSound, Screen},
    sim::SimEvent,
    storage::Save,
};

/// The share of its volume that the music keeps while a run is interrupted.
const DUCKED: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_plugins(device::plugin).add_systems(
        Update,
        (set_volumes, play_effects, play_hums, play_music)
            .chain()
            .in_set(Frame::Present),
    );
}

fn set_volumes(output: Res<Output>, save: Res<Save>, screen: Res<State<Screen>>) {
    // Squared, so that the steps of the slider sound even.
    let volume = |percent: u8| (f32::from(percent) / 100.0).squared();
    let interrupted = matches!(screen.get(), Screen::Paused | Screen::Review | Screen::Lab);
    let mut speaker = output.speaker();
    speaker.set_volume(Bus::Effects, volume(save.settings.effects));
    speaker.set_volume(
        Bus::Music,
        volume(save.settings.music) * if interrupted { DUCKED } else { 1.0 },
    );
}

fn play_effects(
    output: Res<Output>,
    session: Res<Session>,
    shown: Res<Shown>,
    mut events: MessageReader<SimEvent>,
    mut menu: MessageReader<MenuSound>,
    mut effects: Local<Effects>,
) {
    let multiplier = shown.snapshot.status.tally.multiplier;
    let played = events.read().filter(|_| !session.is_attract());
    let cues = played.map(|event| Cue::of_event(event, multiplier));
    let cues = menu.read().copied().map(Cue::of_menu).chain(cues);
    effects.play(cues, &mut *output.speaker());
}

fn play_hums(output: Res<Output>, session: Res<Session>, shown: Res<Shown>, mut hums: Local<Hums>) {
    let moving = shown.dt > 0.0 && !session.is_attract();
    hums.follow(moving.then_some(&shown.snapshot), &mut *output.speaker());
}

fn play_music(
    output: Res<Output>,
    session: Res<Session>,
    shown: Res<Shown>,
    save: Res<Save>,
    screen: Res<State<Screen>>,
    mut cuts: MessageReader<SceneCut>,
    mut band: Local<Band>,
) {
    // The menus play the chosen mode's song, whatever the pilot behind them is showing off.
    let mode = if session.is_attract() {
        save.settings.mode
    } else {
        shown.snapshot.mode
    };
    let run_began =
        cuts.read().count() > 0 && !session.is_attract() && shown.snapshot.status.tally.hits == 0;
    if run_began || mode != band.mode() {
        band.start(mode);
    }
    let status = &shown.snapshot.status;
    let energy = match screen.get() {
        Screen::Playing => music::energy(status.tally.multiplier, status.boss.is_some()),
        _ => 0,
    };
    band.play(energy, &mut *output.speaker());
}

#[cfg(test)]
mod tests;
