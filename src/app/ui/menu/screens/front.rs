//! The title, and the menus that lead from it.

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::StartRun,
        input::Devices,
        platform,
        storage::Save,
        ui::{
            menu::model::{Choice, Item, Layout, Menu, MenuAction, Setting},
            words::{ModeText, counted, craft_summary, stage_word, title_of},
        },
        view::Picture,
    },
    rules::content::{
        config::Difficulty,
        craft::Craft,
        mode::{FlightModel, Mode},
        reader::Named,
        stage::Stage,
    },
    rules::run::RunOptions,
};

impl Menus<'_, '_> {
    pub(super) fn title(&self) -> Menu {
        let mut items = vec![Item::go("Play", Screen::NewGame)];
        let own_stage = |stage: &std::sync::Arc<Stage>| {
            Item::new(
                "Play your stage",
                MenuAction::StartRun(StartRun::stage_file(None)),
            )
            .hint(&stage.name)
        };
        items.extend(self.tuning.stage().map(own_stage));
        items.extend([
            Item::go("Practice", Screen::Practice)
                .picture(Picture::Practice)
                .hint("Any wave, stage or boss phase that you have reached."),
            Item::go("Lessons", Screen::Lessons)
                .picture(Picture::Lessons)
                .hint("Two minutes on how to fly, and how to lie."),
            Item::go("Guidance lab", Screen::Lab)
                .picture(Picture::Lab)
                .hint("See why a missile hits."),
            Item::go("High scores", Screen::Scores).picture(Picture::Scores),
            Item::go("Options", Screen::Options).picture(Picture::Options),
            Item::go("Credits", Screen::Credits).picture(Picture::Credits),
        ]);
        items.extend(
            (!platform::IS_WEB).then(|| Item::new("Quit", MenuAction::Quit).picture(Picture::Quit)),
        );
        Menu {
            layout: Layout::Title,
            footer: self.files_in_force(),
            ..Menu::new("", items)
        }
    }

    pub(super) fn new_game(&self) -> Menu {
        let (start, hint) = match self.save.has_learnt(self.settings.mode) {
            true => (StartRun::play(self.run_options()), ""),
            false => (
                StartRun::lesson(self.settings.mode, Some(self.run_options())),
                "Your first run in a mode begins with a short lesson, which you can skip.",
            ),
        };
        let start = Item::new("Start", MenuAction::StartRun(start)).hint(hint);
        let mut items = vec![
            start,
            Item {
                choices: Mode::ALL.iter().map(mode_choice).collect(),
                ..self.setting(Setting::Mode)
            },
            Item {
                choices: Craft::ALL.iter().map(craft_choice).collect(),
                ..self.setting(Setting::Craft)
            },
            self.setting(Setting::Difficulty),
            self.seed(),
        ];
        let has_choice = self.settings.mode.rules().flight == FlightModel::Newtonian
            && *self.devices == Devices::Keyboard;
        items.extend(has_choice.then(|| self.setting(Setting::Steering)));
        let (stage, phase) = ModeText::of(self.settings.mode).preview;
        Menu {
            layout: Layout::Setup,
            preview: Some(RunOptions {
                mode: Some(self.settings.mode),
                craft: Some(self.settings.craft),
                stage: Some(stage),
                phase,
                ..Default::default()
            }),
            footer: self.keys_in_words(self.settings.mode, self.settings.craft),
            ..Menu::new("Play", items).back_to(Screen::Title)
        }
    }

    pub(super) fn seed(&self) -> Item {
        let how = match *self.devices {
            Devices::Touch => "Tap to enter one.",
            _ => "Type one, or rub it out with Backspace.",
        };
        Item::new("Seed", MenuAction::EditSeed)
            .value(
                self.choices
                    .seed
                    .map_or("Fresh".to_owned(), |seed| seed.to_string()),
            )
            .hint(format!("A seed fixes the waves and the upgrades. {how}"))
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
                let craft = match score.craft {
                    Craft::Knave => String::new(),
                    craft => format!(" {}", title_of(craft)),
                };
                let speed = score
                    .slowed_to
                    .map_or_else(String::new, |speed| format!(" at {speed}%"));
                format!(
                    "{}{speed}\t{reached}{craft}\t{}\tseed {}",
                    grouped(score.score),
                    counted(score.feints, "feint"),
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

fn mode_choice(&mode: &Mode) -> Choice {
    Choice {
        picture: Picture::Mode(mode),
        name: ModeText::of(mode).title.to_owned(),
        line: ModeText::of(mode).summary,
    }
}

fn craft_choice(&craft: &Craft) -> Choice {
    Choice {
        picture: Picture::Craft(craft),
        name: title_of(craft),
        line: craft_summary(craft),
    }
}

pub(super) fn lessons() -> Menu {
    let lesson = |&mode: &Mode| {
        let text = ModeText::of(mode);
        Item::new(
            text.title,
            MenuAction::StartRun(StartRun::lesson(mode, None)),
        )
        .hint(text.summary)
    };
    Menu::new("Lessons", Mode::ALL.iter().map(lesson).collect()).back_to(Screen::Title)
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
