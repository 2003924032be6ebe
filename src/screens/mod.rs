//! Everything around the play: menus, the HUD and the captions.

mod banner;
mod command;
mod hud;
mod logo;
mod menu;
mod notices;
mod options;
mod page;
mod pages;
mod review;
mod touch_overlay;
mod widgets;

use bevy::prelude::*;

pub use self::menu::{Menu, MenuSound};
use crate::{config::Difficulty, data::Named, sim::Mode};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    #[default]
    Title,
    NewGame,
    Practice,
    Options,
    Controls,
    Scores,
    Credits,
    Lab,
    Playing,
    Paused,
    Upgrade,
    Review,
    Results,
}

impl Screen {
    pub fn has_menu(self) -> bool {
        !matches!(self, Self::Playing | Self::Review | Self::Lab)
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, widgets::plugin, logo::plugin, notices::plugin))
        .add_plugins((
            hud::plugin,
            banner::plugin,
            review::plugin,
            touch_overlay::plugin,
        ));
}

fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => "Duel",
        Mode::BulletHell => "Bullet Hell",
        Mode::Pacifist => "Pacifist",
    }
}

/// What a mode's numbered parts are called.
fn stage_word(mode: Mode) -> &'static str {
    if mode.is_newtonian() { "Wave" } else { "Stage" }
}

fn title_of(value: impl Named) -> String {
    let name = value.name();
    name[..1].to_uppercase() + &name[1..]
}

fn run_title(mode: Mode, difficulty: Difficulty) -> String {
    format!("{}, {}", mode_title(mode), difficulty.name())
}

/// As in 1,234,567.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn keys_in_words(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => {
            "Turn and thrust with {move}. {fire} fires, {special} launches a salvo, and {focus} slows your turn."
        }
        Mode::BulletHell => {
            "Move with {move}. {fire} fires, {focus} focuses, {dash} dashes and {special} bombs."
        }
        Mode::Pacifist => {
            "Turn and thrust with {move}. {special} drops a decoy, once feints have charged one."
        }
    }
}
