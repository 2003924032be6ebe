//! The viewer's buttons and timeline, along the foot of the arena.

use bevy::prelude::*;

use super::{controls::Attention, keys};
use crate::{
    app::{
        core::{Letterbox, NodeArea, Screen, Settings, TOUCH_TARGET},
        driver::Viewer,
        input::{Devices, Hotspot, ViewerControl},
        ui::timeline::{self, Progress, Track},
        view::{
            Canvas, Caption, Palette, TextQuery, Typeface, YieldsToShip, layout,
            palette::{GHOST, GOLD, MUTED, TEXT, WHITE},
            text_size,
        },
    },
    rules::replay::{Landmark, clock},
};

#[derive(Component)]
pub struct Buttons;

#[derive(Component, Clone, Copy)]
pub enum BarText {
    Button(ViewerControl),
    Time,
    Speed,
    Help,
    /// Why the picture is not moving.
    Stopped,
}

pub fn spawn(
    mut commands: Commands,
    viewer: Res<Viewer>,
    letterbox: Res<Letterbox>,
    typeface: Res<Typeface>,
) {
    use ViewerControl::*;
    let height = if letterbox.is_compact() {
        TOUCH_TARGET
    } else {
        36.0
    };
    let text = |part: BarText| (part, typeface.blank(text_size::SMALL), layout::level());
    let button = |control| {
        let label = text(BarText::Button(control));
        timeline::button(Hotspot::Viewer(control), vec2(76.0, height), label)
    };
    let buttons = [
        Menu,
        Rewind,
        StepBack,
        PlayOrPause,
        Step,
        Skip,
        Slower,
        Faster,
    ]
    .map(button);
    let beside_track = |part, width| timeline::beside_track(vec2(width, height), text(part));
    // Beside the buttons, or where there is no room for that, under the lives.
    let (top, bottom) = if letterbox.is_compact() {
        (px(84), auto())
    } else {
        (auto(), px(26.0 + height))
    };
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(24),
        top,
        bottom,
        row_gap: px(10),
        ..layout::column()
    };
    let players = viewer.replay().setup.player_ids();
    let panels = Vec::from_iter(players.map(|player| keys::panel(player, &typeface)));
    let centred = || Node {
        column_gap: px(5),
        justify_content: JustifyContent::Center,
        ..layout::spaced(UiRect::top(px(6)))
    };
    commands.spawn((
        DespawnOnExit(Screen::Watching),
        Node {
            justify_content: JustifyContent::End,
            padding: UiRect::new(px(24), px(24), px(0), px(26)),
            ..layout::screen()
        },
        children![
            (
                (BarText::Stopped, Caption::Notice),
                typeface.blank(text_size::LARGER),
                Node {
                    position_type: PositionType::Absolute,
                    top: percent(30),
                    align_self: AlignSelf::Center,
                    ..default()
                }
            ),
            (
                YieldsToShip,
                Caption::Fixed,
                corner,
                Children::spawn(SpawnIter(panels.into_iter()))
            ),
            (centred(), children![(Caption::Hud, text(BarText::Help))]),
            (
                Buttons,
                centred(),
                Children::spawn(SpawnIter(buttons.into_iter()))
            ),
            (
                layout::row(height),
                children![
                    beside_track(BarText::Time, 128.0),
                    timeline::track(height),
                    beside_track(BarText::Speed, 44.0),
                ],
            ),
        ],
    ));
}

pub fn update(
    viewer: Res<Viewer>,
    attention: Res<Attention>,
    devices: Res<Devices>,
    settings: Res<Settings>,
    buttons: Single<&mut Node, With<Buttons>>,
    mut texts: Query<(&BarText, TextQuery)>,
) {
    let is_still = viewer.is_paused || viewer.is_at_end();
    let is_awaited = is_still && *devices == Devices::Touch;
    layout::display(
        buttons.into_inner(),
        is_awaited || attention.buttons_left > 0.0,
    );
    for (&part, mut text) in &mut texts {
        match part {
            BarText::Button(control) => text.set(label(control, is_still), WHITE),
            BarText::Time => text.set(progress(&viewer).in_words(viewer.is_paused), TEXT),
            BarText::Speed => text.set(format!("{}×", viewer.speed()), GHOST),
            BarText::Stopped if viewer.is_waiting() => {
                let loaded = clock(viewer.timeline.loader.ticks());
                text.set(
                    format!("LOADING: {loaded} OF {}", clock(viewer.position())),
                    GOLD,
                )
            }
            BarText::Stopped if viewer.is_at_end() && !viewer.is_paused => {
                text.set("THE END", GOLD)
            }
            BarText::Stopped => text.clear(),
            BarText::Help if attention.help_left <= 0.0 => text.clear(),
            BarText::Help => text.set(
                devices.prompt(help(*devices, viewer.is_paused), &settings),
                MUTED,
            ),
        }
    }
}

fn label(control: ViewerControl, is_still: bool) -> &'static str {
    match control {
        ViewerControl::Menu => "MENU",
        ViewerControl::Rewind => "-5 S",
        ViewerControl::StepBack => "< STEP",
        ViewerControl::PlayOrPause if is_still => "PLAY",
        ViewerControl::PlayOrPause => "PAUSE",
        ViewerControl::Step => "STEP >",
        ViewerControl::Skip => "+5 S",
        ViewerControl::Slower => "SLOWER",
        ViewerControl::Faster => "FASTER",
    }
}

fn help(devices: Devices, is_paused: bool) -> &'static str {
    match (devices, is_paused) {
        (Devices::Touch, _) => "",
        (_, true) => "{fire} plays     Left and right step     Up and down set the speed",
        (_, false) => "{fire} pauses     Left and right skip     Up and down set the speed",
    }
}

fn progress(viewer: &Viewer) -> Progress {
    Progress {
        position: viewer.position(),
        loaded: viewer.timeline.loader.ticks(),
        length: viewer.timeline.length(),
    }
}

pub fn draw_track(
    viewer: Res<Viewer>,
    palette: Res<Palette>,
    letterbox: Res<Letterbox>,
    track: Single<NodeArea, With<Track>>,
    mut canvas: ResMut<Canvas>,
) {
    let (area, batch, timeline) = (track.rect(), &mut canvas.hud, &viewer.timeline);
    if area.is_empty() {
        return;
    }
    let (progress, zoom) = (progress(&viewer), letterbox.ui_zoom());
    progress.draw(batch, area, zoom);
    for &(tick, landmark) in &timeline.landmarks {
        let (place, up) = (progress.place(tick, area), Vec2::Y * 6.0 * zoom);
        match landmark {
            Landmark::Wave => batch.segment(place - up, place + up, 1.2, MUTED),
            Landmark::Hit => batch.diamond(place, up, 4.0 * zoom, palette.player.solid()),
        }
    }
}
