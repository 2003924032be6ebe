//! Everything that is set by stepping left and right.

use bevy::prelude::*;

use super::{
    command::Commander,
    mode_title,
    page::{Command, Item},
    pages::{Pages, practice_points},
    title_of,
};
use crate::{
    config::Difficulty,
    data::Named,
    platform,
    sim::Mode,
    storage::{League, Save, Settings},
};

const PERCENT_STEP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Mode,
    Difficulty,
    TableMode,
    TableDifficulty,
    League,
    PracticePoint,
    Music,
    Effects,
    Fullscreen,
    Quality,
    Shake,
    ReducedFlashing,
    ColourBlind,
    GameSpeed,
    Autofire,
    ToggleFocus,
}

impl Pages<'_, '_> {
    pub(super) fn setting(&self, setting: Setting) -> Item {
        let settings = &self.save.settings;
        let switch = |on: bool| if on { "On" } else { "Off" }.to_owned();
        let percent = |value: u8| format!("{value}%");
        let (label, value, hint) = match setting {
            Setting::Mode => (
                "Mode",
                mode_title(settings.mode).to_owned(),
                mode_hint(settings.mode),
            ),
            Setting::Difficulty => (
                "Difficulty",
                title_of(self.difficulty()),
                difficulty_hint(self.difficulty()),
            ),
            Setting::TableMode => ("Mode", mode_title(self.table().0).to_owned(), ""),
            Setting::TableDifficulty => ("Difficulty", title_of(self.table().1), ""),
            Setting::League => (
                "Runs",
                title_of(self.choices.league),
                league_hint(self.choices.league),
            ),
            Setting::PracticePoint => (
                "Start at",
                self.practice_point().1,
                "Anywhere that you have reached.",
            ),
            Setting::Music => ("Music", percent(settings.music), ""),
            Setting::Effects => ("Effects", percent(settings.effects), ""),
            Setting::Fullscreen => (
                "Fullscreen",
                switch(self.windows.iter().any(platform::is_fullscreen)),
                "",
            ),
            Setting::Quality => (
                "Quality",
                title_of(settings.quality),
                "High smooths and blooms the picture. Auto picks it where there is a GPU.",
            ),
            Setting::Shake => ("Shake", percent(settings.shake), ""),
            Setting::ReducedFlashing => (
                "Reduced flashing",
                switch(settings.reduced_flashing),
                "No flashes from shots, hits or explosions.",
            ),
            Setting::ColourBlind => (
                "Colour-blind palette",
                switch(settings.colour_blind),
                "Blue against orange, in place of red against green.",
            ),
            Setting::GameSpeed => (
                "Game speed",
                percent(settings.game_speed),
                "Slows everything alike.",
            ),
            Setting::Autofire => (
                "Autofire",
                switch(settings.autofire),
                "The gun fires by itself.",
            ),
            Setting::ToggleFocus => (
                "Focus mode",
                if settings.toggle_focus {
                    "Toggle"
                } else {
                    "Hold"
                }
                .to_owned(),
                "With Toggle and autofire, two held keys are enough.",
            ),
        };
        Item::new(label, Command::Adjust(setting))
            .value(value)
            .hint(hint)
    }
}

fn mode_hint(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => {
            "Turn and thrust, against seven kinds of ship that each believe something different about you."
        }
        Mode::BulletHell => {
            "Three speeds, three kinds of fire, and five stages to lie your way through."
        }
        Mode::Pacifist => {
            "Duel with no weapons. A shot that you feint turns on the ship that fired it."
        }
    }
}

fn difficulty_hint(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "They see you late and lock early.",
        Difficulty::Normal => "A fair fight, if you lie well.",
        Difficulty::Hard => "They see sooner, lock later and predict more.",
        Difficulty::Lunatic => "It looks unfair. It can be beaten.",
    }
}

fn league_hint(league: League) -> &'static str {
    match league {
        League::Preset => "Whole runs on an unchanged preset.",
        League::Custom => "Runs with a changed config or a stage file.",
        League::Practice => "Runs that started part of the way in.",
    }
}

impl Commander<'_, '_> {
    /// A plain press, with a `step` of 0, goes forward and comes round again at the end.
    pub(super) fn adjust(&mut self, setting: Setting, step: i32) {
        let default_difficulty = self.tuning.config().difficulty().unwrap_or_default();
        let places = practice_points(&self.save).len();
        let settings = &mut self.save.settings;
        let difficulty = settings.difficulty.unwrap_or(default_difficulty);
        match setting {
            Setting::Mode => {
                (settings.mode, self.choices.practice) = (cycled(settings.mode, step), 0)
            }
            // Coming back to the config's own choice hands the matter back to the config.
            Setting::Difficulty => {
                settings.difficulty =
                    Some(cycled(difficulty, step)).filter(|&chosen| chosen != default_difficulty)
            }
            Setting::TableMode => {
                let shown = self.choices.table_mode.unwrap_or(settings.mode);
                self.choices.table_mode = Some(cycled(shown, step));
            }
            Setting::TableDifficulty => {
                let shown = self.choices.table_difficulty.unwrap_or(difficulty);
                self.choices.table_difficulty = Some(cycled(shown, step));
            }
            Setting::League => self.choices.league = cycled(self.choices.league, step),
            Setting::PracticePoint => {
                self.choices.practice = around(self.choices.practice, step, places)
            }
            Setting::Music => nudge(&mut settings.music, step, 0),
            Setting::Effects => nudge(&mut settings.effects, step, 0),
            Setting::Shake => nudge(&mut settings.shake, step, 0),
            Setting::GameSpeed => nudge(&mut settings.game_speed, step, Settings::SLOWEST),
            Setting::Quality => settings.quality = cycled(settings.quality, step),
            Setting::ReducedFlashing => settings.reduced_flashing ^= true,
            Setting::ColourBlind => settings.colour_blind ^= true,
            Setting::Autofire => settings.autofire ^= true,
            Setting::ToggleFocus => settings.toggle_focus ^= true,
            Setting::Fullscreen => {
                for mut window in &mut self.windows {
                    settings.fullscreen = !platform::is_fullscreen(&window);
                    platform::set_fullscreen(&mut window, settings.fullscreen);
                }
            }
        }
    }
}

fn around(index: usize, step: i32, count: usize) -> usize {
    (index + if step < 0 { count - 1 } else { 1 }) % count
}

fn cycled<T: Named>(value: T, step: i32) -> T {
    T::ALL[around(value.index(), step, T::ALL.len())]
}

fn nudge(percentage: &mut u8, step: i32, least: u8) {
    *percentage = match step {
        0 if *percentage == 100 => least,
        _ => (i32::from(*percentage) + PERCENT_STEP * if step < 0 { -1 } else { 1 })
            .clamp(least.into(), 100) as u8,
    };
}

/// A browser allows fullscreen only in answer to a press, so there it is asked for each visit.
pub fn restore_fullscreen(save: Res<Save>, mut window: Single<&mut Window>) {
    if save.settings.fullscreen && !platform::IS_WEB {
        platform::set_fullscreen(&mut window, true);
    }
}
