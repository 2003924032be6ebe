//! The menus that interrupt or end a run.

use super::Menus;
use crate::{
    app::{
        core::Screen,
        driver::{Purpose, StartRun},
        ui::{
            menu::model::{Item, Menu, MenuAction},
            words::{ModeText, grouped, run_title, stage_word},
        },
    },
    rules::{
        content::{
            mode::{Campaign, Hitbox},
            reader::Named,
        },
        sim::{Outcome, Snapshot, TICKS_PER_SECOND},
    },
};

impl Menus<'_, '_> {
    pub(super) fn paused(&self) -> Menu {
        let restart = MenuAction::StartRun(self.active.again());
        let mut items = vec![Item::go("Resume", Screen::Playing)];
        let in_lesson = matches!(self.active.purpose, Purpose::Lesson { .. });
        items.extend(in_lesson.then(|| {
            Item::new(
                "Skip the lesson",
                MenuAction::StartRun(self.active.after_lesson()),
            )
        }));
        items.extend([
            Item::new("Restart", restart.clone()),
            Item::go("Options", Screen::Options),
            to_title(),
        ]);
        let mode = self.active.run().setup().mode;
        Menu {
            lines: vec![if in_lesson {
                "Lesson".to_owned()
            } else {
                run_title(mode, self.active.difficulty)
            }],
            footer: format!(
                "{}\n\n{}",
                self.prompt(if in_lesson {
                    "Fly with {move}."
                } else {
                    ModeText::of(mode).keys
                }),
                self.tuning.in_force()
            ),
            back: Some(MenuAction::Go(Screen::Playing)),
            restart: Some(restart),
            ..Menu::new("Paused", items)
        }
    }

    pub(super) fn upgrade(&self) -> Menu {
        let offer = self.active.latest().status.offer.iter().zip(0..);
        let items = offer.map(|(upgrade, index)| {
            Item::new(upgrade.name(), MenuAction::Pick(index)).hint(upgrade.effect())
        });
        Menu {
            lines: vec!["Choose one upgrade for your ship.".to_owned()],
            ..Menu::new("Sector clear", items.collect())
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
            Some(0) => format!("best {} run", league.name()),
            Some(rank) => format!("number {} of {} runs", rank + 1, league.name()),
            None => String::new(),
        };
        let grazes = match mode.hitbox {
            Hitbox::Hull => String::new(),
            Hitbox::Core => format!("{} grazes", tally.grazes),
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
            format!("Kills\t{}\t{} baited", tally.kills, tally.baits),
            format!("Hits taken\t{}\t{grazes}", tally.hits),
            format!("Time\t{}:{:02}\tseed {seed}", seconds / 60, seconds % 60),
        ]
    }
}

fn to_title() -> Item {
    Item::new(
        "Back to the title",
        MenuAction::StartRun(StartRun::attract(0)),
    )
}
