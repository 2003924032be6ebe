//! Sound. Every clip is synthesised once, a little in each of the first frames. The game tells a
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
#[cfg(not(target_family = "wasm"))]
mod sound_card;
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
    clips::Clip,
    effects::{Cue, Effects},
    hums::Hums,
    music::{Sequencer, Track},
    speaker::{Bus, Speaker},
    synth::Synthesis,
};
#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::play_aloud, sound_card::play_once};
use super::core::{FlownBy, Frame, MenuSound, SceneCut, Screen, Settings, Shown, in_spare_time};
use crate::rules::{
    content::{reader::Named, stage::Place},
    sim::SimEvent,
};

/// The share of its volume that the music keeps while a run is interrupted.
const DUCKED: f32 = 0.5;
/// The share of a frame that goes to synthesis, until that is done.
const SYNTHESIS_SHARE: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_plugins(device::plugin).add_systems(
        Update,
        (synthesise, set_volumes, play_effects, play_hums, play_music)
            .chain()
            .in_set(Frame::Present),
    );
}

fn synthesise(
    time: Res<Time<Real>>,
    output: Res<Output>,
    mut loaded: Local<usize>,
    mut begun: Local<Option<Synthesis>>,
) {
    in_spare_time(&time, SYNTHESIS_SHARE, || {
        let Some(&clip) = Clip::ALL.get(*loaded) else {
            return false;
        };
        if let Some(samples) = begun.get_or_insert_with(|| clip.synthesis()).step() {
            output.speaker().load(clip, samples);
            (*loaded, *begun) = (*loaded + 1, None);
        }
        true
    });
}

fn set_volumes(
    output: Res<Output>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    windows: Query<&Window>,
) {
    // The workshop plays on while its author is in an editor.
    let is_heard = **screen != Screen::Workshop || windows.iter().all(|window| window.focused);
    // Squared, so that the steps of the slider sound even.
    let volume = |percent: u8| (f32::from(percent * u8::from(is_heard)) / 100.0).squared();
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
    screen: Res<State<Screen>>,
    mut effects: Local<Effects>,
    mut last_place: Local<Option<Place>>,
) {
    let status = &shown.snapshot.status;
    let (multiplier, track) = (best_multiplier(&shown), Track::of(status));
    let is_elsewhere = last_place.replace(track.place) != Some(track.place);
    let scene = match **screen {
        Screen::Upgrade if screen.is_changed() => Some(Clip::Deal),
        Screen::Results if screen.is_changed() => Some(Clip::Tally),
        Screen::Playing if is_elsewhere => Some(Clip::Jump),
        _ => None,
    };
    let played = events.read().filter(|_| !shown.is_attract());
    let cues = played.filter_map(|event| {
        Cue::of_defeat(event, shown.sole_player)
            .or_else(|| Cue::of_event(event, multiplier, track.key()))
    });
    let cues = menu.read().copied().map(Cue::of_menu).chain(cues);
    effects.play(
        scene.map(Cue::of_clip).into_iter().chain(cues),
        &mut *output.speaker(),
    );
}

fn best_multiplier(shown: &Shown) -> u32 {
    let players = shown.snapshot.players.iter();
    players.map(|it| it.tally.multiplier).fold(1, u32::max)
}

fn play_hums(output: Res<Output>, shown: Res<Shown>, mut hums: Local<Hums>) {
    let moving = shown.dt > 0.0 && !shown.is_attract();
    hums.follow(moving.then_some(&shown.snapshot), &mut *output.speaker());
}

fn play_music(
    output: Res<Output>,
    shown: Res<Shown>,
    screen: Res<State<Screen>>,
    mut cuts: MessageReader<SceneCut>,
    mut sequencer: Local<Sequencer>,
) {
    let status = &shown.snapshot.status;
    // The menus keep to one song, whatever the pilot behind them is showing off.
    let track = if shown.is_attract() {
        Track::MENUS
    } else {
        Track::of(status)
    };
    let is_live = matches!(shown.flown_by, FlownBy::Player | FlownBy::Pilot);
    let run_began = cuts.read().count() > 0
        && is_live
        && shown.snapshot.players.iter().all(|it| it.tally.hits == 0);
    if run_began || track != sequencer.track() {
        sequencer.start(track);
    }
    let energy = match screen.get() {
        Screen::Playing | Screen::Watching => {
            music::energy(best_multiplier(&shown), status.boss.is_some())
        }
        _ => 0,
    };
    sequencer.play(energy, &mut *output.speaker());
}

#[cfg(test)]
mod tests;
