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
    music::Sequencer,
    speaker::{Bus, Speaker},
};
use super::core::{Frame, MenuSound, SceneCut, Screen, Settings, Shown};
use crate::rules::sim::SimEvent;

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

fn set_volumes(output: Res<Output>, settings: Res<Settings>, screen: Res<State<Screen>>) {
    // Squared, so that the steps of the slider sound even.
    let volume = |percent: u8| (f32::from(percent) / 100.0).squared();
    let interrupted = matches!(screen.get(), Screen::Paused | Screen::Review | Screen::Lab);
    let mut speaker = output.speaker();
    speaker.set_volume(Bus::Effects, volume(settings.effects));
    speaker.set_volume(
        Bus::Music,
        volume(settings.music) * if interrupted { DUCKED } else { 1.0 },
    );
}

fn play_effects(
    output: Res<Output>,
    shown: Res<Shown>,
    mut events: MessageReader<SimEvent>,
    mut menu: MessageReader<MenuSound>,
    mut effects: Local<Effects>,
) {
    let multiplier = shown.snapshot.status.tally.multiplier;
    let played = events.read().filter(|_| !shown.is_attract());
    let cues = played.map(|event| Cue::of_event(event, multiplier));
    let cues = menu.read().copied().map(Cue::of_menu).chain(cues);
    effects.play(cues, &mut *output.speaker());
}

fn play_hums(output: Res<Output>, shown: Res<Shown>, mut hums: Local<Hums>) {
    let moving = shown.dt > 0.0 && !shown.is_attract();
    hums.follow(moving.then_some(&shown.snapshot), &mut *output.speaker());
}

fn play_music(
    output: Res<Output>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    mut cuts: MessageReader<SceneCut>,
    mut sequencer: Local<Sequencer>,
) {
    // The menus play the chosen mode's song, whatever the pilot behind them is showing off.
    let mode = if shown.is_attract() {
        settings.mode
    } else {
        shown.snapshot.mode.name
    };
    let run_began =
        cuts.read().count() > 0 && !shown.is_attract() && shown.snapshot.status.tally.hits == 0;
    if run_began || mode != sequencer.mode() {
        sequencer.start(mode);
    }
    let status = &shown.snapshot.status;
    let energy = match screen.get() {
        Screen::Playing => music::energy(status.tally.multiplier, status.boss.is_some()),
        _ => 0,
    };
    sequencer.play(energy, &mut *output.speaker());
}

#[cfg(test)]
mod tests;
