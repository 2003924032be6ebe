//! The mouse and each finger, one by one. Bevy's `Interaction` takes any finger for the first, and
//! acts as it lands, where a browser grants fullscreen and file dialogs only as it lifts.

use bevy::{
    input::touch::TouchPhase, platform::collections::HashMap, prelude::*, ui::UiStack,
    window::WindowEvent,
};

use super::{menu::MenuPress, menu_guard::MenuGuard};
use crate::app::core::{Frame, Letterbox, NodeArea, Screen};

/// A second press this soon and this near, in seconds and arena units, is half of a double click.
const DOUBLE_CLICK: (f32, f32) = (0.45, 24.0);

pub fn plugin(app: &mut App) {
    app.add_message::<Stroke>()
        .add_message::<Click>()
        .add_message::<Hover>()
        .init_resource::<UiStack>()
        .add_systems(Update, read_pointers.before(Frame::Command));
}

/// A UI node that can be clicked or tapped, and what for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Hotspot {
    Item {
        index: usize,
        press: MenuPress,
    },
    /// Covers what is under it, and makes [`Stroke`]s in place of clicks.
    Slider,
    NextPage,
    Pause,
    SkipStep,
    DismissNotices,
    Viewer(ViewerControl),
    /// The page has its own buttons.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Workshop(WorkshopTool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkshopTool {
    /// The wave or phase before this one, and the one after.
    Earlier,
    Later,
    PlayOrPause,
    Rewind,
    Skip,
    Restart,
    NextMode,
    NextPreset,
    NextPilot,
    Unhurtable,
    Paths,
    Reseed,
    Play,
    CopyLink,
    Leave,
}

/// What can be asked of a replay that is being watched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerControl {
    Menu,
    Rewind,
    StepBack,
    PlayOrPause,
    Step,
    Skip,
    Slower,
    Faster,
}

/// A pointer has gone down and come up on one [`Hotspot`].
#[derive(Message, Clone, Copy)]
pub struct Click {
    pub hotspot: Hotspot,
    pub by_touch: bool,
    pub is_double: bool,
}

/// The mouse has moved over a [`Hotspot`]. One at rest must not fight the keys for the selection.
#[derive(Message)]
pub struct Hover(pub Hotspot);

/// What a pointer did away from any [`Hotspot`]. These come in order, so that a whole drag within
/// one slow frame still grips and moves.
#[derive(Message, Clone, Copy)]
pub struct Stroke {
    pub pointer: PointerId,
    pub phase: TouchPhase,
    /// In arena units.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Default)]
struct Pointers {
    cursor: Vec2,
    /// The click that each pointer will make if it comes up where it went down.
    pressed: HashMap<PointerId, Click>,
    /// The place, time and screen of the last press.
    last_press: Option<(Vec2, f32, Screen)>,
}

impl Pointers {
    fn stroke(&mut self, event: &WindowEvent, letterbox: &Letterbox) -> Option<Stroke> {
        let (pointer, phase, position) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                (PointerId::Mouse, TouchPhase::Moved, self.cursor)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase = if click.state.is_pressed() {
                    TouchPhase::Started
                } else {
                    TouchPhase::Ended
                };
                (PointerId::Mouse, phase, self.cursor)
            }
            WindowEvent::TouchInput(touch) => {
                (PointerId::Finger(touch.id), touch.phase, touch.position)
            }
            _ => return None,
        };
        Some(Stroke {
            pointer,
            phase,
            at: letterbox.to_arena(position),
        })
    }

    /// Whether a press doubles the last one, and if so whether that was on another screen.
    fn note_press(&mut self, at: Vec2, now: f32, screen: Screen) -> Option<bool> {
        let (place, time, last_screen) = self.last_press.replace((at, now, screen))?;
        (now - time < DOUBLE_CLICK.0 && place.distance(at) < DOUBLE_CLICK.1)
            .then_some(last_screen != screen)
    }
}

fn read_pointers(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    letterbox: Res<Letterbox>,
    stack: Res<UiStack>,
    hotspots: Query<(&Hotspot, NodeArea)>,
    mut guard: ResMut<MenuGuard>,
    mut events: MessageReader<WindowEvent>,
    mut strokes: MessageWriter<Stroke>,
    mut clicks: MessageWriter<Click>,
    mut hovers: MessageWriter<Hover>,
    mut pointers: Local<Pointers>,
) {
    if screen.is_changed() {
        pointers.pressed.clear();
    }
    for event in events.read() {
        let Some(stroke @ Stroke { pointer, phase, at }) = pointers.stroke(event, &letterbox)
        else {
            continue;
        };
        let mut from_the_top = hotspots.iter_many(stack.uinodes.iter().rev());
        let under =
            from_the_top.find(|(_, area)| !area.rect().is_empty() && area.rect().contains(at));
        let (under, by_touch) = (
            under.map(|(&hotspot, _)| hotspot),
            pointer != PointerId::Mouse,
        );
        match phase {
            TouchPhase::Started => {
                let doubled = pointers.note_press(at, time.elapsed_secs(), **screen);
                let is_mashed = by_touch && **screen != Screen::Paused && !guard.admits();
                if doubled == Some(true) || is_mashed {
                    continue;
                }
                if let Some(hotspot) = under.filter(|&hotspot| hotspot != Hotspot::Slider) {
                    pointers.pressed.insert(
                        pointer,
                        Click {
                            hotspot,
                            by_touch,
                            is_double: doubled.is_some(),
                        },
                    );
                    continue;
                }
            }
            TouchPhase::Moved => _ = hovers.write_batch(under.filter(|_| !by_touch).map(Hover)),
            TouchPhase::Ended => {
                _ = clicks.write_batch(
                    pointers
                        .pressed
                        .remove(&pointer)
                        .filter(|click| Some(click.hotspot) == under),
                )
            }
            TouchPhase::Canceled => _ = pointers.pressed.remove(&pointer),
        }
        strokes.write(stroke);
    }
}
