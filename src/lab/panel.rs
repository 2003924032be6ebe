//! The lab's frame, its rows and its list of solutions.

use bevy::{math::DVec2, prelude::*};

use super::{Lab, PANEL_LEFT, PANEL_RIGHT, SCENE, axis::brief, presets, rows::Row};
use crate::{
    data::Named,
    guidance::Kind,
    sim::angle,
    view::{
        Align, Canvas, HALF_ARENA, Labels,
        palette::{GHOST, GOLD, MUTED, NIGHT, TEXT, WHITE},
    },
};

/// Where sliders begin and end.
pub const TRACK: (f32, f32) = (PANEL_LEFT + 124.0, PANEL_RIGHT - 68.0);
const LIST_TOP: f32 = -104.0;
const LIST_ROW: f32 = 22.0;
const LISTED: usize = 7;
const COLUMNS: [f32; 4] = [0.0, 26.0, 120.0, 200.0];

/// Each solution's number, time, angle and kind.
pub fn solution_rows(lab: &Lab) -> impl Iterator<Item = [String; 4]> {
    lab.answers
        .hits()
        .iter()
        .take(LISTED)
        .zip(1..)
        .map(|(hit, number)| {
            let kind = match hit.kind {
                Kind::Direct => "direct".to_owned(),
                Kind::Glancing => format!("glancing by {}", brief(hit.miss)),
            };
            let degrees = angle::of(DVec2::from(hit.direction)).to_degrees();
            [
                format!("{number}"),
                format!("{} s", brief(hit.time)),
                format!("{degrees:.1}°"),
                kind,
            ]
        })
}

pub fn draw_panel(lab: Res<Lab>, mut canvas: ResMut<Canvas>, mut labels: ResMut<Labels>) {
    let batch = &mut canvas.hud;
    // These also hide whatever of the scene spills out of it.
    batch.plate(
        Rect::from_corners(-HALF_ARENA, HALF_ARENA.with_y(SCENE.min.y)),
        NIGHT,
    );
    batch.plate(
        Rect::from_corners(SCENE.min.with_y(SCENE.max.y), HALF_ARENA),
        NIGHT,
    );
    batch.plate(
        Rect::from_corners(SCENE.max, SCENE.min.with_x(HALF_ARENA.x)),
        NIGHT,
    );

    let left = SCENE.min.x + 14.0;
    let lesson = lab.preset.map_or(
        "Drag the rings to move the shooter and the target, and to set their motion.",
        |index| presets::ALL[index].lesson,
    );
    labels.put(
        "GUIDANCE LAB",
        Vec2::new(left, 340.0),
        Align::Left,
        20.0,
        WHITE,
    );
    labels.put(
        "Drag the rings. Arrows or typed numbers set a row.",
        Vec2::new(SCENE.max.x - 14.0, 340.0),
        Align::Right,
        14.0,
        MUTED,
    );
    labels.put(lesson, Vec2::new(left, 314.0), Align::Left, 17.0, GHOST);

    for &row in Row::ALL {
        let (rect, y) = (row.rect(), row.rect().center().y);
        if row == lab.selected {
            batch.plate(rect, GHOST.faded(0.035));
            batch.segment(rect.min, rect.min.with_y(rect.max.y), 2.5, GHOST);
        }
        let label = match row {
            Row::Time if lab.playing => "Pause",
            Row::Time => "Play",
            _ => row.name(),
        };
        labels.put(label, Vec2::new(PANEL_LEFT, y), Align::Left, 17.0, TEXT);
        labels.put(
            row.value(&lab),
            Vec2::new(PANEL_RIGHT, y),
            Align::Right,
            17.0,
            GHOST,
        );
        if let Some(share) = row.slider(&lab) {
            batch.segment(
                Vec2::new(TRACK.0, y),
                Vec2::new(TRACK.1, y),
                2.0,
                MUTED.faded(0.25),
            );
            batch.dot(
                Vec2::new(TRACK.0.lerp(TRACK.1, share), y),
                5.5,
                GHOST.solid(),
            );
        }
    }

    let at = |column: usize, row: usize| {
        Vec2::new(
            PANEL_LEFT + COLUMNS[column],
            LIST_TOP - LIST_ROW * row as f32,
        )
    };
    for (column, heading) in ["", "TIME", "ANGLE", "KIND"].into_iter().enumerate() {
        labels.put(heading, at(column, 0), Align::Left, 14.0, MUTED);
    }
    let mut row = 1;
    for cells in solution_rows(&lab) {
        for (column, cell) in cells.into_iter().enumerate() {
            labels.put(cell, at(column, row), Align::Left, 17.0, TEXT);
        }
        row += 1;
    }
    let remark = match lab.answers.intercepts.as_ref().map(Vec::len) {
        Err(error) => error
            .split_inclusive(' ')
            .collect::<Vec<_>>()
            .chunks(7)
            .map(<[_]>::concat)
            .collect::<Vec<_>>()
            .join("\n"),
        Ok(0) => "No solution.".to_owned(),
        Ok(count) if count > LISTED => format!("and {} more", count - LISTED),
        Ok(_) => String::new(),
    };
    labels.put(remark, at(0, row), Align::Left, 14.0, GOLD);
    let contact = lab
        .answers
        .first_contact
        .map(|time| format!("First contact at {} s", brief(time)));
    let horizon = lab
        .scenario
        .horizon
        .is_finite()
        .then(|| format!("Looking {} s ahead", brief(lab.scenario.horizon)));
    let footer: Vec<_> = contact.into_iter().chain(horizon).collect();
    labels.put(
        footer.join("\n"),
        at(0, LISTED + 3),
        Align::Left,
        14.0,
        MUTED,
    );
}
