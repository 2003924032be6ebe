//! The menu that ends a run.

use super::Menus;
use crate::{
    app::{
        core::{Screen, grouped},
        driver::WorkshopCommand,
        ui::{
            menu::model::{Item, Layout, Menu, MenuAction, Report, Route, WhichReplay},
            words::{
                ModeText, challenge_in_brief, counted, lead, medal_earned, nth_best, run_title,
                stage_word,
            },
        },
        view::Picture,
    },
    rules::{
        content::{
            mode::{Campaign, Hitbox, Mode},
            reader::Named,
            stage,
        },
        replay::clock,
        sim::{
            Outcome, Snapshot, Tally,
            snapshot::{Player, Status},
        },
    },
};

const MOST_MEDALS_NAMED: usize = 3;

impl Menus<'_, '_> {
    pub(super) fn results(&self) -> Menu {
        let (setup, snapshot) = (self.active.run().setup(), self.active.latest());
        let outcome = &snapshot.status.outcome;
        let (title, mut story) = match outcome {
            Some(Outcome::Dead(killer)) => (
                "Game over".to_owned(),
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
                ("You were never there".to_owned(), ending.to_owned())
            }
            Some(Outcome::MatchWon(winner)) => (
                format!("{} wins", self.players.name(*winner)),
                ModeText::of(setup.mode).ending.to_owned(),
            ),
            None => ("Time is up".to_owned(), String::new()),
        };

        let can_go_on = snapshot.mode.campaign == Campaign::Waves
            && snapshot.mode.time_limits.is_none()
            && matches!(outcome, Some(Outcome::Won));
        let again = if snapshot.mode.is_match() {
            "Rematch"
        } else {
            "Play again"
        };
        let fly_on = Item::new("Fly on", MenuAction::PlayOn).hint("Endless waves, for score.");
        let mut items = Vec::from_iter(can_go_on.then_some(fly_on));
        items.push(self.play_again(again));
        if self.active.online_seat().is_some() {
            let news;
            (news, items) = self.online_results(again, can_go_on);
            story = Some(news).filter(|news| !news.is_empty()).unwrap_or(story);
        }
        items.extend([
            Item::new("Watch", MenuAction::Watch(WhichReplay::OfThisRun)),
            self.copy_link(),
        ]);
        items.extend(self.copy_daily_result(&self.active.score()));
        items.extend((!self.active.has_pilot()).then(|| {
            Item::visit("Sign it", Screen::Names, Screen::Results).hint("Put a name to this score.")
        }));
        items.push(self.to_title());
        let game = match setup.daily {
            Some(daily) => format!("Daily run of {}", daily.date),
            None => {
                let parts = [
                    run_title(setup.mode, self.active.difficulty),
                    challenge_in_brief(&setup.challenge),
                ];
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")
            }
        };
        Menu {
            layout: Layout::Results(Box::new(self.report())),
            lines: vec![story],
            footer: format!(
                "{game}.  {} {}.  Seed {}.",
                stage_word(snapshot.mode.campaign),
                snapshot.status.number,
                setup.seed
            ),
            back: Some(self.to_title().action),
            restart: self.restart(),
            ..Menu::new(title, items)
        }
    }

    fn copy_link(&self) -> Item {
        if self.workshop.is_being_played(&self.active) {
            let copy = MenuAction::Workshop(WorkshopCommand::CopyLink);
            return Item::new("Copy the link", copy)
                .hint("Of the stage, to play or to remix. Your best win is the score to beat.");
        }
        Item::new(
            "Copy the link",
            MenuAction::CopyLink(WhichReplay::OfThisRun),
        )
        .hint(match self.active.latest().mode.is_match() {
            true => "Whoever opens it can watch.",
            false => "Whoever opens it can watch, or fly against you.",
        })
    }

    /// Where the run stands in its table, against its rival and in a streak, and its medals.
    fn honours(&self) -> String {
        let (active, run) = (&*self.active, self.active.score());
        let mut table = self.save.scores.table(run.table());
        let rank = table
            .position(|score| score.id == run.id)
            .filter(|_| run.rounds.is_empty())
            .map(|rank| format!("Your {} {} run", nth_best(rank), run.league.name()));
        let players = &active.latest().players;
        let shares = (players.len() > 1).then(|| {
            let share =
                |it: &Player| format!("{} {}", self.players.name(it.id), grouped(it.tally.score));
            Vec::from_iter(players.iter().map(share)).join(", ")
        });
        let rival = active.rival.as_ref().map(|rival| {
            let theirs = rival.replay().claim.score;
            format!(
                "Rival {}: you are {}",
                grouped(theirs),
                lead(run.score, theirs)
            )
        });
        let today = run.daily.filter(|&date| date == active.began_on);
        let streak =
            today.map(|date| format!("Streak: {}", counted(self.save.daily.streak(date), "day")));
        let medals = match &active.medals[..] {
            [] => None,
            [(medal, _)] => Some(format!("Medal: {}", medal_earned(*medal))),
            all => {
                // The ships first, since there may be room for only some.
                let (ships, others): (Vec<_>, _) =
                    all.iter().partition(|(it, _)| it.ship().is_some());
                let named = ships
                    .into_iter()
                    .chain::<Vec<&_>>(others)
                    .take(MOST_MEDALS_NAMED);
                let names = Vec::from_iter(named.map(|&(medal, _)| medal_earned(medal)));
                let more = if all.len() > names.len() {
                    " and more"
                } else {
                    ""
                };
                Some(format!("{} medals: {}{more}", all.len(), names.join(", ")))
            }
        };
        let step = (active.opened_step).map(|step| format!("Scrutiny {step} is open, under Play"));
        Vec::from_iter(
            [shares, step, rank, rival, streak, medals]
                .into_iter()
                .flatten(),
        )
        .join(".   ")
    }

    fn report(&self) -> Report {
        let snapshot = self.active.latest();
        let Snapshot {
            mode,
            status,
            players,
            ..
        } = snapshot;
        let has_route = self.active.run().setup().custom_stage.is_none() && !mode.is_match();
        let rivals = players.iter().filter(|_| mode.is_match());
        Report {
            is_won: match status.outcome {
                Some(Outcome::MatchWon(winner)) => self.players.seats.people.contains(&winner),
                ref outcome => matches!(outcome, Some(Outcome::Won)),
            },
            score: snapshot.score(),
            honours: self.honours(),
            figures: if mode.is_match() {
                match_figures(snapshot)
            } else {
                run_figures(snapshot)
            },
            route: has_route.then(|| route(mode.campaign, status)),
            build: players.iter().flat_map(|it| it.upgrades.clone()).collect(),
            profile: self.active.profile.clone(),
            rivals: rivals
                .map(|it| (self.players.name(it.id), it.record))
                .collect(),
        }
    }
}

/// Of any partners together.
fn run_figures(
    Snapshot {
        tick,
        mode,
        players,
        ..
    }: &Snapshot,
) -> [(Picture, String, String); 5] {
    let each = |figure: fn(&Tally) -> u32| players.iter().map(move |it| figure(&it.tally));
    let total = |figure| each(figure).sum::<u32>();
    let best = |figure| each(figure).fold(0, u32::max);
    let grazes = match mode.hitbox {
        Hitbox::Hull => String::new(),
        Hitbox::Core => format!("\n{}", counted(total(|it| it.grazes), "graze")),
    };
    [
        (
            Picture::Feints,
            total(|it| it.feints).to_string(),
            format!("Feints\nup to ×{}", best(|it| it.best_multiplier)),
        ),
        (
            Picture::Kills,
            total(|it| it.kills).to_string(),
            format!("Kills\n{} baited", total(|it| it.baits)),
        ),
        (
            Picture::Chain,
            best(|it| it.best_chain).to_string(),
            "Longest chain".to_owned(),
        ),
        (
            Picture::Hits,
            total(|it| it.hits).to_string(),
            format!("Hits taken{grazes}"),
        ),
        (Picture::Time, clock(*tick), "Time".to_owned()),
    ]
}

/// Of each rival apart.
fn match_figures(Snapshot { tick, players, .. }: &Snapshot) -> [(Picture, String, String); 5] {
    let both = |figure: fn(&Player) -> u32| {
        Vec::from_iter(players.iter().map(|it| figure(it).to_string())).join(" / ")
    };
    [
        (
            Picture::Mode(Mode::Versus),
            both(|it| it.record.guesses.iter().sum()),
            "Locks",
        ),
        (
            Picture::Kills,
            both(|it| it.record.right_guesses),
            "Right guesses",
        ),
        (Picture::Feints, both(|it| it.tally.feints), "Feints"),
        (Picture::Hits, both(|it| it.tally.hits), "Lives lost"),
        (Picture::Time, clock(*tick), "Time"),
    ]
    .map(|(picture, number, caption)| (picture, number, caption.to_owned()))
}

fn route(campaign: Campaign, status: &Status) -> Route {
    let mut places = match campaign {
        Campaign::Waves | Campaign::Rounds => Vec::from_iter(
            (status.stage.waves.iter()).map(|wave| wave.setting.terrain.name.clone()),
        ),
        Campaign::Stages => {
            Vec::from_iter(stage::bullet_hell().iter().map(|stage| stage.name.clone()))
        }
    };
    let stops = places.len() as u32;
    places.dedup();
    // A stop is one wave, or a whole stage of them. A loss is in the middle of its wave.
    let share_of_stop = match campaign {
        _ if matches!(status.outcome, Some(Outcome::Won)) => 1.0,
        Campaign::Waves | Campaign::Rounds => 0.5,
        Campaign::Stages => (status.wave_index as f32 + 0.5) / status.stage.waves.len() as f32,
    };
    Route {
        places,
        stops,
        passed: status.number as f32 - 1.0 + share_of_stop,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{content::config::Difficulty, run::Run, sim::Setup};

    #[test]
    fn the_route_shows_how_far_through_its_stage_a_run_got() {
        let setup = Setup::new(Mode::BulletHell, Difficulty::Normal.params(), 1);
        let mut status = Run::new(setup, None).snapshot().status;
        status.number = 3;
        let passed = |status: &Status| route(Campaign::Stages, status).passed;
        assert!((2.0..2.2).contains(&passed(&status)));
        status.wave_index = status.stage.waves.len() - 1;
        assert!((2.8..3.0).contains(&passed(&status)));
        status.outcome = Some(Outcome::Won);
        assert_eq!(passed(&status), 3.0);
    }
}
