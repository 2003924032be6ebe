//! The menus that interrupt or end a run.

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::{Purpose, StartRun},
        ui::{
            banner::latest_hint,
            menu::model::{Confirm, Item, Layout, Menu, MenuAction, Report, Route},
            words::{ModeText, counted, run_title, stage_word, upgrade_list},
        },
        view::Picture,
    },
    rules::{
        content::{
            mode::{Campaign, Hitbox},
            reader::Named,
            stage,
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
        let mut items = vec![
            Item::go("Resume", Screen::Playing)
                .hint(self.prompt(latest_hint(self.active.latest()))),
        ];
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
        let held = self.active.latest().status.upgrades.iter();
        let held = held.map(|&upgrade| (upgrade, self.prompt(upgrade.card().effect)));
        Menu {
            layout: Layout::Pause(held.collect()),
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
        let items = status.offer.iter().zip(0..).map(|(&upgrade, index)| {
            Item::new(upgrade.name(), MenuAction::Pick(index))
                .picture(Picture::Upgrade(upgrade))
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
            layout: Layout::Cards,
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
            layout: Layout::Results(Box::new(self.report())),
            lines: vec![story],
            footer: format!(
                "{}.  {} {}.  Seed {}.",
                run_title(setup.mode, self.active.difficulty),
                stage_word(snapshot.mode.campaign),
                snapshot.status.number,
                setup.seed
            ),
            back: Some(to_title().action),
            restart: Some(restart),
            ..Menu::new(title, items)
        }
    }

    fn report(&self) -> Report {
        let Snapshot {
            tick, mode, status, ..
        } = self.active.latest();
        let tally = &status.tally;
        let (difficulty, league) = (self.active.difficulty, self.active.league());
        let mut table = self.save.table(mode.name, difficulty, league);
        let rank = match table.position(|score| score.id == self.active.id) {
            Some(rank) => format!(
                "Your {}best {} run",
                ["", "2nd ", "3rd "]
                    .get(rank)
                    .map_or(format!("{}th ", rank + 1), ToString::to_string),
                league.name()
            ),
            None => String::new(),
        };
        let grazes = match mode.hitbox {
            Hitbox::Hull => String::new(),
            Hitbox::Core => format!("\n{}", counted(tally.grazes, "graze")),
        };
        let seconds = tick / u64::from(TICKS_PER_SECOND);
        let is_won = matches!(status.outcome, Some(Outcome::Won));
        let is_campaign = self.active.run().setup().custom_stage.is_none();
        let feints = format!("Feints\nbest multiplier ×{}", tally.best_multiplier);
        Report {
            is_won,
            score: tally.score,
            rank,
            figures: [
                (Picture::Feints, tally.feints.to_string(), feints),
                (
                    Picture::Kills,
                    tally.kills.to_string(),
                    format!("Kills\n{} baited", tally.baits),
                ),
                (
                    Picture::Chain,
                    tally.best_chain.to_string(),
                    "Longest chain".to_owned(),
                ),
                (
                    Picture::Hits,
                    tally.hits.to_string(),
                    format!("Hits taken{grazes}"),
                ),
                (
                    Picture::Time,
                    format!("{}:{:02}", seconds / 60, seconds % 60),
                    "Time".to_owned(),
                ),
            ],
            route: is_campaign.then(|| route(mode.campaign, status.number, is_won)),
            build: status.upgrades.clone(),
        }
    }
}

fn route(campaign: Campaign, number: u32, is_won: bool) -> Route {
    let mut places = match campaign {
        Campaign::Waves => Vec::from_iter(
            (stage::duel().waves.iter()).map(|wave| wave.setting.terrain.name.clone()),
        ),
        Campaign::Stages => {
            Vec::from_iter(stage::bullet_hell().iter().map(|stage| stage.name.clone()))
        }
    };
    let stops = places.len() as u32;
    places.dedup();
    Route {
        places,
        stops,
        passed: number as f32 - if is_won { 0.0 } else { 0.5 },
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
