//! Carries out what a menu item asks for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{model::MenuAction, state::Choices};
use crate::{
    app::{
        core::{Action, Screen, Settings, key_name},
        driver::{ActiveRun, StartRun},
        input::Controls,
        storage::{Save, Tuning},
        ui::words::title_of,
    },
    rules::sim::SimCommand,
};

#[derive(SystemParam)]
pub struct MenuActions<'w, 's> {
    pub(super) save: Res<'w, Save>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) choices: ResMut<'w, Choices>,
    pub(super) tuning: ResMut<'w, Tuning>,
    pub(super) windows: Query<'w, 's, &'static mut Window>,
    active: ResMut<'w, ActiveRun>,
    controls: ResMut<'w, Controls>,
    next: ResMut<'w, NextState<Screen>>,
    begin: MessageWriter<'w, StartRun>,
    exit: MessageWriter<'w, AppExit>,
}

impl MenuActions<'_, '_> {
    /// `step` is -1 or 1 for left or right, and 0 for a plain press.
    pub fn carry_out(&mut self, action: MenuAction, step: i32) {
        self.choices.conflict.clear();
        match action {
            MenuAction::Go(screen) => self.next.set(screen),
            MenuAction::StartRun(begin) => {
                (self.choices.table_mode, self.choices.table_difficulty) = (None, None);
                self.begin.write(begin);
            }
            MenuAction::Adjust(setting) => self.adjust(setting, step),
            MenuAction::Rebind(action) => self.choices.rebinding = Some(action),
            MenuAction::ResetKeys => self.settings.bindings = default(),
            MenuAction::Pick(index) => {
                self.controls.pick = Some(index);
                self.next.set(Screen::Playing);
            }
            MenuAction::PlayOn => {
                self.active.command(SimCommand::PlayOn);
                self.next.set(Screen::Playing);
            }
            #[cfg(target_family = "wasm")]
            MenuAction::PickFile => crate::app::platform::pick_file(),
            #[cfg(target_family = "wasm")]
            MenuAction::ForgetFiles => self.tuning.files.reset(),
            MenuAction::Quit => _ = self.exit.write(AppExit::Success),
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
