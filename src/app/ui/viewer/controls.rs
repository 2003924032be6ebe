//! From keys, clicks and drags to the viewer.

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::{
    app::{
        core::{NodeArea, Screen},
        driver::Viewer,
        input::{Click, Hotspot, MenuPress, PointerId, Stroke, ViewerControl},
        ui::timeline::{Drag, Track},
    },
    rules::sim::TICKS_PER_SECOND,
};

const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
const ATTENTION_SECONDS: f32 = 3.0;

#[derive(Resource, Default)]
pub struct Attention {
    /// Seconds until the buttons hide, since no pointer has moved, and the same for the keys' help.
    pub buttons_left: f32,
    pub help_left: f32,
    drag: Drag,
}

pub fn begin(mut viewer: ResMut<Viewer>, mut attention: ResMut<Attention>) {
    viewer.play();
    *attention = Attention {
        buttons_left: ATTENTION_SECONDS,
        help_left: ATTENTION_SECONDS,
        drag: default(),
    };
}

pub fn obey(
    time: Res<Time>,
    screen: Res<State<Screen>>,
    track: Single<NodeArea, With<Track>>,
    mut presses: MessageReader<MenuPress>,
    mut clicks: MessageReader<Click>,
    mut strokes: MessageReader<Stroke>,
    mut viewer: ResMut<Viewer>,
    mut attention: ResMut<Attention>,
    mut next: ResMut<NextState<Screen>>,
) {
    // The press that led here is still to be read.
    if screen.is_changed() {
        presses.clear();
        clicks.clear();
    }
    attention.buttons_left = match clicks.is_empty() && strokes.is_empty() {
        true => attention.buttons_left - time.delta_secs(),
        false => ATTENTION_SECONDS,
    };
    attention.help_left = match presses.is_empty() {
        true => attention.help_left - time.delta_secs(),
        false => ATTENTION_SECONDS,
    };
    for &press in presses.read() {
        if let Some(control) = control_of(press, &mut viewer) {
            carry_out(control, &mut viewer, &mut next);
        }
    }
    for click in clicks.read() {
        if let Hotspot::Viewer(control) = click.hotspot {
            carry_out(control, &mut viewer, &mut next);
        }
    }
    for &stroke in strokes.read() {
        if let Some(share) = attention.drag.follow(stroke, track.rect()) {
            seek_to_share(&mut viewer, share);
        } else if (stroke.phase, stroke.pointer) == (TouchPhase::Started, PointerId::Mouse) {
            carry_out(ViewerControl::PlayOrPause, &mut viewer, &mut next);
        }
    }
}

/// A press that has no button is carried out here.
fn control_of(press: MenuPress, viewer: &mut Viewer) -> Option<ViewerControl> {
    Some(match press {
        MenuPress::Back => ViewerControl::Menu,
        MenuPress::Confirm => ViewerControl::PlayOrPause,
        MenuPress::Up => ViewerControl::Faster,
        MenuPress::Down => ViewerControl::Slower,
        MenuPress::Left if !viewer.is_paused => ViewerControl::Rewind,
        MenuPress::Right if !viewer.is_paused => ViewerControl::Skip,
        MenuPress::Left | MenuPress::Type(',') => ViewerControl::StepBack,
        MenuPress::Right | MenuPress::Type('.') => ViewerControl::Step,
        MenuPress::Restart => return control_of(MenuPress::Type('0'), viewer),
        MenuPress::Type(digit) => {
            seek_to_share(viewer, digit.to_digit(10)? as f32 / 10.0);
            return None;
        }
        MenuPress::Erase | MenuPress::Steps(_) => return None,
    })
}

fn seek_to_share(viewer: &mut Viewer, share: f32) {
    viewer.seek((viewer.timeline.length() as f32 * share) as u64);
}

fn carry_out(control: ViewerControl, viewer: &mut Viewer, next: &mut NextState<Screen>) {
    let mut go_on = |ticks: i64| {
        viewer.is_paused |= ticks.abs() == 1;
        viewer.seek(viewer.position().saturating_add_signed(ticks));
    };
    match control {
        ViewerControl::Menu => next.set(Screen::Replay),
        ViewerControl::Rewind => go_on(-SKIP_TICKS),
        ViewerControl::StepBack => go_on(-1),
        ViewerControl::Step => go_on(1),
        ViewerControl::Skip => go_on(SKIP_TICKS),
        ViewerControl::PlayOrPause if viewer.is_paused || viewer.is_at_end() => viewer.play(),
        ViewerControl::PlayOrPause => viewer.is_paused = true,
        ViewerControl::Slower => viewer.change_speed(-1),
        ViewerControl::Faster => viewer.change_speed(1),
    }
}
