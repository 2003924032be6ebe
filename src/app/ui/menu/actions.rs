//! Carries out what a menu item asks for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    model::{Binding, MenuAction, WhichReplay},
    state::Choices,
};
use crate::{
    app::{
        core::{Action, Half, Notices, Screen, Settings, key_name},
        driver::{ActiveRun, ContinueRun, Online, StartRun, Viewer, WorkshopCommand},
        input::{Devices, MenuPress, PlayerControls, Seats},
        platform::{self, SystemRequest},
        storage::{ReplayOpened, Save, SaveStore, Tuning},
        ui::words::title_of,
    },
    rules::{
        content::{config::ASSISTS, reader::Named},
        sim::SimCommand,
    },
};

#[derive(SystemParam)]
pub struct MenuActions<'w, 's> {
    pub(super) save: ResMut<'w, Save>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) choices: ResMut<'w, Choices>,
    pub(super) tuning: ResMut<'w, Tuning>,
    pub(super) windows: Query<'w, 's, &'static mut Window>,
    pub(super) active: ResMut<'w, ActiveRun>,
    pub(super) viewer: Option<Res<'w, Viewer>>,
    pub(super) store: ResMut<'w, SaveStore>,
    pub(super) replays: MessageWriter<'w, ReplayOpened>,
    pub(super) devices: Res<'w, Devices>,
    seats: ResMut<'w, Seats>,
    pub(super) requests: MessageWriter<'w, SystemRequest>,
    pub(super) notices: ResMut<'w, Notices>,
    #[cfg(not(target_family = "wasm"))]
    files: MessageWriter<'w, platform::FileOpened>,
    controls: ResMut<'w, PlayerControls>,
    pub(super) next: ResMut<'w, NextState<Screen>>,
    pub(super) online: ResMut<'w, Online>,
    pub(super) begin: MessageWriter<'w, StartRun>,
    continues: MessageWriter<'w, ContinueRun>,
    #[cfg(not(target_family = "wasm"))]
    pub(super) workshop: ResMut<'w, crate::app::driver::Workshop>,
    pub(super) workshop_commands: MessageWriter<'w, WorkshopCommand>,
    exit: MessageWriter<'w, AppExit>,
}

impl MenuActions<'_, '_> {
    /// `step` is negative for left and positive for right, and 0 for a plain press.
    pub fn carry_out(&mut self, action: MenuAction, step: i32) {
        self.choices.conflict.clear();
        match action {
            MenuAction::None => {}
            MenuAction::Go(screen) => self.next.set(screen),
            MenuAction::Visit { to, from } => {
                self.choices.came_from = from;
                self.next.set(to);
            }
            MenuAction::StartRun(begin) => {
                (self.choices.table_mode, self.choices.table_difficulty) = (None, None);
                (self.choices.edition, self.choices.table_place) = (None, 0);
                self.begin.write(begin);
            }
            MenuAction::Adjust(setting) => self.adjust(setting, step),
            MenuAction::Rebind(binding) => self.choices.rebinding = Some(binding),
            MenuAction::ResetSharedKeys => self.settings.shared_keys = default(),
            MenuAction::JoinAgain => {
                self.seats.clear();
                self.next.set(Screen::Joining);
            }
            MenuAction::TypeName(player, press) => self.type_name(player, press),
            MenuAction::Online(action) => self.act_online(action),
            MenuAction::ResetKeys => self.settings.bindings = default(),
            MenuAction::Pick(index) => {
                if let Some(player) = self.active.chooser() {
                    self.controls.of(player).pick = Some(index);
                }
                self.next.set(Screen::Playing);
            }
            MenuAction::Continue(id) => _ = self.continues.write(ContinueRun { id, seconds: None }),
            MenuAction::GiveUp => {
                self.active.is_given_up = true;
                self.begin.write(StartRun::attract(0));
            }
            MenuAction::AssistAll { gentle } => self.report(|it| {
                let values = ASSISTS
                    .iter()
                    .map(|key| (key, gentle.then_some(key.gentle)));
                it.tuning.edit_config(values)
            }),
            #[cfg(target_family = "wasm")]
            MenuAction::DownloadConfig => {
                let report = self
                    .tuning
                    .bypass_change_detection()
                    .files
                    .download_config();
                report.into_iter().for_each(|it| self.notices.reply(it));
            }
            MenuAction::SkipStep => {
                self.active.command(SimCommand::SkipStep);
                self.next.set(Screen::Playing);
            }
            MenuAction::SkipLesson => {
                self.save.learn(self.active.run().setup().mode);
                self.begin.write(self.active.after_lesson());
            }
            MenuAction::TypeSeed(press) => self.type_seed(press),
            MenuAction::EditSeed => self.ask_for_seed(),
            MenuAction::Watch(which) => self.report(|it| it.open_replay(which, Screen::Watching)),
            MenuAction::OpenReplay(id) => {
                self.report(|it| it.open_replay(WhichReplay::Kept(id), Screen::Replay))
            }
            MenuAction::CopyLink(which) => self.report(|it| it.copy_link(which)),
            MenuAction::ExportReplay => self.report(|it| it.export_replay()),
            MenuAction::OpenWorkshop => self.report(|it| it.open_workshop(None)),
            MenuAction::Remix(stage, mode) => {
                self.report(|it| it.open_workshop(Some((&stage.0, mode))))
            }
            MenuAction::Workshop(command) => _ = self.workshop_commands.write(command),
            MenuAction::PasteLink => _ = self.requests.write(SystemRequest::PasteLink),
            MenuAction::PickFile => _ = self.requests.write(SystemRequest::PickFile),
            MenuAction::CopyText(text) => {
                let confirmation = format!("Copied: {text}");
                self.requests
                    .write(SystemRequest::Copy { text, confirmation });
            }
            MenuAction::ExportSave => {
                let json = self.store.export(&self.save);
                self.notices.reply(platform::export_save(&json));
            }
            #[cfg(not(target_family = "wasm"))]
            MenuAction::ImportNewest => match platform::newest_export() {
                Ok(file) => _ = self.files.write(file),
                Err(report) => self.notices.reply(report),
            },
            MenuAction::PlayOn => {
                self.active.command(SimCommand::PlayOn);
                self.next.set(Screen::Playing);
            }
            #[cfg(target_family = "wasm")]
            MenuAction::ForgetFiles => {
                if let Err(cause) = self.tuning.files.reset() {
                    self.notices
                        .flash(format!("Cannot forget your files for good: {cause}."));
                }
            }
            MenuAction::Quit => _ = self.exit.write(AppExit::Success),
        }
    }

    /// Tells the player why, if `act` fails.
    pub(super) fn report(&mut self, act: impl FnOnce(&mut Self) -> Result<(), String>) {
        if let Err(report) = act(self) {
            self.notices.reply(report);
        }
    }

    fn type_seed(&mut self, press: MenuPress) {
        let seed = &mut self.choices.seed;
        match press {
            MenuPress::Type(digit) => {
                *seed = format!("{}{digit}", seed.unwrap_or(0))
                    .parse()
                    .ok()
                    .or(*seed)
            }
            MenuPress::Erase => *seed = seed.filter(|&seed| seed > 9).map(|seed| seed / 10),
            _ => {}
        }
    }

    /// A keyboard types into the item itself, so this is for a finger.
    fn ask_for_seed(&mut self) {
        let current = self
            .choices
            .seed
            .map_or_else(String::new, |seed| seed.to_string());
        let question = "A seed, or nothing for a fresh one each run:";
        let answer = (*self.devices == Devices::Touch).then(|| platform::ask(question, &current));
        match answer.flatten().as_deref().map(str::trim) {
            None => {}
            Some("") => self.choices.seed = None,
            Some(text) => match text.parse() {
                Ok(seed) => self.choices.seed = Some(seed),
                Err(_) => self
                    .notices
                    .reply(format!("A seed is a whole number from 0 to {}.", u64::MAX)),
            },
        }
    }

    pub fn is_rebinding(&self) -> bool {
        self.choices.rebinding.is_some()
    }

    /// Escape cancels, except for Pause, which it would otherwise be lost to for good.
    pub fn finish_rebinding(&mut self, key: Option<KeyCode>) {
        match self.choices.rebinding.take().zip(key) {
            Some((binding, KeyCode::Escape)) if binding != Binding::Usual(Action::Pause) => {}
            Some((Binding::Usual(action), key)) => self.bind(action, key),
            Some((Binding::Shared(half, action), key)) => self.bind_shared(half, action, key),
            None => {}
        }
    }

    fn bind_shared(&mut self, half: Half, action: Action, key: KeyCode) {
        if let Some((half, action, given)) = self.settings.shared_keys.bind(half, action, key) {
            self.choices.conflict = format!(
                "{} was taken from the {} half's {}, which is now {}.",
                key_name(key),
                half.name(),
                title_of(action),
                key_name(given)
            );
        }
    }

    fn bind(&mut self, action: Action, key: KeyCode) {
        let bindings = &mut self.settings.bindings;
        if let Some(rival) = bindings.bind(action, key) {
            let left: Vec<_> = bindings
                .keys(rival)
                .iter()
                .map(|&key| key_name(key))
                .collect();
            self.choices.conflict = format!(
                "{} was taken from {}, which is now {}.",
                key_name(key),
                title_of(rival),
                left.join(" or ")
            );
        }
    }
}
