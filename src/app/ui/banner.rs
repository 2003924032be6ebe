//! Names each wave, stage and boss phase as it begins, and gives its hint.

use bevy::prelude::*;

use super::{players::PlayerWords, words::stage_word};
use crate::{
    app::{
        core::{FlownBy, Letterbox, Screen, Shown},
        view::{
            Caption, Ink, Paint, TextQuery, Typeface, layout,
            palette::{GHOST, GOLD, TEXT, WHITE},
        },
    },
    rules::{
        content::{mode::Campaign, twist::Twist},
        sim::{Snapshot, TICK, snapshot::Round},
    },
};

const NAME_SECONDS: f32 = 2.6;
const HINT_SECONDS: f32 = 7.5;
const FADE: f32 = 0.4;
/// In UI units. A short, deep block finds room sooner than a long line.
const WIDEST_HINT: f32 = 460.0;
/// A hint is for a lull. It fades as the bullets go from the first number to the second.
const LULL: (f32, f32) = (120.0, 200.0);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), spawn_banner)
        .add_systems(OnEnter(Screen::Watching), spawn_banner)
        .add_systems(OnEnter(Screen::Workshop), spawn_banner)
        .add_systems(
            Update,
            update_banner
                .run_if(|screen: Res<State<Screen>>| screen.has_hud())
                .in_set(Paint::Menu),
        );
}

#[derive(Component, Clone, Copy)]
enum BannerText {
    Heading,
    Name,
    Hint,
    Keys,
    Twist,
}

fn spawn_banner(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    letterbox: Res<Letterbox>,
    typeface: Res<Typeface>,
) {
    // Hints keep to the top, between the score and the lives, where nobody is dodging.
    let hint_size = if letterbox.is_compact() { 14.0 } else { 17.0 };
    let name_size = if letterbox.is_compact() { 28.0 } else { 36.0 };
    let top = if letterbox.is_compact() { 50.0 } else { 56.0 };
    let line = |part: BannerText, size| {
        (
            part,
            typeface.blank(size),
            TextLayout::justify(Justify::Center),
        )
    };
    let hint = |part, size| {
        let node = Node {
            max_width: px(WIDEST_HINT),
            ..layout::spaced(UiRect::bottom(px(4)))
        };
        (Caption::Hint, line(part, size), node)
    };
    let centred = |node| Node {
        align_items: AlignItems::Center,
        ..node
    };
    commands.spawn((
        DespawnOnExit(**screen),
        centred(Node {
            padding: UiRect::top(px(top)),
            ..layout::screen()
        }),
        children![
            hint(BannerText::Hint, hint_size),
            hint(BannerText::Keys, 14.0),
            hint(BannerText::Twist, hint_size),
            (
                Caption::Banner,
                centred(Node {
                    position_type: PositionType::Absolute,
                    bottom: percent(58),
                    ..layout::column()
                }),
                children![
                    line(BannerText::Heading, 17.0),
                    line(BannerText::Name, name_size)
                ]
            ),
        ],
    ));
}

fn update_banner(
    shown: Res<Shown>,
    players: PlayerWords,
    mut texts: Query<(&BannerText, TextQuery)>,
) {
    for (&part, mut text) in &mut texts {
        match run_line(part, &shown, &players).filter(|_| !shown.snapshot.mode.is_lesson) {
            Some((words, ink)) => text.set(words, ink),
            None => text.clear(),
        }
    }
}

fn run_line(part: BannerText, shown: &Shown, players: &PlayerWords) -> Option<(String, Ink)> {
    let snapshot = &shown.snapshot;
    let Announcement {
        age, heading, name, ..
    } = Announcement::of(snapshot);
    let (age, heading, name) = match snapshot.status.round {
        Some(round) if round.is_over => round_result(snapshot, round, players),
        _ => (age, heading, name.to_owned()),
    };
    match part {
        BannerText::Heading => {
            presence(age, NAME_SECONDS).map(|share| (heading.to_uppercase(), GHOST.faded(share)))
        }
        BannerText::Name => {
            presence(age, NAME_SECONDS).map(|share| (name.to_uppercase(), WHITE.faded(share * 0.9)))
        }
        BannerText::Hint => {
            let (hint, age) = hint_and_age(snapshot)?;
            let lull = f32::inverse_lerp(LULL.1, LULL.0, snapshot.bullets.len() as f32);
            let ink = TEXT.faded(presence(age, HINT_SECONDS)? * 0.85).faded(lull);
            Some((players.prompt_all(hint), ink))
        }
        BannerText::Twist => {
            let (words, age) = changed_rules(snapshot)?;
            Some((words, GOLD.faded(presence(age, HINT_SECONDS)?)))
        }
        // Whoever has opened a step of Scrutiny knows them, and two people saw them as they joined.
        BannerText::Keys
            if shown.flown_by == FlownBy::Player
                && snapshot.status.scrutiny.is_empty()
                && !players.seats.are_in_use() =>
        {
            presence(snapshot.tick as f64 * TICK, HINT_SECONDS)
                .map(|share| (players.controls(players.own_player()), GHOST.faded(share)))
        }
        _ => None,
    }
}

/// The seconds since a round was over, a heading, and who has taken it.
fn round_result(snapshot: &Snapshot, round: Round, players: &PlayerWords) -> (f64, String, String) {
    let won = Vec::from_iter(
        snapshot
            .players
            .iter()
            .map(|it| it.record.rounds_won.to_string()),
    );
    let time = if round.seconds_left < TICK {
        "Time.   "
    } else {
        ""
    };
    let result = match round.winner {
        Some(winner) => format!("{} takes it", players.name(winner)),
        None => "A draw".to_owned(),
    };
    (
        snapshot.status.rest_time,
        format!("{time}{}", won.join(" to ")),
        result,
    )
}

/// What an endless wave has just added, or else what the run began with, and the seconds since.
fn changed_rules(Snapshot { tick, status, .. }: &Snapshot) -> Option<(String, f64)> {
    let in_full = |twist: &Twist| format!("{}: {}", twist.name, twist.rule);
    if let Some(step) = status.new_step {
        return Some((format!("They learn. {}", in_full(step)), status.wave_time));
    }
    let step = format!("Scrutiny {}", status.scrutiny.len());
    let words = match (status.scrutiny.last(), &status.twists[..]) {
        (None, []) => return None,
        (None, [twist]) => in_full(twist),
        (Some(last), []) => format!("{step}. {}", in_full(last)),
        // Their rules would fill the screen, and the menu has just shown them.
        (last, twists) => {
            let names = twists.iter().map(|twist| twist.name.clone());
            Vec::from_iter(last.map(|_| step).into_iter().chain(names)).join(", ")
        }
    };
    Some((words, *tick as f64 * TICK))
}

/// The hint that is showing, or that last did in this wave.
pub(super) fn latest_hint(snapshot: &Snapshot) -> &str {
    hint_and_age(snapshot).map_or("", |(hint, _)| hint)
}

/// The same, with the seconds since it was due.
fn hint_and_age(snapshot: &Snapshot) -> Option<(&str, f64)> {
    let Announcement { hint, age, .. } = Announcement::of(snapshot);
    // A new terrain's hint waits for the wave's own.
    let wait = f64::from(if hint.is_empty() { 0.0 } else { HINT_SECONDS });
    let terrains = (terrain_hint(snapshot), snapshot.status.wave_time - wait);
    let due = [(hint, age), terrains].into_iter();
    let due = due.filter(|&(hint, age)| !hint.is_empty() && age >= 0.0);
    due.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Empty, unless the terrain changed with this wave.
fn terrain_hint(Snapshot { mode, status, .. }: &Snapshot) -> &str {
    let terrain = |index: usize| &status.stage.waves[index].setting.terrain;
    let now = terrain(status.wave_index);
    match status.wave_index.checked_sub(1) {
        // Each place has been seen by then.
        _ if mode.is_match() && status.number as usize > status.stage.waves.len() => "",
        Some(before) if terrain(before).id == now.id => "",
        _ => now.hint.text(mode.gun.is_some()),
    }
}

/// Fades in, holds, and is gone by `seconds`.
fn presence(age: f64, seconds: f32) -> Option<f32> {
    let age = age as f32;
    Some((age.min(seconds - age) / FADE).min(1.0)).filter(|&share| share > 0.0)
}

/// The latest thing to have begun.
struct Announcement<'a> {
    /// In seconds.
    age: f64,
    heading: String,
    name: &'a str,
    hint: &'a str,
}

impl<'a> Announcement<'a> {
    fn of(Snapshot { mode, status, .. }: &'a Snapshot) -> Self {
        // A boss rests before a phase, and its name is read in that quiet.
        if let Some(boss) = &status.boss {
            let phase = boss.current();
            if boss.fury > 1.0 {
                return Self {
                    age: boss.phase_time - phase.time_limit,
                    heading: boss.kind.name.clone(),
                    name: "Fury",
                    hint: "It grows fiercer and fiercer, until one of you is dead.",
                };
            }
            if boss.phase_time > phase.time_limit {
                return Self {
                    age: boss.phase_time - phase.time_limit,
                    heading: boss.kind.name.clone(),
                    name: "Overtime",
                    hint: "It will not give this up. Hold a course until a mark locks, and then leave it.",
                };
            }
            return Self {
                age: boss.phase_age,
                heading: boss.kind.name.clone(),
                name: &phase.name,
                hint: phase.hint.text(mode.gun.is_some()),
            };
        }
        let wave = &status.wave;
        if status.boss_escaped {
            return Self {
                age: status.rest_time,
                heading: wave
                    .boss()
                    .map(|boss| boss.name.clone())
                    .unwrap_or_default(),
                name: "Escaped",
                hint: "A boss that gets away leaves no reward.",
            };
        }
        let number = format!("{} {}", stage_word(mode.campaign), status.number);
        let (heading, name) = match mode.campaign {
            _ if wave.boss().is_some() => ("Warning".to_owned(), &wave.name),
            Campaign::Waves => (
                format!("{number}   {}", wave.setting.terrain.name)
                    .trim_end()
                    .to_owned(),
                &wave.name,
            ),
            Campaign::Rounds => (number, &wave.name),
            Campaign::Stages if status.wave_index == 0 => (number, &status.stage.name),
            Campaign::Stages => (String::new(), &wave.name),
        };
        Self {
            age: status.wave_time,
            heading,
            name,
            hint: status.hint.text(mode.gun.is_some()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        content::{config::Difficulty, mode::Mode},
        run::Run,
        sim::Setup,
    };

    #[test]
    fn the_pause_repeats_the_places_hint_once_that_has_followed_the_waves() {
        let setup = Setup::new(Mode::Duel, Difficulty::Normal.params(), 1);
        let mut snapshot = Run::new(setup, None).snapshot();
        snapshot.status.wave_time = 3.0;
        assert_eq!(latest_hint(&snapshot), snapshot.status.hint.text(true));
        snapshot.status.wave_time = 9.0;
        assert!(latest_hint(&snapshot).starts_with("Radar cannot see through a rock."));
    }
}
