//! A stage that has come as a link.

use std::sync::Arc;

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::{SharedStage, StartRun, Viewer},
        ui::{
            menu::model::{Item, Layout, Menu, MenuAction},
            words::{ModeText, counted, title_of},
        },
    },
    rules::{
        content::{mode::Mode, reader::Named, stage::Stage},
        replay::{Replay, StageLink},
        run::RunOptions,
    },
};

const FOR_A_NEWCOMER: &str =
    "To feint, hold a course until a mark locks ahead of you, and then leave that course.";

impl Menus<'_, '_> {
    /// `viewer` has the author's run, if the link does.
    pub(super) fn stage_link(&self, link: &StageLink, viewer: Option<&Viewer>) -> Menu {
        let verdict = viewer.and_then(|it| it.timeline.loader.verdict());
        let options = RunOptions {
            mode: Some(link.mode),
            difficulty: self.settings.difficulty,
            ..Default::default()
        };
        let alone = StartRun::of_stage(link.stage.clone(), options);
        let run = viewer.map(Viewer::replay);
        let mut items = Vec::new();
        if let Some(run) = run.filter(|_| verdict.is_none_or(Result::is_ok)) {
            let race = Item::new("Beat it", MenuAction::StartRun(StartRun::race(run.clone())));
            items.push(race.hint("With its author's seed, ship and rules, against their score."));
        }
        let play = Item::new("Play", MenuAction::StartRun(alone));
        items.push(play.hint("With a fresh seed, on your own preset and config."));
        items.push(remix(&link.stage, link.mode));
        let confirmed = |it: Item| it.confirm(self.confirm_new_run());
        let mut items = Vec::from_iter(items.into_iter().map(confirmed));
        items.extend(run.map(|_| Item::go("Watch its author", Screen::Watching)));

        let boss = link.stage.boss().map(|it| format!(", and {}", it.name));
        let mut lines = vec![format!(
            "{}. {}{}.",
            ModeText::of(link.mode).title,
            counted(link.stage.waves.len() as u32, "wave"),
            boss.unwrap_or_default()
        )];
        if let Some(viewer) = viewer {
            let run = viewer.replay();
            let is_true = verdict.is_some_and(Result::is_ok);
            lines.extend(is_true.then(|| format!("Score to beat: {}", grouped(run.claim.score))));
            lines.extend([how_it_was_flown(run), super::replays::verdict(viewer)]);
        }
        Menu {
            layout: viewer.map_or(Layout::List, |_| Layout::Replay),
            lines,
            footer: match self.save.has_learnt(link.mode) {
                true => String::new(),
                false => FOR_A_NEWCOMER.to_owned(),
            },
            ..Menu::new(&link.stage.name, items)
                .back_to(viewer.map_or(self.active.home_screen(), |it| it.came_from))
        }
    }

    /// The link that the viewer's replay came in, if it came in a stage's.
    pub(super) fn stage_link_of(&self, viewer: &Viewer) -> Option<&StageLink> {
        let link = &self.open_stage.as_ref()?.0;
        Arc::ptr_eq(link.run.as_ref()?, viewer.replay()).then_some(link)
    }
}

fn remix(stage: &Arc<Stage>, mode: Mode) -> Item {
    Item::new("Remix", MenuAction::Remix(SharedStage(stage.clone()), mode))
        .hint("Opens a copy in the workshop. Your own stages stay as they are.")
}

fn how_it_was_flown(run: &Replay) -> String {
    let remarks = [
        Some(format!("On {}", run.setup.preset().name())),
        Some(format!("in the {}", title_of(run.setup.craft()))),
        run.pilots[0].map(|pilot| format!("flown by the {} bot", pilot.name())),
        run.is_tuned().then(|| "with a changed config".to_owned()),
        run.slowed_to.map(|speed| format!("at {speed}% speed")),
    ];
    Vec::from_iter(remarks.into_iter().flatten()).join(", ")
}
