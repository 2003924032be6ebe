//! Works the lab by keys, gamepad or pointer.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    GRAPH, Lab, SCENE,
    handles::Handle,
    panel::PanelLayout,
    pointer::{Pointer, Stroke},
    rows::Row,
};
use crate::{
    app::{
        core::{Notices, Screen},
        input::MenuPress,
        platform,
    },
    rules::content::reader::Named,
};

/// How near a handle or a slider's end must be pressed.
const GRIP_RADIUS: f32 = 24.0;
const LONGEST_NUMBER: usize = 8;

/// What the pointer is dragging.
#[derive(Clone, Copy)]
pub enum Grip {
    Handle(Handle),
    Slider(Row),
    Playhead,
}

#[derive(SystemParam)]
pub struct LabControls<'w, 's> {
    panel: PanelLayout<'w, 's>,
    lab: ResMut<'w, Lab>,
    notices: ResMut<'w, Notices>,
    next: ResMut<'w, NextState<Screen>>,
}

impl LabControls<'_, '_> {
    fn activate(&mut self, row: Row) {
        match row {
            Row::Save => self
                .notices
                .flash(platform::save_scenario(&self.lab.json())),
            Row::Share => self
                .notices
                .flash(platform::share_scenario(&self.lab.json())),
            Row::Back => self.next.set(Screen::Title),
            _ => row.toggle(&mut self.lab),
        }
    }

    /// Each key applies at once, so that the picture follows the typing.
    fn type_key(&mut self, key: &Key) {
        let lab = &mut *self.lab;
        match key {
            Key::Character(text)
                if text
                    .chars()
                    .all(|c| c.is_ascii_digit() || c == '.' || c == ',')
                    && lab.typed.len() < LONGEST_NUMBER =>
            {
                lab.typed += &text.replace(',', ".");
            }
            Key::Backspace => _ = lab.typed.pop(),
            _ => return,
        }
        if let Ok(number) = lab.typed.parse() {
            lab.selected.set(lab, number);
        }
    }

    fn press(&mut self, at: Vec2) {
        let lab = &mut *self.lab;
        let distance = |handle: &Handle| handle.place(lab).distance(at);
        let handle = Handle::ALL
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if SCENE.contains(at) {
            lab.grip = handle
                .filter(|handle| distance(handle) < GRIP_RADIUS)
                .map(Grip::Handle);
        } else if GRAPH.inflate(GRIP_RADIUS).contains(at) {
            lab.grip = Some(Grip::Playhead);
            self.drag(at);
        } else if let Some(row) = self.panel.row_at(at) {
            lab.selected = row;
            lab.typed.clear();
            let track = self.panel.track(row);
            let on_track = track.inflate(GRIP_RADIUS / 2.0).contains(at);
            match row {
                _ if on_track && row.slider(lab).is_some() => {
                    lab.grip = Some(Grip::Slider(row));
                    self.drag(at);
                }
                Row::Preset => row.step(lab, if at.x < track.center().x { -1 } else { 1 }),
                Row::Offset | Row::Speed | Row::Thrust | Row::Burn | Row::Tolerance => {}
                _ => self.activate(row),
            }
        }
    }

    fn drag(&mut self, to: Vec2) {
        let lab = &mut *self.lab;
        match lab.grip {
            Some(Grip::Handle(handle)) => handle.drag(lab, to),
            Some(Grip::Slider(row)) => {
                let track = self.panel.track(row);
                row.slide(lab, f32::inverse_lerp(track.min.x, track.max.x, to.x))
            }
            Some(Grip::Playhead) => {
                Row::Time.slide(lab, f32::inverse_lerp(GRAPH.min.x, GRAPH.max.x, to.x))
            }
            None => {}
        }
    }
}

pub fn use_keys(
    screen: Res<State<Screen>>,
    mut controls: LabControls,
    mut presses: MessageReader<MenuPress>,
    mut keys: MessageReader<KeyboardInput>,
) {
    // The press that opened the lab is not meant for it.
    if screen.is_changed() {
        presses.clear();
    }
    for press in presses.read() {
        let was_typing = !std::mem::take(&mut controls.lab.typed).is_empty();
        let (row, rows) = (controls.lab.selected, Row::ALL.len());
        match press {
            MenuPress::Up => controls.lab.selected = Row::ALL[(row.index() + rows - 1) % rows],
            MenuPress::Down => controls.lab.selected = Row::ALL[(row.index() + 1) % rows],
            MenuPress::Left => row.step(&mut controls.lab, -1),
            MenuPress::Right => row.step(&mut controls.lab, 1),
            MenuPress::Confirm | MenuPress::Back if was_typing => {}
            MenuPress::Confirm => controls.activate(row),
            MenuPress::Back => controls.activate(Row::Back),
            MenuPress::Restart => (controls.lab.playhead, controls.lab.playing) = (0.0, true),
        }
    }
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        if controls.lab.selected.slider(&controls.lab).is_some() {
            controls.type_key(&key.logical_key);
        }
    }
}

pub fn use_pointer(screen: Res<State<Screen>>, pointer: Res<Pointer>, mut controls: LabControls) {
    for &stroke in pointer.strokes.iter().filter(|_| !screen.is_changed()) {
        match stroke {
            Stroke::Down(at) => controls.press(at),
            Stroke::Moved(to) => controls.drag(to),
            Stroke::Up => controls.lab.grip = None,
        }
    }
}
