//! The menu actions that open the workshop.

use super::actions::MenuActions;
use crate::{
    app::platform,
    rules::content::{mode::Mode, stage::Stage},
};

impl MenuActions<'_, '_> {
    /// With `remix`, it opens on a copy of that stage. The editor keeps the drafts.
    #[cfg(target_family = "wasm")]
    pub(super) fn open_workshop(&mut self, remix: Option<(&Stage, Mode)>) -> Result<(), String> {
        use crate::rules::content::reader::Named;

        let mode = remix.map_or("", |(_, mode)| mode.name());
        platform::workshop::open(remix.map(|(stage, _)| stage.tidy_text()), mode);
        Ok(())
    }

    /// With `remix`, or if no stage file is open, it opens on a new file.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn open_workshop(&mut self, remix: Option<(&Stage, Mode)>) -> Result<(), String> {
        const FIRST_STAGE: &str = include_str!("../../../../assets/stages/starts/first.toml");

        let is_in_a_file = self.tuning.stage().is_some() && self.tuning.files.can_edit_stage();
        if remix.is_some() || !is_in_a_file {
            let stage = (remix.map(|it| it.0)).or(self.tuning.stage().map(|it| &**it));
            let text = stage.map_or_else(|| FIRST_STAGE.to_owned(), Stage::tidy_text);
            let path = platform::save_stage(&text)?;
            self.notices.reply(format!(
                "Saved {}. Open it in any text editor, and each save shows here.",
                path.display()
            ));
            self.tuning.follow_stage(path);
        }
        (self.workshop.draft, self.workshop.playhead) = Default::default();
        if let Some(stage) = self.tuning.stage() {
            self.workshop.draft.edit_stage(stage.clone());
        }
        self.workshop.tools.mode = remix.map_or(self.workshop.tools.mode, |(_, mode)| mode);
        self.workshop.is_open = true;
        (self.workshop_commands).write(crate::app::driver::WorkshopCommand::Show);
        Ok(())
    }
}
