//! What each screen's menu says.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Screen, grouped,
    menu::Choices,
    options::Setting,
    page::{Command, Item, Page},
    run_title, stage_word, title_of,
};
use crate::{
    app::Tuning,
    config::Difficulty,
    data::Named,
    driver::{Begin, Purpose, Session, Shown},
    input::{Action, Devices, key_name},
    platform,
    run::RunOptions,
    sim::{Mode, Outcome, TICKS_PER_SECOND},
    stage,
    storage::{Point, Save, league_of},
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
            Screen::Credits => credits(),
            Screen::Paused => self.paused(),
            Screen::Upgrade => self.upgrade(),
            Screen::Results => self.results(),
            Screen::Review => Page {
                back: Some(Command::Go(Screen::Results)),
                restart: Some(Command::Begin(self.session.again())),
                ..Page::new("", vec![Item::go("Skip", Screen::Results)])
            },
            Screen::Playing | Screen::Lab => Page::default(),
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

    pub(super) fn practice_point(&self) -> (Point, String) {
        let mut points = practice_points(&self.save);
        points.swap_remove(self.choices.practice.min(points.len() - 1))
    }

    fn prompt(&self, text: &str) -> String {
        self.devices.prompt(text, &self.save.settings.bindings)
    }

    fn title(&self) -> Page {
        let mut items = vec![Item::go("Play", Screen::NewGame)];
        let own_stage = |stage: &std::sync::Arc<stage::Stage>| {
            Item::new("Play your stage", Command::Begin(Begin::stage_file())).hint(&stage.name)
        };
        items.extend(self.tuning.stage().map(own_stage));
        items.extend([
            Item::go("Practice", Screen::Practice)
                .hint("Any wave, stage or boss phase that you have reached."),
            Item::new("Lesson", Command::Begin(Begin::lesson(None)))
                .hint("A minute on how to lie."),
            Item::go("Guidance lab", Screen::Lab).hint("See why a missile hits."),
            Item::go("High scores", Screen::Scores),
            Item::go("Options", Screen::Options),
            Item::go("Credits", Screen::Credits),
        ]);
        items.extend((!platform::IS_WEB).then(|| Item::new("Quit", Command::Quit)));
        Page {
            footer: self.tuning.in_force(),
            ..Page::new("", items)
        }
    }

    fn new_game(&self) -> Page {
        let (start, hint) = match self.save.lesson_done {
            true => (Begin::play(self.run_options()), ""),
            false => (
                Begin::lesson(Some(self.run_options())),
                "Your first run begins with a short lesson, which you can skip.",
            ),
        };
        let start = Item::new("Start", Command::Begin(start)).hint(hint);
        let items = vec![
            start,
            self.setting(Setting::Mode),
            self.setting(Setting::Difficulty),
        ];
        Page {
            footer: self.prompt(keys_in_words(self.save.settings.mode)),
            ..Page::new("Play", items).back_to(Screen::Title)
        }
    }

    fn practice(&self) -> Page {
        let (Point { stage, phase }, _) = self.practice_point();
        let options = RunOptions {
            stage: Some(stage),
            phase: (phase > 0).then_some(phase),
            ..self.run_options()
        };
        let mut items = vec![Item::new("Start", Command::Begin(Begin::play(options)))];
        items.extend(
            [Setting::PracticePoint, Setting::Mode, Setting::Difficulty]
                .map(|setting| self.setting(setting)),
        );
        Page::new("Practice", items).back_to(Screen::Title)
    }

    fn options(&self) -> Page {
        use Setting::*;
        let settings = [
            Music,
            Effects,
            Fullscreen,
            Quality,
            Shake,
            ReducedFlashing,
            ColourBlind,
            GameSpeed,
        ];
        let mut items = settings.map(|setting| self.setting(setting)).to_vec();
        items.push(Item::go("Controls", Screen::Controls));
        #[cfg(target_family = "wasm")]
        {
            let open = Item::new("Open a config or stage file", Command::PickFile);
            items.push(
                open.hint("Or drop one on the page. A config is remembered until you reset it."),
            );
            items.extend(
                self.tuning
                    .has_player_files()
                    .then(|| Item::new("Reset my files", Command::ForgetFiles)),
            );
        }
        Page::new("Options", items).back_to(if self.session.is_attract() {
            Screen::Title
        } else {
            Screen::Paused
        })
    }

    fn controls(&self) -> Page {
        let binding = |&action: &Action| {
            let keys: Vec<_> = self
                .save
                .settings
                .bindings
                .keys(action)
                .iter()
                .map(|&key| key_name(key))
                .collect();
            let item = Item::new(title_of(action), Command::Rebind(action));
            match self.choices.rebinding {
                Some(waiting) if waiting == action => {
                    item.value("Press a key").hint("Escape cancels.")
                }
                _ if !self.choices.conflict.is_empty() => {
                    item.value(keys.join(", ")).hint(&self.choices.conflict)
                }
                _ => item
                    .value(keys.join(", "))
                    .hint(format!("On a gamepad: {}.", action.gamepad_name())),
            }
        };
        let mut items = vec![
            self.setting(Setting::Autofire),
            self.setting(Setting::ToggleFocus),
        ];
        items.extend(Action::ALL.iter().map(binding));
        items.push(Item::new("Reset keys", Command::ResetKeys));
        Page::new("Controls", items).back_to(Screen::Options)
    }

    fn scores(&self) -> Page {
        let mode = self.save.settings.mode;
        let rows = self
            .save
            .table(mode, self.difficulty(), self.choices.league)
            .map(|score| {
                let reached = if score.won {
                    "Won".to_owned()
                } else {
                    format!("{} {}", stage_word(mode), score.stage)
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
        lines.resize(Save::SCORES_A_TABLE, " ".to_owned());
        let items = [Setting::Mode, Setting::Difficulty, Setting::League]
            .map(|setting| self.setting(setting));
        Page {
            lines,
            ..Page::new("High scores", items.to_vec()).back_to(Screen::Title)
        }
    }

    fn paused(&self) -> Page {
        let restart = Command::Begin(self.session.again());
        let mut items = vec![Item::go("Resume", Screen::Playing)];
        let in_lesson = matches!(self.session.purpose, Purpose::Lesson { .. });
        items.extend(in_lesson.then(|| {
            Item::new(
                "Skip the lesson",
                Command::Begin(self.session.after_lesson()),
            )
        }));
        items.extend([
            Item::new("Restart", restart.clone()),
            Item::go("Options", Screen::Options),
            to_title(),
        ]);
        let mode = self.session.run.setup.mode;
        Page {
            lines: vec![if in_lesson {
                "Lesson".to_owned()
            } else {
                run_title(mode, self.session.difficulty)
            }],
            footer: format!(
                "{}\n\n{}",
                self.prompt(keys_in_words(mode)),
                self.tuning.in_force()
            ),
            back: Some(Command::Go(Screen::Playing)),
            restart: Some(restart),
            ..Page::new("Paused", items)
        }
    }

    fn upgrade(&self) -> Page {
        let offer = self.shown.snapshot.status.offer.iter().zip(0..);
        let items = offer.map(|(upgrade, index)| {
            Item::new(upgrade.name(), Command::Pick(index)).hint(upgrade.effect())
        });
        Page {
            lines: vec!["Choose one upgrade for your ship.".to_owned()],
            ..Page::new("Sector clear", items.collect())
        }
    }

    fn results(&self) -> Page {
        let Session {
            run,
            difficulty,
            id,
            ..
        } = &*self.session;
        let (mode, tally) = (run.setup.mode, run.sim.tally());
        let (title, story) = match run.sim.outcome() {
            Some(Outcome::Dead(killer)) => (
                "Game over",
                format!("{}. {}", killer.title(), killer.explanation()),
            ),
            Some(Outcome::Won) => (
                "You were never there",
                ending(mode, run.setup.custom_stage.is_some()).to_owned(),
            ),
            None => ("Time is up", String::new()),
        };
        let league = league_of(&self.session);
        let rank = self
            .save
            .table(mode, *difficulty, league)
            .position(|score| score.id == *id);
        let rank = match rank {
            Some(0) => format!("best {} run", league.name()),
            Some(rank) => format!("number {} of {} runs", rank + 1, league.name()),
            None => String::new(),
        };
        let seconds = run.sim.ticks() / u64::from(TICKS_PER_SECOND);
        let lines = vec![
            story,
            " ".to_owned(),
            format!("Score\t{}\t{rank}", grouped(tally.score)),
            format!(
                "{}\t{}\t{}",
                stage_word(mode),
                run.sim.stage(),
                run_title(mode, *difficulty)
            ),
            format!(
                "Feints\t{}\tbest multiplier ×{}",
                tally.feints, tally.best_multiplier
            ),
            format!("Kills\t{}\t{} baited", tally.kills, tally.baits),
            format!(
                "Hits taken\t{}\t{}",
                tally.hits,
                if mode.is_newtonian() {
                    String::new()
                } else {
                    format!("{} grazes", tally.grazes)
                }
            ),
            format!(
                "Time\t{}:{:02}\tseed {}",
                seconds / 60,
                seconds % 60,
                run.setup.seed
            ),
        ];

        let restart = Command::Begin(self.session.again());
        let can_go_on = mode.is_newtonian() && matches!(run.sim.outcome(), Some(Outcome::Won));
        let mut items = Vec::from_iter(
            can_go_on
                .then(|| Item::new("Fly on", Command::PlayOn).hint("Endless waves, for score.")),
        );
        items.extend([Item::new("Play again", restart.clone()), to_title()]);
        Page {
            lines,
            back: Some(to_title().command),
            restart: Some(restart),
            ..Page::new(title, items)
        }
    }
}

fn to_title() -> Item {
    Item::new("Back to the title", Command::Begin(Begin::attract(0)))
}

fn keys_in_words(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => {
            "Turn and thrust with {move}. {fire} fires, {special} launches a salvo, and {focus} slows your turn."
        }
        Mode::BulletHell => {
            "Move with {move}. {fire} fires, {focus} focuses, {dash} dashes and {special} bombs."
        }
        Mode::Pacifist => {
            "Turn and thrust with {move}. {special} drops a decoy, once feints have charged one."
        }
    }
}

fn ending(mode: Mode, custom_stage: bool) -> &'static str {
    match mode {
        _ if custom_stage => "The stage is clear.",
        Mode::Duel => {
            "The Oracle's log is perfect: every place that you were going to be, to the last digit. You were at none of them."
        }
        Mode::BulletHell => {
            "The last word hangs in the dark, aimed exactly at a ghost. You are already home."
        }
        Mode::Pacifist => {
            "The inquiry finds that the fleet was lost to its own fire, against an enemy that no one can place at the scene."
        }
    }
}

fn credits() -> Page {
    let lines = [
        "Game, art and sound by the Feint developers.",
        " ",
        "The missiles follow the method of Christopher \"Jay\" Kampas in \"Hitting a Moving Target: The Missile Guidance System\" (2007).",
        " ",
        "Their roots are found after Cem Yuksel's \"High-Performance Polynomial Root Finding for Graphics\" (2022).",
        " ",
        "Made with Rust, Bevy and lyon. Set in Oxanium, by the Oxanium Project Authors, under the SIL Open Font License.",
    ];
    Page {
        lines: lines.map(str::to_owned).to_vec(),
        ..Page::new("Credits", Vec::new()).back_to(Screen::Title)
    }
}

/// Every start that the player has reached in the chosen mode, with its name. There is always one.
pub fn practice_points(save: &Save) -> Vec<(Point, String)> {
    let mode = save.settings.mode;
    let duel = stage::duel();
    let stages: Vec<_> = match mode.is_newtonian() {
        true => duel
            .waves
            .iter()
            .map(|wave| (&wave.name, wave.boss()))
            .collect(),
        false => stage::bullet_hell()
            .iter()
            .map(|stage| (&stage.name, stage.boss()))
            .collect(),
    };
    let mut points = Vec::new();
    for ((name, boss), stage) in stages.into_iter().zip(1..) {
        points.push((Point { stage, phase: 0 }, format!("{stage}  {name}")));
        let phases = boss.into_iter().flat_map(|boss| &boss.phases).zip(1..);
        // In Duel a boss's wave begins with its first phase.
        let phases = phases.skip(usize::from(mode.is_newtonian()));
        points.extend(phases.map(|(named, phase)| {
            (
                Point { stage, phase },
                format!("{stage}.{phase}  {}", named.name),
            )
        }));
    }
    points.retain(|(point, _)| *point <= save.reached(mode).max(Point::START));
    points
}
