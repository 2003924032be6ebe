//! Carries out what a menu item asks for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, menu::Choices, page::Command, title_of};
use crate::{
    app::Tuning,
    driver::{Begin, Session},
    input::{Action, Controls, key_name},
    storage::Save,
};

#[derive(SystemParam)]
pub struct Commander<'w, 's> {
    pub(super) save: ResMut<'w, Save>,
    pub(super) choices: ResMut<'w, Choices>,
    pub(super) tuning: ResMut<'w, Tuning>,
    pub(super) windows: Query<'w, 's, &'static mut Window>,
    session: ResMut<'w, Session>,
    controls: ResMut<'w, Controls>,
    next: ResMut<'w, NextState<Screen>>,
    begin: MessageWriter<'w, Begin>,
    exit: MessageWriter<'w, AppExit>,
}

impl Commander<'_, '_> {
    /// `step` is -1 or 1 for left or right, and 0 for a plain press.
    pub fn carry_out(&mut self, command: Command, step: i32) {
        self.choices.conflict.clear();
        match command {
            Command::Go(screen) => self.next.set(screen),
            Command::Begin(begin) => {
                (self.choices.table_mode, self.choices.table_difficulty) = (None, None);
                self.begin.write(begin);
            }
            Command::Adjust(setting) => self.adjust(setting, step),
            Command::Rebind(action) => self.choices.rebinding = Some(action),
            Command::ResetKeys => self.save.settings.bindings = default(),
            Command::Pick(index) => {
                self.controls.pick = Some(index);
                self.next.set(Screen::Playing);
            }
            Command::PlayOn => {
                self.session.play_on();
                self.next.set(Screen::Playing);
            }
            #[cfg(target_family = "wasm")]
            Command::PickFile => crate::platform::pick_file(),
            #[cfg(target_family = "wasm")]
            Command::ForgetFiles => self.tuning.files.reset(),
            Command::Quit => _ = self.exit.write(AppExit::Success),
        }
    }

    pub fn is_rebinding(&self) -> bool {
        self.choices.rebinding.is_some()
    }

    /// Escape cancels, except for Pause, which it would otherwise be lost to for good.
    pub fn finish_rebinding(&mut self, key: Option<KeyCode>) {
        let Some((action, key)) = self.choices.rebinding.take().zip(key) else {
            return;
        };
        if key == KeyCode::Escape && action != Action::Pause {
            return;
        }
        let bindings = &mut self.save.settings.bindings;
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
