//! The replays that are kept, and the one that is open.

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::{StartRun, Viewer},
        platform,
        storage::Score,
        ui::{
            menu::model::{Item, Layout, Menu, MenuAction, WhichReplay},
            words::{counted, game_title, how_far, run_title, stage_word, title_of},
        },
    },
    rules::{
        content::reader::Named,
        replay::{Replay, clock},
        sim::Ending,
    },
};

impl Menus<'_, '_> {
    pub(super) fn replays(&self) -> Menu {
        let item = |run: &Score| {
            let game = run
                .daily
                .map_or_else(|| game_title(run), |_| "Daily".to_owned());
            let reached = how_far(run.mode, run.stage, run.won).to_lowercase();
            Item::new(format!("{game}, {reached}"), MenuAction::OpenReplay(run.id))
                .value(grouped(run.score))
                .hint(format!(
                    "{}, in the {}. {}. Seed {}.",
                    title_of(run.difficulty),
                    title_of(run.craft),
                    counted(run.feints, "feint"),
                    run.seed
                ))
        };
        let mut items = Vec::from_iter(self.store.replays.recent().map(item));
        let lines = items
            .is_empty()
            .then(|| "Your last ten runs will be listed here.".to_owned());
        items.push(Item::new("Open a link", MenuAction::PasteLink).hint(platform::PASTE_HINT));
        items.push(Item::new("Open a file", MenuAction::PickFile));
        Menu {
            lines: Vec::from_iter(lines),
            ..Menu::new("Replays", items).back_to(Screen::Records)
        }
    }

    pub(super) fn replay(&self, viewer: &Viewer) -> Menu {
        let (replay, verdict) = (viewer.replay(), viewer.timeline.loader.verdict());
        let race = Item::new(
            "Fly against it",
            MenuAction::StartRun(StartRun::race(replay.clone())),
        )
        .hint(match replay.pilots[..] {
[_, None] => "It takes two of you: the same seed, ships and rules, with its score running beside yours.",
_ => "The same seed, ship and rules, with its score running beside yours.",
})
        .confirm(self.confirm_new_run());
        let mut items = vec![Item::go("Watch", Screen::Watching)];
        let can_race = verdict.is_none_or(Result::is_ok) && !replay.setup.mode.spec().is_match();
        items.extend(can_race.then_some(race));
        items.extend([
            Item::new(
                "Copy the link",
                MenuAction::CopyLink(WhichReplay::InTheViewer),
            ),
            Item::new("Save as a file", MenuAction::ExportReplay),
        ]);
        let mut lines = facts(replay);
        lines.push(self::verdict(viewer));
        Menu {
            layout: Layout::Replay,
            lines,
            ..Menu::new("Replay", items).back_to(viewer.came_from)
        }
    }
}

/// Whether the replay is true, as far as it has been checked.
pub(super) fn verdict(viewer: &Viewer) -> String {
    let loader = &viewer.timeline.loader;
    match loader.verdict() {
        None if viewer.is_stalled() => {
            "It is very crowded, so it is checked only as you watch.".to_owned()
        }
        // In steps, since each change builds the menu again.
        None => format!(
            "Checking it: {}%",
            loader.ticks() * 10 / viewer.replay().claim.ticks * 10
        ),
        Some(Ok(())) => "Checked: it plays to that result.".to_owned(),
        Some(Err(error)) => format!("NOT TRUE: it {error}."),
    }
}

fn facts(replay: &Replay) -> Vec<String> {
    let Replay { setup, claim, .. } = replay;
    let game = match setup.daily {
        Some(daily) => format!("Daily run of {}: {}", daily.date, daily.twist().name),
        None => format!(
            "{}, seed {}",
            run_title(setup.mode, setup.preset()),
            setup.seed
        ),
    };
    let start = || {
        let phase = setup
            .phase
            .map(|phase| format!(".{phase}"))
            .unwrap_or_default();
        let word = stage_word(setup.mode.spec().campaign).to_lowercase();
        format!("from {word} {}{phase}", setup.stage)
    };
    let remarks = [
        replay.pilots[0].map(|pilot| format!("flown by the {} bot", pilot.name())),
        setup.players.get(1).map(|second| {
            let side = if setup.has_partners() {
                "with"
            } else {
                "against"
            };
            let flier = replay.pilots[1]
                .map_or("a person".to_owned(), |it| format!("the {} bot", it.name()));
            format!("{side} {flier} in the {}", title_of(second.craft))
        }),
        (!setup.is_from_the_start()).then(start),
        (setup.custom_stage.as_ref()).map(|stage| format!("on the stage \"{}\"", stage.name)),
        replay
            .is_tuned()
            .then(|| "with a changed config".to_owned()),
        replay.slowed_to.map(|speed| format!("at {speed}% speed")),
    ];
    let ship = format!("The {}", title_of(setup.craft()));
    vec![
        format!(
            "{}\t{}\t{}\t{}",
            grouped(claim.score),
            match claim.ending {
                Ending::Won if setup.mode.spec().is_match() => "Player 1 won".to_owned(),
                Ending::Dead if setup.mode.spec().is_match() => "Player 2 won".to_owned(),
                ending => how_far(setup.mode, claim.stage, ending == Ending::Won),
            },
            counted(claim.feints, "feint"),
            clock(claim.ticks)
        ),
        game,
        Vec::from_iter([ship].into_iter().chain(remarks.into_iter().flatten())).join(", "),
    ]
}
