//! The menus that interrupt a run.

use std::sync::Arc;

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::{Purpose, StartRun, WorkshopCommand},
        input::Devices,
        ui::{
            banner::latest_hint,
            menu::model::{Confirm, Item, Layout, Menu, MenuAction, Setting, SmallPrint},
            words::{counted, run_title, stage_word, upgrade_list},
        },
        view::Picture,
    },
    rules::{
        content::{
            config::Params,
            mode::{FlightModel, ModeSpec},
            reader::Named,
            twist::Twist,
            upgrade::Upgrade,
        },
        sim::{REROLL, Snapshot, snapshot::Player},
    },
};

const PAD_LOST: &str =
    "A gamepad has dropped out. Plug it back in, or resume and join with another device.";

impl Menus<'_, '_> {
    pub(super) fn paused(&self) -> Menu {
        let in_lesson = matches!(self.active.purpose, Purpose::Lesson { .. });
        let is_a_try = self.workshop.is_being_played(&self.active);
        let confirm = match self.active.is_at_stake() && !is_a_try {
            true => Confirm::Always("end this run"),
            false => Confirm::Never,
        };
        let mut items = vec![
            Item::go("Resume", Screen::Playing)
                .hint(self.players.prompt_all(latest_hint(self.active.latest()))),
        ];
        if in_lesson {
            items.push(Item::new("Skip this step", MenuAction::SkipStep));
            items.push(Item::new("Skip the lesson", MenuAction::SkipLesson));
            let is_newtonian = self.active.latest().mode.flight == FlightModel::Newtonian;
            let has_keys = self.devices.flying(None) == Devices::Keyboard;
            items.extend((is_newtonian && has_keys).then(|| self.setting(Setting::Steering)));
        }
        let mut news = String::new();
        match self.active.online_seat() {
            Some(_) => (news, items) = self.online_pause(),
            None => items.push(self.play_again("Restart").confirm(confirm)),
        }
        let flown = self.active.run().setup().custom_stage.as_ref();
        let is_flown = |stage| flown.is_some_and(|flown| Arc::ptr_eq(flown, stage));
        items.extend(
            (self.play_your_stage()).filter(|_| !self.tuning.stage().is_some_and(is_flown)),
        );
        let seats = &self.players.seats;
        items.extend(seats.are_in_use().then(|| {
            Item::new("Join again", MenuAction::JoinAgain)
                .hint("Each of you chooses a device afresh.")
        }));
        items.push(Item::go("Options", Screen::Options));
        if self.active.is_shared() {
            items.push(
                self.to_title()
                    .confirm(Confirm::Always("leave your friend")),
            );
        } else if is_a_try {
            items.push(self.to_title());
        } else if self.active.is_at_stake() && !self.active.would_be_lost() {
            items.push(Item::new("Give up", MenuAction::GiveUp).confirm(confirm));
            items.push(self.to_title().hint("The run waits there, under Continue."));
        } else {
            items.push(self.to_title().confirm(confirm));
        }
        let mut lines = if in_lesson {
            vec!["Lesson".to_owned()]
        } else {
            self.standing()
        };
        lines.extend(Some(news).filter(|news| !news.is_empty()));
        let setup = self.active.run().setup();
        let keys = match seats.are_in_use() {
            true if seats.has_lost_a_pad() => PAD_LOST.to_owned(),
            true if !seats.are_all_taken() => {
                "Resume, and you each join with a key or a button.".to_owned()
            }
            true => Vec::from_iter(
                setup
                    .player_ids()
                    .map(|it| format!("{}: {}", self.players.name(it), self.players.controls(it))),
            )
            .join("\n"),
            false => self.keys_in_words(
                setup.mode,
                setup.players[self.active.own_player().index()].craft,
            ),
        };
        let files = match (&self.active.purpose, setup.daily) {
            (_, Some(_)) => "No config file changes the daily run.".to_owned(),
            (Purpose::Race(_), _) => "Your rival's rules are in force.".to_owned(),
            (Purpose::Online(_), _) => "The rules that it began with are in force.".to_owned(),
            (Purpose::Lesson { .. }, _) => String::new(),
            _ if *self.active.run().params() != self.active.params_under(&self.tuning.config()) => {
                "This run keeps the config that it was put down with, until you change yours."
                    .to_owned()
            }
            _ => self.files_in_force(),
        };
        let players = &self.active.latest().players;
        // In the order of the picks, since there is room only for the latest.
        let picks = players
            .iter()
            .map(|it| it.upgrades.len())
            .max()
            .unwrap_or(0);
        let held = (0..picks).flat_map(|pick| {
            players.iter().filter_map(move |player| {
                let &upgrade = player.upgrades.get(pick)?;
                let rule = self.prompt_for(player, upgrade.card().effect);
                Some((upgrade, self.addressed(player, &rule)))
            })
        });
        Menu {
            layout: Layout::Pause(held.collect()),
            lines,
            footer: format!("{keys}\n\n{files}"),
            back: Some(MenuAction::Go(Screen::Playing)),
            restart: self.restart(),
            ..Menu::new("Paused", items)
        }
    }

    pub(super) fn to_title(&self) -> Item {
        match self.workshop.is_open && !self.active.is_shared() {
            true => Item::new(
                "Back to the workshop",
                MenuAction::Workshop(WorkshopCommand::Show),
            ),
            false => Item::new(
                "Back to the title",
                MenuAction::StartRun(StartRun::attract(0)),
            ),
        }
    }

    fn prompt_for(&self, player: &Player, text: &str) -> String {
        self.players.prompt(player.id, text)
    }

    /// With the player's name before it, if there are two.
    fn addressed(&self, player: &Player, text: &str) -> String {
        match self.active.latest().players.len() {
            1 => text.to_owned(),
            _ => format!("{}: {text}", self.players.name(player.id)),
        }
    }

    /// How the run stands, for the pause.
    fn standing(&self) -> Vec<String> {
        let Snapshot { mode, status, .. } = self.active.latest();
        let players = &self.active.latest().players;
        let run = run_title(mode.name, self.active.difficulty);
        let mut lines = Vec::from_iter(players.iter().map(
            |Player {
                 id, tally, record, ..
             }| {
                let name = if players.len() > 1 {
                    self.players.name(*id)
                } else {
                    "Score".to_owned()
                };
                match mode.is_match() {
                    true => format!("{name}\t{}", counted(record.rounds_won, "round")),
                    false => format!("{name}\t{}\t×{}", grouped(tally.score), tally.multiplier),
                }
            },
        ));
        lines.push(format!(
            "{}\t{}\t{run}",
            stage_word(mode.campaign),
            status.number
        ));
        let lives = players.iter().fold(0, |most, it| it.tally.lives.max(most));
        let seed = self.active.run().setup().seed;
        lines.extend((!mode.is_match()).then(|| format!("Lives\t{lives}\tseed {seed}")));
        let rival = self
            .active
            .rival
            .as_ref()
            .map(|rival| (rival.score(), rival.replay().claim.score));
        lines.extend(
            rival.map(|(now, last)| format!("Rival\t{}\tends on {}", grouped(now), grouped(last))),
        );
        let names = |all: &mut dyn Iterator<Item = &Twist>| {
            Vec::from_iter(all.map(|it| it.name.as_str())).join(", ")
        };
        if !status.scrutiny.is_empty() {
            lines.push(format!(
                "Scrutiny {}\t{}",
                status.scrutiny.len(),
                names(&mut status.scrutiny.iter())
            ));
        }
        match &status.twists[..] {
            [] => {}
            [twist] => lines.push(format!("{}\t{}", twist.name, twist.rule)),
            twists => lines.push(format!("Twists\t{}", names(&mut twists.iter().copied()))),
        }
        // Two builds would leave no room, and are listed beside the menu.
        lines.extend(build_line(&players[0]).filter(|_| players.len() == 1));
        lines
    }

    pub(super) fn upgrade(&self) -> Menu {
        let status = &self.active.latest().status;
        let chooser = self.active.chooser().unwrap_or(self.active.own_player());
        let player = self.active.latest().player(chooser);
        let items = player.offer.iter().zip(0..).map(|(&upgrade, index)| {
            Item::new(upgrade.name(), MenuAction::Pick(index))
                .picture(Picture::Upgrade(upgrade))
                .hint(self.prompt_for(player, upgrade.card().effect))
                .confirm(Confirm::OnTouch)
        });
        let (mut items, params) = (Vec::from_iter(items), self.active.run().params());
        items.extend((player.rerolls > 0).then(|| {
            Item::new(
                format!("Reroll ({})", player.rerolls),
                MenuAction::Pick(REROLL),
            )
        }));
        let mut line = match player.picks {
            ..=1 => format!(
                "{} {} is next.",
                stage_word(self.active.latest().mode.campaign),
                status.number
            ),
            picks => format!(
                "You have {picks} picks to make before wave {}.",
                status.number
            ),
        };
        let to_go = params
            .draft
            .feints_per_reroll
            .saturating_sub(player.reroll_charge);
        if player.rerolls == 0 && to_go > 0 && self.active.latest().mode.offers_upgrades {
            line += &format!(" A reroll in {}.", counted(to_go, "feint"));
        }
        let small_print = player
            .offer
            .iter()
            .map(|&card| small_print(card, player, params, self.active.latest().mode));
        Menu {
            layout: Layout::Cards(small_print.collect()),
            lines: vec![self.addressed(player, &line)],
            footer: upgrade_list(&player.upgrades, ", "),
            back: Some(MenuAction::Go(Screen::Paused)),
            ..Menu::new(self.addressed(player, "Choose an upgrade"), items)
        }
    }
}

fn small_print(card: Upgrade, player: &Player, params: &Params, mode: ModeSpec) -> SmallPrint {
    const MOST_NAMED: usize = 3;
    let is_to_be_had = |other: &Upgrade| {
        !player.has(*other) && !mode.is_match() && (mode.gun.is_some() || !other.card().is_weapon)
    };
    let with_its_other_need = |next: Upgrade| {
        let mut needs = next.card().needs.iter();
        match needs.find(|&&need| need != card && !player.has(need)) {
            Some(need) => format!("{} (with {})", next.name(), need.name()),
            None => next.name().to_owned(),
        }
    };
    let can_follow = |next: &Upgrade| {
        is_to_be_had(next)
            && (next.card().needs.iter()).all(|need| player.has(*need) || is_to_be_had(need))
    };
    let next = Vec::from_iter(card.leads_to().filter(can_follow).map(with_its_other_need));
    SmallPrint {
        numbers: card.numbers(params),
        price: (card.price(params)).map_or_else(String::new, |price| format!("Price: {price}")),
        leads_to: match next.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!("Leads to {}", next.join(", ")),
            all => format!(
                "Leads to {} and {} more",
                next[..MOST_NAMED - 1].join(", "),
                all + 1 - MOST_NAMED
            ),
        },
    }
}

fn build_line(player: &Player) -> Option<String> {
    (!player.upgrades.is_empty())
        .then(|| format!("Upgrades\t{}", upgrade_list(&player.upgrades, ", ")))
}
