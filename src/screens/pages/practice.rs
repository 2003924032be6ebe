//! Starting part of the way in.

use super::Pages;
use crate::{
    driver::Begin,
    run::RunOptions,
    screens::{
        Screen,
        options::Setting,
        page::{Command, Item, Page},
    },
    stage,
    storage::{Point, Save},
};

impl Pages<'_, '_> {
    pub fn practice_point(&self) -> (Point, String) {
        let mut points = practice_points(&self.save);
        points.swap_remove(self.choices.practice.min(points.len() - 1))
    }

    pub(super) fn practice(&self) -> Page {
        let (Point { stage, phase }, _) = self.practice_point();
        let options = RunOptions {
            stage: Some(stage),
            phase: (phase > 0).then_some(phase),
            ..self.run_options()
        };
        let mut items = vec![Item::new("Start", Command::Begin(Begin::play(options)))];
        items.extend(
            [Setting::PracticePoint, Setting::Mode, Setting::Difficulty]
                .map(|setting| self.setting(setting)),
        );
        Page::new("Practice", items).back_to(Screen::Title)
    }
}

/// Every start that the player has reached in the chosen mode, with its name. There is always one.
pub fn practice_points(save: &Save) -> Vec<(Point, String)> {
    let mode = save.settings.mode;
    let duel = stage::duel();
    let stages: Vec<_> = match mode.is_newtonian() {
        true => duel
            .waves
            .iter()
            .map(|wave| (&wave.name, wave.boss()))
            .collect(),
        false => stage::bullet_hell()
            .iter()
            .map(|stage| (&stage.name, stage.boss()))
            .collect(),
    };
    let mut points = Vec::new();
    for ((name, boss), stage) in stages.into_iter().zip(1..) {
        points.push((Point { stage, phase: 0 }, format!("{stage}  {name}")));
        let phases = boss.into_iter().flat_map(|boss| &boss.phases).zip(1..);
        // In Duel a boss's wave begins with its first phase.
        let phases = phases.skip(usize::from(mode.is_newtonian()));
        points.extend(phases.map(|(named, phase)| {
            (
                Point { stage, phase },
                format!("{stage}.{phase}  {}", named.name),
            )
        }));
    }
    points.retain(|(point, _)| *point <= save.reached(mode).max(Point::START));
    points
}
