//! The panel's list of solutions.

use bevy::{math::DVec2, prelude::*};

use super::{Lab, axis::brief};
use crate::{
    app::view::{
        TextQuery, Typeface, layout,
        palette::{GOLD, MUTED, TEXT},
    },
    guidance::Kind,
    rules::sim::angle,
};

const LISTED: usize = 7;
/// Each column's heading and width.
const COLUMNS: [(&str, f32); 4] = [("", 26.0), ("TIME", 94.0), ("ANGLE", 80.0), ("KIND", 156.0)];

#[derive(Component)]
pub struct SolutionRow(usize);

#[derive(Component)]
pub enum SolutionText {
    Cell { row: usize, column: usize },
    Remark,
    Footer,
}

/// Each solution's number, time, angle and kind.
pub fn rows(lab: &Lab) -> impl Iterator<Item = [String; 4]> {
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

pub fn spawn_list(panel: &mut ChildSpawnerCommands, typeface: &Typeface) {
    let list = Node {
        flex_grow: 1.0,
        margin: UiRect::new(px(12), px(12), px(26), px(10)),
        ..layout::column()
    };
    panel.spawn(list).with_children(|list| {
        list.spawn(Node::default()).with_children(|headings| {
            for (heading, width) in COLUMNS {
                headings.spawn((
                    typeface.shadowed(heading, 14.0, MUTED),
                    layout::sized(width, 21.0),
                ));
            }
        });
        for row in 0..LISTED {
            list.spawn((SolutionRow(row), Node::default()))
                .with_children(|cells| {
                    for (column, (_, width)) in COLUMNS.into_iter().enumerate() {
                        let cell = SolutionText::Cell { row, column };
                        cells.spawn((
                            cell,
                            typeface.blank(17.0),
                            TextLayout::no_wrap(),
                            layout::sized(width, 22.0),
                        ));
                    }
                });
        }
        list.spawn((
            SolutionText::Remark,
            typeface.blank(14.0),
            Node {
                flex_grow: 1.0,
                ..layout::spaced(UiRect::top(px(1)))
            },
        ));
        list.spawn((
            SolutionText::Footer,
            typeface.blank(14.0),
            Node {
                height: px(34),
                ..default()
            },
        ));
    });
}

pub fn update(
    lab: Res<Lab>,
    mut nodes: Query<(&SolutionRow, &mut Node)>,
    mut texts: Query<(&SolutionText, TextQuery)>,
) {
    let solutions: Vec<_> = rows(&lab).collect();
    for (row, node) in &mut nodes {
        layout::display(node, row.0 < solutions.len());
    }
    for (part, mut text) in &mut texts {
        match *part {
            SolutionText::Cell { row, column } => {
                text.set(solutions.get(row).map_or("", |cells| &cells[column]), TEXT)
            }
            SolutionText::Remark => text.set(remark(&lab), GOLD),
            SolutionText::Footer => text.set(footer(&lab), MUTED),
        }
    }
}

fn remark(lab: &Lab) -> String {
    match lab.answers.intercepts.as_ref().map(Vec::len) {
        Err(error) => error.clone(),
        Ok(0) => "No solution.".to_owned(),
        Ok(count) if count > LISTED => format!("and {} more", count - LISTED),
        Ok(_) => String::new(),
    }
}

fn footer(lab: &Lab) -> String {
    let (contact, horizon) = (lab.answers.first_contact, lab.scenario.horizon);
    let contact = contact.map(|time| format!("First contact at {} s", brief(time)));
    let horizon = horizon
        .is_finite()
        .then(|| format!("Looking {} s ahead", brief(horizon)));
    Vec::from_iter(contact.into_iter().chain(horizon)).join("\n")
}
