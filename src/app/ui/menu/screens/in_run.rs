//! The menus that interrupt or end a run.

use super::Menus;
use crate::{
    app::{
        core::Screen,
        driver::{Purpose, StartRun},
        ui::{
            menu::model::{Confirm, Item, Menu, MenuAction},
            words::{ModeText, counted, grouped, run_title, stage_word, upgrade_list},
        },
    },
    rules::{
        content::{
            mode::{Campaign, Hitbox},
            reader::Named,
        },
        sim::{Outcome, Snapshot, TICKS_PER_SECOND, snapshot::Status},
    },
};

impl Menus<'_, '_> {
    pub(super) fn paused(&self) -> Menu {
        let in_lesson = matches!(self.active.purpose, Purpose::Lesson { .. });
        let at_stake = !in_lesson && self.active.latest().status.outcome.is_none();
        let confirm = if at_stake {
            Confirm::Always
        } else {
            Confirm::Never
        };
        let restart = MenuAction::StartRun(self.active.again());
        let mut items = vec![Item::go("Resume", Screen::Playing)];
        items.extend(in_lesson.then(|| Item::new("Skip the lesson", MenuAction::SkipLesson)));
        items.extend([
            Item::new("Restart", restart.clone()).confirm(confirm),
            Item::go("Options", Screen::Options),
            to_title().confirm(confirm),
        ]);
        let lines = if in_lesson {
            vec!["Lesson".to_owned()]
        } else {
            self.standing()
        };
        let setup = self.active.run().setup();
        let keys = self.keys_in_words(setup.mode, setup.craft);
        Menu {
            lines,
            footer: format!("{keys}\n\n{}", self.files_in_force()),
            back: Some(MenuAction::Go(Screen::Playing)),
            restart: Some(restart),
            ..Menu::new("Paused", items)
        }
    }

    /// How the run stands, for the pause.
    fn standing(&self) -> Vec<String> {
        let Snapshot { mode, status, .. } = self.active.latest();
        let (tally, run) = (&status.tally, run_title(mode.name, self.active.difficulty));
        let mut lines = vec![
            format!("Score\t{}\t×{}", grouped(tally.score), tally.multiplier),
            format!("{}\t{}\t{run}", stage_word(mode.campaign), status.number),
            format!(
                "Lives\t{}\tseed {}",
                tally.lives,
                self.active.run().setup().seed
            ),
        ];
        lines.extend(build_line(status));
        lines
    }

    pub(super) fn upgrade(&self) -> Menu {
        let status = &self.active.latest().status;
        let items = status.offer.iter().zip(0..).map(|(&upgrade, index)| Item {
            card: Some(upgrade),
            ..Item::new(upgrade.name(), MenuAction::Pick(index))
                .hint(self.prompt(upgrade.card().effect))
                .confirm(Confirm::OnTouch)
        });
        let line = match status.picks {
            ..=1 => format!("Wave {} is next.", status.number),
            picks => format!(
                "You have {picks} picks to make before wave {}.",
                status.number
            ),
        };
        Menu {
            lines: vec![line],
            footer: upgrade_list(&status.upgrades, ", "),
            back: Some(MenuAction::Go(Screen::Paused)),
            ..Menu::new("Choose an upgrade", items.collect())
        }
    }

    pub(super) fn results(&self) -> Menu {
        let (setup, snapshot) = (self.active.run().setup(), self.active.latest());
        let outcome = &snapshot.status.outcome;
        let (title, story) = match outcome {
            Some(Outcome::Dead(killer)) => (
                "Game over",
                format!("{}. {}", killer.title(), killer.explanation()),
            ),
            Some(Outcome::Won) => {
                let ending = match setup.custom_stage {
                    Some(_) if snapshot.status.boss_escaped => {
                        "The stage is over, but its boss escaped."
                    }
                    Some(_) => "The stage is clear.",
                    None => ModeText::of(setup.mode).ending,
                };
                ("You were never there", ending.to_owned())
            }
            None => ("Time is up", String::new()),
        };

        let restart = MenuAction::StartRun(self.active.again());
        let can_go_on =
            snapshot.mode.campaign == Campaign::Waves && matches!(outcome, Some(Outcome::Won));
        let mut items =
            Vec::from_iter(can_go_on.then(|| {
                Item::new("Fly on", MenuAction::PlayOn).hint("Endless waves, for score.")
            }));
        items.extend([Item::new("Play again", restart.clone()), to_title()]);
        Menu {
            lines: [story, " ".to_owned()]
                .into_iter()
                .chain(self.figures())
                .chain(build_line(&snapshot.status))
                .collect(),
            back: Some(to_title().action),
            restart: Some(restart),
            ..Menu::new(title, items)
        }
    }

    /// The table on the results screen.
    fn figures(&self) -> [String; 6] {
        let Snapshot {
            tick, mode, status, ..
        } = self.active.latest();
        let (tally, seed) = (&status.tally, self.active.run().setup().seed);
        let (difficulty, league) = (self.active.difficulty, self.active.league());
        let mut table = self.save.table(mode.name, difficulty, league);
        let rank = match table.position(|score| score.id == self.active.id) {
            Some(rank) => format!(
                "{}best {} run",
                ["", "2nd ", "3rd "]
                    .get(rank)
                    .map_or(format!("{}th ", rank + 1), ToString::to_string),
                league.name()
            ),
            None => String::new(),
        };
        let grazes = match mode.hitbox {
            Hitbox::Hull => String::new(),
            Hitbox::Core => counted(tally.grazes, "graze"),
        };
        let (stage, run) = (stage_word(mode.campaign), run_title(mode.name, difficulty));
        let seconds = tick / u64::from(TICKS_PER_SECOND);
        [
            format!("Score\t{}\t{rank}", grouped(tally.score)),
            format!("{stage}\t{}\t{run}", status.number),
            format!(
                "Feints\t{}\tbest multiplier ×{}",
                tally.feints, tally.best_multiplier
            ),
            format!(
                "Kills\t{}\t{} baited, longest chain {}",
                tally.kills, tally.baits, tally.best_chain
            ),
            format!("Hits taken\t{}\t{grazes}", tally.hits),
            format!("Time\t{}:{:02}\tseed {seed}", seconds / 60, seconds % 60),
        ]
    }
}

fn build_line(status: &Status) -> Option<String> {
    (!status.upgrades.is_empty())
        .then(|| format!("Upgrades\t{}", upgrade_list(&status.upgrades, ", ")))
}

fn to_title() -> Item {
    Item::new(
        "Back to the title",
        MenuAction::StartRun(StartRun::attract(0)),
    )
}
