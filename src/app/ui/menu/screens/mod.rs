//! What each screen's menu says.

mod assist;
mod challenge;
mod codex;
mod daily;
mod front;
mod in_run;
mod online;
mod practice;
mod preferences;
mod records;
mod replays;
mod results;
mod setting_items;
mod stage_link;
mod two_players;
mod waiting;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{assist::assisted_preset, codex::met_entries, practice::practice_points};
use super::{
    model::{Confirm, Item, Menu, MenuAction, OnlineAction},
    state::Choices,
};
use crate::{
    app::{
        core::{Screen, Settings},
        driver::{
            ActiveRun, Online, OpenStage, Resumption, StartRun, Viewer, WaitingRuns, Workshop,
        },
        input::Devices,
        storage::{Save, SaveStore, Tuning},
        ui::{players::PlayerWords, words::controls},
    },
    rules::{
        content::{config::Difficulty, craft::Craft, mode::Mode, reader::Named},
        run::RunOptions,
    },
};

#[derive(SystemParam)]
pub struct Menus<'w, 's> {
    save: Res<'w, Save>,
    settings: Res<'w, Settings>,
    choices: Res<'w, Choices>,
    windows: Query<'w, 's, &'static Window>,
    tuning: Res<'w, Tuning>,
    active: Res<'w, ActiveRun>,
    viewer: Option<Res<'w, Viewer>>,
    store: Res<'w, SaveStore>,
    devices: Res<'w, Devices>,
    players: PlayerWords<'w>,
    online: Res<'w, Online>,
    waiting: Res<'w, WaitingRuns>,
    resumption: Option<Res<'w, Resumption>>,
    open_stage: Option<Res<'w, OpenStage>>,
    workshop: Res<'w, Workshop>,
}

impl Menus<'_, '_> {
    pub fn describe(&self, screen: Screen) -> Menu {
        match screen {
            Screen::Title => self.title(),
            Screen::Waiting => self.waiting_runs(),
            Screen::Resuming => {
                (self.resumption.as_deref()).map_or_else(Menu::default, waiting::resuming)
            }
            Screen::Assist => self.assist(),
            Screen::NewGame => self.new_game(),
            Screen::TwoPlayers => self.two_players(),
            Screen::Joining => self.joining(),
            Screen::Online => self.play_online(),
            Screen::Lobby => self.lobby(),
            Screen::SharedKeys => self.shared_keys(),
            Screen::Names => self.names(),
            Screen::Challenge => self.challenge_menu(),
            Screen::Library => self.library(),
            Screen::Records => self.records(),
            Screen::Codex => self.codex(),
            Screen::Practice => self.practice(),
            Screen::Lessons => front::lessons(),
            Screen::Options => self.options(),
            Screen::Controls => self.controls(),
            Screen::Save => preferences::your_save(),
            Screen::Scores => self.scores(),
            Screen::Daily => self.daily(),
            Screen::Medals => self.medals(),
            Screen::Replays => self.replays(),
            Screen::Replay => (self.viewer.as_deref()).map_or_else(Menu::default, |viewer| {
                match self.stage_link_of(viewer) {
                    Some(link) => self.stage_link(link, Some(viewer)),
                    None => self.replay(viewer),
                }
            }),
            Screen::Stage => (self.open_stage.as_deref())
                .map_or_else(Menu::default, |it| self.stage_link(&it.0, None)),
            Screen::Credits => front::credits(),
            Screen::Paused => self.paused(),
            Screen::Upgrade => self.upgrade(),
            Screen::Results => self.results(),
            Screen::Review => Menu {
                back: Some(MenuAction::Go(Screen::Results)),
                restart: self.restart(),
                ..Menu::new("", vec![Item::go("Skip", Screen::Results)])
            },
            // Only a run that has just ended listens to this.
            Screen::Playing => Menu {
                restart: self.restart(),
                ..default()
            },
            Screen::Lab | Screen::Watching | Screen::Workshop => Menu::default(),
        }
    }

    /// What the restart key does. Online, it takes both players, and a run that has ended.
    fn restart(&self) -> Option<MenuAction> {
        match self.active.online_seat() {
            None => Some(MenuAction::StartRun(self.active.again())),
            Some(_) => (self.active.is_over() && self.online.lobby().is_some())
                .then_some(MenuAction::Online(OnlineAction::SetReady(true))),
        }
    }

    /// For an item that starts another run.
    fn confirm_new_run(&self) -> Confirm {
        match self.active.would_be_lost() {
            true => Confirm::Always("end this run"),
            false => Confirm::Never,
        }
    }

    fn play_your_stage(&self) -> Option<Item> {
        let start = MenuAction::StartRun(StartRun::stage_file(default()));
        let item = Item::new("Play your stage", start).confirm(self.confirm_new_run());
        Some(item.hint(&self.tuning.stage()?.name))
    }

    /// It is called `label`, unless a new day has begun since a daily run did.
    fn play_again(&self, label: &str) -> Item {
        let again = MenuAction::StartRun(self.active.again());
        match self.active.next_daily() {
            Some(_) => {
                Item::new("Fly the new day's run", again).hint("It is past midnight in UTC.")
            }
            None => Item::new(label, again),
        }
    }

    fn difficulty(&self) -> Difficulty {
        self.run_options().difficulty(&self.tuning.config())
    }

    fn run_options(&self) -> RunOptions {
        RunOptions {
            mode: Some(self.settings.mode),
            difficulty: self.settings.difficulty,
            craft: Some(self.settings.craft),
            seed: self.choices.seed,
            ..default()
        }
    }

    /// Which files are in force, and whether the menu overrules the preset that they name.
    fn files_in_force(&self) -> String {
        match self.tuning.config().difficulty() {
            Some(named) if named != self.difficulty() => format!(
                "{}. The menu's {} overrules its {}.",
                self.tuning.in_force(),
                self.difficulty().name(),
                named.name()
            ),
            _ => self.tuning.in_force(),
        }
    }

    fn keys_in_words(&self, mode: Mode, craft: Craft) -> String {
        let devices = self.devices.flying(Some(mode.spec().flight));
        devices.prompt(
            &controls(mode, craft, devices, &self.settings),
            &self.settings,
        )
    }

    fn prompt(&self, text: &str) -> String {
        self.devices.prompt(text, &self.settings)
    }
}
