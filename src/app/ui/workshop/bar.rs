//! The desktop's buttons and timeline, along the foot of the arena.

use bevy::prelude::*;

use super::tools::KEYS;
use crate::{
    app::{
        core::{Frame, Letterbox, NodeArea, Screen, key_name},
        driver::{Playhead, Workshop},
        input::{Hotspot, Stroke, WorkshopTool},
        storage::Tuning,
        ui::{
            timeline::{self, Drag, Progress, Track},
            words::ModeText,
        },
        view::{
            Canvas, Caption, Graphic, Paint, TextQuery, Typeface, YieldsToShip, layout,
            palette::{GHOST, GOLD, TEXT, WHITE},
            text_size,
        },
    },
    rules::content::reader::Named,
};

/// In UI units.
const HEIGHT: f32 = 30.0;
const GAP: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Workshop), spawn)
        .add_systems(
            Update,
            (
                scrub.in_set(Frame::Command),
                (update, draw_track).in_set(Paint::Hud),
            )
                .run_if(in_state(Screen::Workshop)),
        );
}

#[derive(Component, Clone, Copy)]
enum BarText {
    Button(WorkshopTool),
    Place,
    Time,
}

fn spawn(mut commands: Commands, typeface: Res<Typeface>) {
    use WorkshopTool::*;
    let text = |part: BarText| (part, typeface.blank(text_size::SMALL), layout::level());
    let button = |(tool, width)| {
        let label = text(BarText::Button(tool));
        timeline::button(Hotspot::Workshop(tool), vec2(width, HEIGHT), label)
    };
    let settings = [
        (NextMode, 140.0),
        (NextPreset, 110.0),
        (NextPilot, 140.0),
        (Unhurtable, 150.0),
        (Paths, 130.0),
        (Reseed, 120.0),
        (Play, 150.0),
        (CopyLink, 170.0),
        (Leave, 76.0),
    ];
    let row = || Node {
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Center,
        ..layout::spaced(UiRect::top(px(GAP)))
    };
    commands.spawn((
        DespawnOnExit(Screen::Workshop),
        Node {
            justify_content: JustifyContent::End,
            padding: UiRect::all(px(GAP)),
            ..layout::screen()
        },
        children![(
            YieldsToShip,
            Graphic::Tile {
                ink: GHOST,
                lit: 0.0
            },
            Node {
                padding: UiRect::new(px(10), px(10), px(0), px(GAP)),
                ..layout::column()
            },
            children![
                (row(), children![(Caption::Fixed, text(BarText::Place))]),
                (
                    row(),
                    children![
                        button((Earlier, 110.0)),
                        button((Later, 120.0)),
                        button((PlayOrPause, 130.0)),
                        timeline::beside_track(vec2(118.0, HEIGHT), text(BarText::Time)),
                        timeline::track(HEIGHT),
                    ]
                ),
                (
                    row(),
                    Children::spawn(SpawnIter(settings.map(button).into_iter()))
                ),
            ]
        )],
    ));
}

fn update(workshop: Res<Workshop>, tuning: Res<Tuning>, mut texts: Query<(&BarText, TextQuery)>) {
    let Some(playhead) = &workshop.playhead else {
        return;
    };
    for (&part, mut text) in &mut texts {
        match part {
            BarText::Place => {
                let file = tuning.stage_file().unwrap_or("the file");
                text.set(
                    format!("{}     Save {file} to see an edit", playhead.label()),
                    GHOST,
                )
            }
            BarText::Time => text.set(progress(playhead).in_words(workshop.is_paused), TEXT),
            BarText::Button(tool) => {
                let key = KEYS.iter().find(|(_, it)| *it == tool);
                let key = key.map_or_else(String::new, |&(key, _)| key_name(key) + "  ");
                let ink = if tool == WorkshopTool::Play {
                    GOLD
                } else {
                    WHITE
                };
                text.set((key + &label(tool, &workshop, &tuning)).to_uppercase(), ink)
            }
        }
    }
}

fn label(tool: WorkshopTool, workshop: &Workshop, tuning: &Tuning) -> String {
    use WorkshopTool::*;
    let tools = &workshop.tools;
    let words = match tool {
        Earlier | Rewind | Restart => "<",
        Later | Skip => ">",
        PlayOrPause if workshop.is_paused => "Go on",
        PlayOrPause => "Pause",
        NextMode => ModeText::of(tools.mode).title,
        NextPreset => tools.options.difficulty(&tuning.config()).name(),
        NextPilot => match tools.options.pilot {
            Some(pilot) => return format!("{} bot", pilot.name()),
            None => "You fly",
        },
        Unhurtable if tools.is_unhurtable => "Unhurtable",
        Unhurtable => "Can be hurt",
        Paths if tools.shows_paths => "Paths on",
        Paths => "Paths off",
        Reseed => "New seed",
        Play => "Play for real",
        CopyLink
            if workshop.win.is_some() && workshop.link().is_some_and(|it| it.run.is_some()) =>
        {
            "Copy link + win"
        }
        CopyLink => "Copy link",
        Leave => "Leave",
    };
    words.to_owned()
}

fn progress(playhead: &Playhead) -> Progress {
    Progress {
        position: playhead.position(),
        loaded: playhead.rehearsal.explored(),
        length: playhead.rehearsal.length(),
    }
}

fn scrub(
    track: Single<NodeArea, With<Track>>,
    mut strokes: MessageReader<Stroke>,
    mut workshop: ResMut<Workshop>,
    mut drag: Local<Drag>,
) {
    let shares = strokes
        .read()
        .filter_map(|&it| drag.follow(it, track.rect()));
    if let (Some(share), Some(playhead)) = (shares.last(), &mut workshop.playhead) {
        playhead.seek((playhead.rehearsal.length() as f32 * share) as u64);
        workshop.is_paused = true;
    }
}

fn draw_track(
    workshop: Res<Workshop>,
    letterbox: Res<Letterbox>,
    track: Single<NodeArea, With<Track>>,
    mut canvas: ResMut<Canvas>,
) {
    if let Some(playhead) = &workshop.playhead
        && !track.rect().is_empty()
    {
        progress(playhead).draw(&mut canvas.hud, track.rect(), letterbox.ui_zoom());
    }
}
