//! The guidance lab: one scenario, every answer to it, and the reason why.

mod answers;
mod axis;
mod captions;
mod controls;
mod graph;
mod handles;
mod panel;
mod pointer;
mod presets;
mod rows;
mod scene;
mod solutions;
mod viewport;

use bevy::prelude::*;
use serde_json::{Value, json};

use self::{answers::Answers, handles::Handle, rows::Row, viewport::Viewport};
use super::{
    core::{Frame, Screen},
    view::{Ink, Paint},
};
use crate::{
    guidance::Scenario,
    rules::content::{
        reader::Named,
        scenario::{self, Description},
    },
};

/// The parts of the screen, in arena units.
const SCENE: Rect = Rect {
    min: Vec2::new(-640.0, -100.0),
    max: Vec2::new(262.0, 298.0),
};
const GRAPH: Rect = Rect {
    min: Vec2::new(-566.0, -312.0),
    max: Vec2::new(206.0, -140.0),
};

const BURNING: Ink = Ink::rgb(1.0, 0.3, 0.3);
const COASTING: Ink = Ink::rgb(0.35, 0.6, 1.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>()
        .init_resource::<pointer::Pointer>()
        .add_systems(OnEnter(Screen::Lab), (captions::spawn, panel::spawn))
        .add_systems(
            Update,
            (
                (
                    pointer::read_pointer,
                    controls::use_keys,
                    controls::use_pointer,
                    follow_scenario,
                )
                    .chain()
                    .in_set(Frame::Command),
                (
                    scene::draw_scene,
                    scene::draw_handles,
                    scene::mask_scene,
                    graph::draw_graph,
                    captions::update,
                    panel::update,
                    solutions::update,
                )
                    .chain()
                    .in_set(Paint::Menu),
            )
                .run_if(in_state(Screen::Lab)),
        );
}

#[derive(Resource)]
pub struct Lab {
    scenario: Scenario<2>,
    answers: Answers,
    /// The preset that the scenario came from, if it came from one.
    preset: Option<usize>,
    /// Where the playhead is along the graph, from 0 to 1.
    playhead: f32,
    playing: bool,
    in_shooters_frame: bool,
    viewport: Viewport,
    selected: Row,
    /// A number being typed into the selected row.
    typed: String,
    grip: Option<controls::Grip>,
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            preset: Some(0),
            ..Self::showing((presets::ALL[0].scenario)())
        }
    }
}

impl Lab {
    fn showing(scenario: Scenario<2>) -> Self {
        let mut lab = Self {
            answers: Answers::to(&scenario),
            scenario,
            preset: None,
            playhead: 0.0,
            playing: true,
            in_shooters_frame: false,
            viewport: default(),
            selected: Row::Preset,
            typed: String::new(),
            grip: None,
        };
        lab.viewport = Viewport::fitting(&lab);
        lab
    }

    /// The lab on the first scenario in `json`.
    pub fn open(json: &str) -> Result<Self, String> {
        let entry = scenario::read_all(json.as_bytes())
            .next()
            .ok_or("there is no scenario in it")?;
        let entry = entry.map_err(|error| error.to_string())?;
        let scenario = entry
            .description
            .and_then(|description| description.to_scenario());
        scenario
            .map(Self::showing)
            .map_err(|error| format!("line {}: {error}", entry.line))
    }

    fn time(&self) -> f64 {
        self.answers.time_axis.value(self.playhead)
    }

    fn json(&self) -> String {
        serde_json::to_string(&Description::from(&self.scenario)).expect("a scenario is plain data")
    }

    /// What the lab shows, for the status line.
    pub fn status(&self) -> Value {
        json!({
            "scenario": Description::from(&self.scenario),
            "solutions": solutions::rows(self).collect::<Vec<_>>(),
            "target": Handle::Target.place(self),
            "playing": self.playing,
            "row": self.selected.name(),
        })
    }
}

/// Solves again after any change, and moves the playhead and the view.
fn follow_scenario(time: Res<Time>, mut lab: ResMut<Lab>) {
    const SECONDS_TO_CROSS_GRAPH: f32 = 7.0;
    const VIEW_EASING: f32 = 6.0;

    if lab.scenario != lab.answers.scenario {
        lab.answers = Answers::to(&lab.scenario);
    }
    if lab.playing {
        lab.playhead = (lab.playhead + time.delta_secs() / SECONDS_TO_CROSS_GRAPH).fract();
    }
    // The scene holds still under a finger.
    if !matches!(lab.grip, Some(controls::Grip::Handle(_))) {
        lab.viewport = lab
            .viewport
            .toward(Viewport::fitting(&lab), time.delta_secs() * VIEW_EASING);
    }
}
