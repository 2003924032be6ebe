//! The gap against time. It is zero at each direct hit, and its slope at each closest approach.

use bevy::{math::DVec2, prelude::*};

use super::{
    BURNING, COASTING, GRAPH, Lab,
    answers::Answers,
    axis::{Axis, brief},
};
use crate::view::{
    Align, Canvas, Ink, Labels,
    palette::{GOLD, MUTED, TEXT, WHITE},
};

const SAMPLES: u32 = 200;
const SLOPE_BURNING: Ink = Ink::rgb(0.3, 0.9, 0.45);
const SLOPE_COASTING: Ink = Ink::rgb(0.75, 0.45, 1.0);
const MAX_MARKED: usize = 12;

/// An axis with zero in the middle, that holds the curve for every image.
fn fit(answers: &Answers, curve: fn(&Answers, f64, DVec2) -> f64, least: f64) -> Axis {
    let values = |share: f32| {
        answers
            .images
            .iter()
            .map(move |&image| curve(answers, answers.time_axis.value(share), image).abs())
    };
    let largest = |samples: u32| {
        (0..=samples)
            .flat_map(|sample| values(sample as f32 / SAMPLES as f32))
            .fold(least, f64::max)
    };
    let high = largest(SAMPLES).max(f64::MIN_POSITIVE) * 1.1;
    match answers.time_axis.is_squeezed() {
        true => Axis::squeezed(-high, high, largest(SAMPLES / 4).max(high * 1e-6) / 2.0),
        false => Axis::linear(-high, high),
    }
}

pub fn draw_graph(lab: Res<Lab>, mut canvas: ResMut<Canvas>, mut labels: ResMut<Labels>) {
    let (batch, answers) = (&mut canvas.hud, &lab.answers);
    let (time_axis, tolerance) = (answers.time_axis, lab.scenario.tolerance);
    let (gap_axis, slope_axis) = (
        fit(answers, Answers::gap, tolerance),
        fit(answers, Answers::gap_slope, 0.0),
    );
    let x = |time| GRAPH.min.x + GRAPH.width() * time_axis.share(time);
    let y = |axis: Axis, value| GRAPH.min.y + GRAPH.height() * axis.share(value);
    let upright = |time| (GRAPH.min.with_x(x(time)), GRAPH.max.with_x(x(time)));

    batch.plate(
        Rect::new(
            GRAPH.min.x,
            y(gap_axis, -tolerance),
            GRAPH.max.x,
            y(gap_axis, tolerance),
        ),
        GOLD.faded(0.06),
    );
    for time in time_axis.ticks() {
        batch.segment(upright(time).0, upright(time).1, 1.0, MUTED.faded(0.08));
        labels.put(
            brief(time),
            upright(time).0 - Vec2::Y * 13.0,
            Align::Centre,
            14.0,
            MUTED,
        );
    }
    for gap in gap_axis.ticks() {
        let (left, right) = (
            GRAPH.min.with_y(y(gap_axis, gap)),
            GRAPH.max.with_y(y(gap_axis, gap)),
        );
        batch.segment(
            left,
            right,
            1.0,
            MUTED.faded(if gap == 0.0 { 0.6 } else { 0.08 }),
        );
        labels.put(brief(gap), left - Vec2::X * 8.0, Align::Right, 14.0, MUTED);
    }
    for slope in slope_axis.ticks() {
        labels.put(
            brief(slope),
            Vec2::new(GRAPH.max.x + 8.0, y(slope_axis, slope)),
            Align::Left,
            14.0,
            SLOPE_COASTING.faded(0.6),
        );
    }

    let burnout = lab.scenario.projectile.burn;
    if answers.is_burning(0.0) && burnout < time_axis.high {
        batch.segment(
            upright(burnout).0,
            upright(burnout).1,
            1.2,
            BURNING.faded(0.4),
        );
        labels.put(
            "burnout",
            upright(burnout).1 + Vec2::new(5.0, -10.0),
            Align::Left,
            14.0,
            BURNING,
        );
    }
    let curves: [(fn(&Answers, f64, DVec2) -> f64, _, _, _); 2] = [
        (
            Answers::gap_slope,
            slope_axis,
            1.3,
            [SLOPE_COASTING, SLOPE_BURNING],
        ),
        (Answers::gap, gap_axis, 2.2, [COASTING, BURNING]),
    ];
    for (curve, axis, width, inks) in curves {
        for &image in &answers.images {
            let times =
                || (0..=SAMPLES).map(|sample| time_axis.value(sample as f32 / SAMPLES as f32));
            let point = |time| Vec2::new(x(time), y(axis, curve(answers, time, image)));
            for (from, to) in times().zip(times().skip(1)) {
                batch.segment(
                    point(from),
                    point(to),
                    width,
                    inks[usize::from(answers.is_burning(from))],
                );
            }
        }
    }
    for (hit, number) in answers.hits().iter().take(MAX_MARKED).zip(1..) {
        let gaps = answers
            .images
            .iter()
            .map(|&image| answers.gap(hit.time, image));
        let gap = gaps
            .min_by(|a, b| a.abs().total_cmp(&b.abs()))
            .unwrap_or_default();
        let at = Vec2::new(x(hit.time), y(gap_axis, gap.clamp(-hit.miss, hit.miss)));
        batch.ring(at, 5.0, 1.6, WHITE);
        labels.put(
            format!("{number}"),
            at + Vec2::Y * 17.0,
            Align::Centre,
            14.0,
            WHITE,
        );
    }
    let (foot, head) = upright(lab.time());
    batch.segment(foot, head, 1.5, WHITE.faded(0.5));
    batch.diamond(head, Vec2::Y * 6.0, 5.0, WHITE);

    let legend = GRAPH.max.y + 20.0;
    let keys = [
        (-626.0, "Gap, in units:", TEXT),
        (-530.0, "burning", BURNING),
        (-470.0, "coasting", COASTING),
        (-400.0, "tolerance", GOLD),
        (-80.0, "Its slope, in units a second:", TEXT),
        (110.0, "burning", SLOPE_BURNING),
        (170.0, "coasting", SLOPE_COASTING),
    ];
    for (left, text, ink) in keys {
        labels.put(text, Vec2::new(left, legend), Align::Left, 14.0, ink);
    }
    labels.put(
        "Time, in seconds",
        Vec2::new(GRAPH.center().x, GRAPH.min.y - 33.0),
        Align::Centre,
        14.0,
        TEXT,
    );
}
