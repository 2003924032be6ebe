//! The pages that interrupt or end a run.

use super::Pages;
use crate::{
    data::Named,
    driver::{Begin, Purpose, Session},
    screens::{
        Screen, grouped, keys_in_words,
        page::{Command, Item, Page},
        run_title, stage_word,
    },
    sim::{Mode, Outcome, TICKS_PER_SECOND},
    storage::league_of,
};

impl Pages<'_, '_> {
    pub(super) fn paused(&self) -> Page {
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
                self.prompt(if in_lesson {
                    "Fly with {move}."
                } else {
                    keys_in_words(mode)
                }),
                self.tuning.in_force()
            ),
            back: Some(Command::Go(Screen::Playing)),
            restart: Some(restart),
            ..Page::new("Paused", items)
        }
    }

    pub(super) fn upgrade(&self) -> Page {
        let offer = self.shown.snapshot.status.offer.iter().zip(0..);
        let items = offer.map(|(upgrade, index)| {
            Item::new(upgrade.name(), Command::Pick(index)).hint(upgrade.effect())
        });
        Page {
            lines: vec!["Choose one upgrade for your ship.".to_owned()],
            ..Page::new("Sector clear", items.collect())
        }
    }

    pub(super) fn results(&self) -> Page {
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
