//! What each screen's menu says.

mod front;
mod in_run;
mod practice;
mod preferences;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::practice::practice_points;
use super::{
    Screen,
    menu::Choices,
    page::{Command, Item, Page},
};
use crate::{
    app::Tuning,
    config::Difficulty,
    driver::{Session, Shown},
    input::Devices,
    run::RunOptions,
    storage::Save,
};

#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    pub(super) save: Res<'w, Save>,
    pub(super) choices: Res<'w, Choices>,
    pub(super) windows: Query<'w, 's, &'static Window>,
    tuning: Res<'w, Tuning>,
    session: Res<'w, Session>,
    shown: Res<'w, Shown>,
    devices: Res<'w, Devices>,
}

impl Pages<'_, '_> {
    pub fn describe(&self, screen: Screen) -> Page {
        match screen {
            Screen::Title => self.title(),
            Screen::NewGame => self.new_game(),
            Screen::Practice => self.practice(),
            Screen::Options => self.options(),
            Screen::Controls => self.controls(),
            Screen::Scores => self.scores(),
            Screen::Credits => front::credits(),
            Screen::Paused => self.paused(),
            Screen::Upgrade => self.upgrade(),
            Screen::Results => self.results(),
            Screen::Review => Page {
                back: Some(Command::Go(Screen::Results)),
                restart: Some(Command::Begin(self.session.again())),
                ..Page::new("", vec![Item::go("Skip", Screen::Results)])
            },
            // Only a run that has just ended listens to this.
            Screen::Playing => Page {
                restart: Some(Command::Begin(self.session.again())),
                ..default()
            },
            Screen::Lab => Page::default(),
        }
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        self.run_options().difficulty(&self.tuning.config())
    }

    fn run_options(&self) -> RunOptions {
        RunOptions {
            mode: Some(self.save.settings.mode),
            difficulty: self.save.settings.difficulty,
            ..default()
        }
    }

    fn prompt(&self, text: &str) -> String {
        self.devices.prompt(text, &self.save.settings.bindings)
    }
}
