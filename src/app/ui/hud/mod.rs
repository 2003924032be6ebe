//! The HUD keeps to the edges, or on a phone to the black bars: score and habits, the boss, lives and
//! specials, and the place.

mod boss;
mod clock;
mod habits;
mod news;
mod owner;
mod rivals;
mod score;
mod stock;

use bevy::prelude::*;

use super::words::{stage_word, upgrade_list};
use crate::{
    app::{
        core::{Letterbox, Screen, Shown},
        view::{
            Caption, Paint, TextQuery, Typeface, YieldsToShip, layout, palette::MUTED, text_size,
        },
    },
    rules::sim::{PlayerId, Snapshot},
};

/// In UI units, from the arena's edge or from the window's.
const MARGIN: Vec2 = vec2(24.0, 13.0);
const BAR_MARGIN: f32 = 6.0;
const WIDEST_CORNER: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_hud,
            show_when_scored,
            score::update,
            news::update,
            habits::update,
            boss::update,
            clock::update,
            stock::update,
            rivals::update,
            rivals::show_habits,
            update_footer,
        )
            .chain()
            .run_if(|screen: Res<State<Screen>>| screen.has_hud())
            .in_set(Paint::Hud),
    );
}

#[derive(Component)]
struct Hud {
    /// The width of the black bars, if it is in them.
    side_bar: Option<f32>,
    is_match: bool,
}

#[derive(Component)]
enum FooterText {
    Place,
    Upgrades,
}

/// It is built again when the window's shape gives it bars, or takes them away, and when the
/// workshop changes the mode.
fn spawn_hud(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    letterbox: Res<Letterbox>,
    typeface: Res<Typeface>,
    old: Option<Single<(Entity, &Hud)>>,
) {
    let (side_bar, is_match) = (letterbox.side_bar(), shown.snapshot.mode.is_match());
    match old.map(Single::into_inner) {
        Some((_, hud)) if (hud.side_bar, hud.is_match) == (side_bar, is_match) => return,
        Some((old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let is_narrow = side_bar.is_some();
    let players = (shown.snapshot.players.iter().map(|it| it.id)).filter(|_| !is_match);
    let rival = |player| {
        one_each(Vec::from_iter(
            is_match.then(|| rivals::panel(player, is_narrow, &typeface)),
        ))
    };
    let scores = players
        .clone()
        .map(|it| score::panel(it, is_narrow, &typeface));
    let habits = players.clone().map(|it| habits::panel(it, &typeface));
    let stocks = players.map(|it| stock::panel(it, is_narrow, &typeface));

    let inset = px(side_bar.map_or(MARGIN.x, |width| BAR_MARGIN - width));
    let corner = |left, right, top, bottom| Node {
        position_type: PositionType::Absolute,
        left,
        right,
        top,
        bottom,
        max_width: px(side_bar.map_or(WIDEST_CORNER, |width| width - 2.0 * BAR_MARGIN)),
        ..layout::column()
    };
    let footer = |part: FooterText| (part, Caption::Hud, typeface.blank(text_size::SMALL));
    let edge = px(MARGIN.y);
    commands.spawn((
        Hud { side_bar, is_match },
        YieldsToShip,
        DespawnOnExit(**screen),
        layout::screen(),
        children![
            (
                corner(inset, auto(), edge, auto()),
                children![
                    rival(PlayerId::FIRST),
                    one_each(scores.collect()),
                    news::panel(&typeface),
                    one_each(habits.collect())
                ]
            ),
            (
                corner(auto(), inset, edge, auto()),
                children![rival(PlayerId::SECOND), one_each(stocks.collect())]
            ),
            boss::panel(&typeface),
            clock::panel(&typeface),
            (
                footer(FooterText::Place),
                corner(inset, auto(), auto(), edge)
            ),
            (
                footer(FooterText::Upgrades),
                corner(auto(), inset, auto(), edge),
                TextLayout::justify(Justify::Right)
            ),
        ],
    ));
}

/// A column with a panel for each player.
fn one_each<B: Bundle>(panels: Vec<B>) -> impl Bundle {
    (
        layout::column(),
        Children::spawn(SpawnIter(panels.into_iter())),
    )
}

/// A lesson has no score, and so no HUD.
fn show_when_scored(shown: Res<Shown>, hud: Single<&mut Node, With<Hud>>) {
    layout::display(hud.into_inner(), !shown.snapshot.mode.is_lesson);
}

fn update_footer(
    shown: Res<Shown>,
    letterbox: Res<Letterbox>,
    mut texts: Query<(&FooterText, TextQuery)>,
) {
    let Snapshot {
        ref mode,
        ref status,
        ref players,
        ..
    } = *shown.snapshot;
    for (part, mut text) in &mut texts {
        let words = match part {
            FooterText::Place => {
                let place = &status.wave.setting.terrain.name;
                let gap = letterbox.side_bar().map_or("   ", |_| "\n");
                format!(
                    "{} {}{gap}{place}",
                    stage_word(mode.campaign),
                    status.number
                )
            }
            // A phone has no room for them, and the pause lists them.
            FooterText::Upgrades if letterbox.is_compact() => String::new(),
            FooterText::Upgrades => {
                let builds = players.iter().map(|it| upgrade_list(&it.upgrades, "   "));
                Vec::from_iter(builds).join("\n")
            }
        };
        text.set(words.to_uppercase(), MUTED);
    }
}
