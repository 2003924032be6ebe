//! The mouse and the first finger, as one pointer in arena units.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use crate::app::core::Letterbox;

#[derive(Clone, Copy)]
pub enum Stroke {
    Down(Vec2),
    Moved(Vec2),
    Up,
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// This frame's, in order, so that a whole drag within one slow frame still grips and moves.
    pub strokes: Vec<Stroke>,
    cursor: Vec2,
}

pub fn read_pointer(
    letterbox: Res<Letterbox>,
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
) {
    pointer.strokes.clear();
    for event in events.read() {
        let stroke = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.cursor = letterbox.to_arena(moved.position);
                Stroke::Moved(pointer.cursor)
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                Stroke::Down(pointer.cursor)
            }
            WindowEvent::MouseButtonInput(_) => Stroke::Up,
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => Stroke::Down(letterbox.to_arena(touch.position)),
                TouchPhase::Moved => Stroke::Moved(letterbox.to_arena(touch.position)),
                TouchPhase::Ended | TouchPhase::Canceled => Stroke::Up,
            },
            _ => continue,
        };
        pointer.strokes.push(stroke);
    }
}
