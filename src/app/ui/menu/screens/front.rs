//! The title, and the menus that lead from it.

use super::Menus;
use crate::{
    app::{
        core::Screen,
        driver::StartRun,
        input::Devices,
        platform,
        ui::{
            menu::model::{Choice, Item, Layout, Menu, MenuAction, Setting},
            words::{ModeText, craft_summary, title_of},
        },
        view::Picture,
    },
    rules::{
        content::{
            craft::Craft,
            mode::{FlightModel, Mode},
            reader::Named,
        },
        run::RunOptions,
    },
};

impl Menus<'_, '_> {
    pub(super) fn title(&self) -> Menu {
        let mut items = Vec::from_iter(self.continue_item());
        items.extend([
            Item::go("Play", Screen::NewGame),
            Item::go("Daily run", Screen::Daily).hint(self.daily_in_brief()),
            Item::go("Two players", Screen::TwoPlayers)
                .hint("Versus and co-op: with a friend here or online, or with a bot."),
        ]);
        items.extend(self.play_your_stage());
        items.extend([
            Item::go("Lessons", Screen::Lessons)
                .picture(Picture::Lessons)
                .hint("Two minutes on how to lie, and how to fly."),
            Item::go("Library", Screen::Library)
                .picture(Picture::Codex)
                .hint("The workshop, the codex, practice and the guidance lab."),
            Item::go("Records", Screen::Records)
                .picture(Picture::Scores)
                .hint("High scores, replays and medals."),
            Item::go("Options", Screen::Options).picture(Picture::Options),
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

    pub(super) fn library(&self) -> Menu {
        let items = vec![
            Item::go("Codex", Screen::Codex).hint(self.codex_in_brief()),
            Item::go("Practice", Screen::Practice)
                .hint("Any wave, stage or boss phase that you have reached."),
            Item::go("Guidance lab", Screen::Lab).hint("See why a missile hits."),
            Item::new("Workshop", MenuAction::OpenWorkshop)
                .hint("Make a stage or a boss beside the running game, and send it as a link."),
            Item::go("Credits", Screen::Credits),
        ];
        Menu::new("Library", items).back_to(Screen::Title)
    }

    pub(super) fn records(&self) -> Menu {
        let items = vec![
            Item::go("High scores", Screen::Scores),
            Item::go("Replays", Screen::Replays).hint("Your last runs, or a friend's link."),
            Item::go("Medals", Screen::Medals).hint(self.medal_count()),
        ];
        Menu::new("Records", items).back_to(Screen::Title)
    }

    pub(super) fn start(&self, mode: Mode, options: RunOptions) -> Item {
        let (start, hint) = match self.save.has_learnt(mode) {
            true => (StartRun::play(options), ""),
            false => (
                StartRun::lesson(mode, Some(options)),
                "Your first run in a mode begins with a short lesson, which you can skip.",
            ),
        };
        Item::new("Start", MenuAction::StartRun(start)).hint(hint)
    }

    pub(super) fn new_game(&self) -> Menu {
        let mut items = vec![
            self.start(
                self.settings.mode,
                RunOptions {
                    challenge: self.challenge(),
                    ..self.run_options()
                },
            ),
            Item {
                choices: Mode::CAMPAIGNS.iter().map(mode_choice).collect(),
                ..self.setting(Setting::Mode)
            },
            Item {
                choices: Craft::ALL
                    .iter()
                    .map(|&craft| self.craft_choice(craft))
                    .collect(),
                ..self.setting(Setting::Craft)
            },
            self.setting(Setting::Difficulty),
            self.challenge_item(),
            self.seed(),
        ];
        let has_choice = self.settings.mode.spec().flight == FlightModel::Newtonian
            && self.devices.flying(None) == Devices::Keyboard;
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
            Devices::Gamepad => "It takes a keyboard to type one.",
            Devices::Keyboard | Devices::Mouse(_) => "Type one, or rub it out with Backspace.",
        };
        Item::new("Seed", MenuAction::EditSeed)
            .value(
                self.choices
                    .seed
                    .map_or("Fresh".to_owned(), |seed| seed.to_string()),
            )
            .hint(format!("A seed fixes the waves and the upgrades. {how}"))
    }

    fn craft_choice(&self, craft: Craft) -> Choice {
        let lock = self.lock_in_words(craft);
        Choice {
            picture: Picture::Craft(craft),
            name: title_of(craft),
            is_locked: lock.is_some(),
            line: lock.unwrap_or_else(|| craft_summary(craft, self.settings.mode).to_owned()),
        }
    }
}

fn mode_choice(&mode: &Mode) -> Choice {
    Choice {
        picture: Picture::Mode(mode),
        name: ModeText::of(mode).title.to_owned(),
        line: ModeText::of(mode).summary.to_owned(),
        is_locked: false,
    }
}

pub(super) fn lessons() -> Menu {
    let lesson = |mode: Mode| {
        let text = ModeText::of(mode);
        Item::new(
            text.title,
            MenuAction::StartRun(StartRun::lesson(mode, None)),
        )
        .hint(text.summary)
    };
    Menu::new("Lessons", Mode::with_lessons().map(lesson).collect()).back_to(Screen::Title)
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
        ..Menu::new("Credits", Vec::new()).back_to(Screen::Library)
    }
}
