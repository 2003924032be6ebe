//! The title, and the menus that lead from it.

use super::Menus;
use crate::{
    app::{
        core::Screen,
        driver::StartRun,
        platform,
        storage::Save,
        ui::{
            menu::model::{Item, Menu, MenuAction, Setting},
            words::{ModeText, grouped, stage_word},
        },
    },
    rules::content::{config::Difficulty, mode::Mode, stage::Stage},
};

impl Menus<'_, '_> {
    pub(super) fn title(&self) -> Menu {
        let mut items = vec![Item::go("Play", Screen::NewGame)];
        let own_stage = |stage: &std::sync::Arc<Stage>| {
            Item::new(
                "Play your stage",
                MenuAction::StartRun(StartRun::stage_file()),
            )
            .hint(&stage.name)
        };
        items.extend(self.tuning.stage().map(own_stage));
        items.extend([
            Item::go("Practice", Screen::Practice)
                .hint("Any wave, stage or boss phase that you have reached."),
            Item::new("Lesson", MenuAction::StartRun(StartRun::lesson(None)))
                .hint("A minute on how to lie."),
            Item::go("Guidance lab", Screen::Lab).hint("See why a missile hits."),
            Item::go("High scores", Screen::Scores),
            Item::go("Options", Screen::Options),
            Item::go("Credits", Screen::Credits),
        ]);
        items.extend((!platform::IS_WEB).then(|| Item::new("Quit", MenuAction::Quit)));
        Menu {
            footer: self.tuning.in_force(),
            ..Menu::new("", items)
        }
    }

    pub(super) fn new_game(&self) -> Menu {
        let (start, hint) = match self.save.lesson_done {
            true => (StartRun::play(self.run_options()), ""),
            false => (
                StartRun::lesson(Some(self.run_options())),
                "Your first run begins with a short lesson, which you can skip.",
            ),
        };
        let start = Item::new("Start", MenuAction::StartRun(start)).hint(hint);
        let items = vec![
            start,
            self.setting(Setting::Mode),
            self.setting(Setting::Difficulty),
        ];
        Menu {
            footer: self.prompt(ModeText::of(self.settings.mode).keys),
            ..Menu::new("Play", items).back_to(Screen::Title)
        }
    }

    /// The table of high scores in view, which at first is that of the game on offer.
    pub fn table(&self) -> (Mode, Difficulty) {
        (
            self.choices.table_mode.unwrap_or(self.settings.mode),
            self.choices.table_difficulty.unwrap_or(self.difficulty()),
        )
    }

    pub(super) fn scores(&self) -> Menu {
        let (mode, difficulty) = self.table();
        let rows = self
            .save
            .table(mode, difficulty, self.choices.league)
            .map(|score| {
                let reached = if score.won {
                    "Won".to_owned()
                } else {
                    format!("{} {}", stage_word(mode.rules().campaign), score.stage)
                };
                format!(
                    "{}\t{reached}\t{} feints\tseed {}",
                    grouped(score.score),
                    score.feints,
                    score.seed
                )
            });
        let mut lines: Vec<_> = rows.collect();
        if lines.is_empty() {
            lines.push("No runs yet.".to_owned());
        }
        // The same height for every table, so that the items below stay under the pointer.
        lines.resize(Save::SCORES_A_TABLE, "-".to_owned());
        let items = [
            Setting::TableMode,
            Setting::TableDifficulty,
            Setting::League,
        ]
        .map(|setting| self.setting(setting));
        Menu {
            lines,
            ..Menu::new("High scores", items.to_vec()).back_to(Screen::Title)
        }
    }
}

pub(super) fn credits() -> Menu {
    let lines = [
        "Game, art and sound by the Feint developers.",
        " ",
        "The missiles follow the method of Christopher \"Jay\" Kampas in \"Hitting a Moving Target: The Missile Guidance System\" (2007).",
        " ",
        "Their roots are found after Cem Yuksel's \"High-Performance Polynomial Root Finding for Graphics\" (2022).",
        " ",
        "Made with Rust, Bevy and lyon. Set in Oxanium, by the Oxanium Project Authors, under the SIL Open Font License.",
    ];
    Menu {
        lines: lines.map(str::to_owned).to_vec(),
        ..Menu::new("Credits", Vec::new()).back_to(Screen::Title)
    }
}
