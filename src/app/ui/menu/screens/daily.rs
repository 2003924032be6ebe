//! The daily run.

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        platform,
        storage::Score,
        ui::{
            menu::model::{Item, Menu, MenuAction},
            words::{counted, how_far, title_of},
        },
    },
    rules::{
        content::{daily::Daily, date::Date, mode::Mode},
        run::RunOptions,
    },
};

impl Menus<'_, '_> {
    pub(super) fn daily_in_brief(&self) -> String {
        let today = platform::today();
        let twist = &Daily::on(today).twist().name;
        match (
            self.save.daily.best_on(today),
            self.save.daily.streak(today),
        ) {
            (Some(best), _) => format!("Today: {twist}. Your best is {}.", grouped(best.score)),
            (None, 0) => format!("Today: {twist}. The same run for everyone."),
            (None, days) => format!(
                "Today: {twist}. Keep up your streak of {}.",
                counted(days, "day")
            ),
        }
    }

    pub(super) fn daily(&self) -> Menu {
        let today = platform::today();
        let (daily, best) = (Daily::on(today), self.save.daily.best_on(today));
        let options = RunOptions {
            daily: Some(today),
            ..Default::default()
        };
        let mut items = vec![self.start(Mode::Duel, options.clone())];
        if let Some(best) = best {
            items.extend(self.copy_daily_result(best));
            items.push(self.watch("Watch your best", Some(best)));
        }
        let minutes_left = (Date::SECONDS - platform::unix_time() % Date::SECONDS).div_ceil(60);
        let wait = match minutes_left as u32 {
            minutes @ ..=90 => counted(minutes, "minute"),
            minutes => counted((minutes + 30) / 60, "hour"),
        };
        Menu {
            lines: vec![
                daily.twist().rule.clone(),
                format!("Ship\t{}\t{today}", title_of(daily.craft())),
                match best {
                    Some(best) => format!(
                        "Your best\t{}\t{}",
                        grouped(best.score),
                        how_far(best.mode, best.stage, best.won)
                    ),
                    None => "Your best\tNot flown yet".to_owned(),
                },
                format!(
                    "Streak\t{}\tnext run in {wait}",
                    counted(self.save.daily.streak(today), "day")
                ),
            ],
            footer: self.keys_in_words(Mode::Duel, daily.craft()),
            preview: Some(options),
            ..Menu::new(format!("Daily: {}", daily.twist().name), items).back_to(Screen::Title)
        }
    }

    /// `None` unless `run` is a daily one.
    pub(super) fn copy_daily_result(&self, run: &Score) -> Option<Item> {
        let date = run.daily?;
        let mut line = format!(
            "Feint daily {date}, {}: {}",
            Daily::on(date).twist().name,
            grouped(run.score)
        );
        line.extend(run.slowed_to.map(|speed| format!(" at {speed}% speed")));
        line += &format!(
            ". {}, {}.",
            how_far(run.mode, run.stage, run.won),
            counted(run.feints, "feint")
        );
        let streak = Some(self.save.daily.streak(date)).filter(|&days| days > 1);
        line.extend(streak.map(|days| format!(" {days} days in a row.")));
        line.extend(platform::page_address().map(|address| format!(" {address}?daily={date}")));
        Some(Item::new("Copy your result", MenuAction::CopyText(line)).hint("One line, to share."))
    }
}
