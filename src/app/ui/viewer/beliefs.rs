//! Says what each shooter believes, and draws the path that it expects.

use bevy::prelude::*;

use crate::app::{
    core::{HALF_ARENA, Letterbox, Shown},
    ui::{review::draw_path, words::belief_in_brief},
    view::{Canvas, Labels, Palette, half_width, wrap},
};

/// Only those whose shots land soonest are named.
const MOST_NAMED: usize = 6;
const TEXT_SIZE: f32 = 14.0;

pub fn draw(
    shown: Res<Shown>,
    palette: Res<Palette>,
    letterbox: Res<Letterbox>,
    mut canvas: ResMut<Canvas>,
    mut labels: ResMut<Labels>,
) {
    let mut marks = Vec::from_iter(&shown.snapshot.marks);
    marks.sort_by(|a, b| a.seconds_to_impact.total_cmp(&b.seconds_to_impact));
    let mut named: Vec<Rect> = Vec::new();
    for mark in marks {
        let shooter = shown
            .snapshot
            .enemies
            .iter()
            .find(|it| it.id == mark.shooter);
        let Some(shooter) = shooter.filter(|_| named.len() < MOST_NAMED) else {
            continue;
        };
        let text = format!("EXPECTS {}", belief_in_brief(mark.belief).to_uppercase());
        let half = vec2(half_width(&text, TEXT_SIZE), TEXT_SIZE * 0.6) * letterbox.ui_zoom();
        let hull = wrap(shown.place(shooter.pose.position, shooter.pose.velocity));
        let below = hull - Vec2::Y * (shooter.radius as f32 + 16.0 + half.y);
        let area =
            Rect::from_center_half_size(below.clamp(half - HALF_ARENA, HALF_ARENA - half), half);
        if named.iter().all(|other| other.intersect(area).is_empty()) {
            let ink = palette.belief(mark.belief);
            draw_path(&mut canvas.back, mark.path, 1.6, ink.faded(0.35));
            labels.float(&shown, text, area.center(), TEXT_SIZE, ink);
            named.push(area);
        }
    }
}
