//! Line plots as SVG. Colours come from the page's style sheet, by class.

use super::trial::round_down;

const SIZE: [f64; 2] = [760.0, 420.0];
/// The plotting area's corners: bottom left, then top right.
const AREA: [[f64; 2]; 2] = [[70.0, 370.0], [740.0, 40.0]];

pub(super) struct Line {
    /// Both the legend's text and the line's class.
    pub name: &'static str,
    pub points: Vec<[f64; 2]>,
}

pub(super) struct Plot {
    pub axes: [&'static str; 2],
    /// Whether a unit is as long on both axes, as on a map.
    pub true_to_scale: bool,
    pub lines: Vec<Line>,
    /// Points to ring, with their labels.
    pub marks: Vec<([f64; 2], String)>,
}

impl Plot {
    pub(super) fn svg(&self) -> String {
        let ranges = self.ranges();
        let pixel = |axis: usize, value: f64| {
            let (low, high) = ranges[axis];
            AREA[0][axis] + (value - low) / (high - low) * (AREA[1][axis] - AREA[0][axis])
        };
        let ([width, height], [[left, bottom], [right, top]]) = (SIZE, AREA);
        let [across, up] = self.axes;
        let (centre, middle) = (left.midpoint(right), top.midpoint(bottom));
        let mut svg = format!(
            r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{up} against {across}">
<text x="{centre}" y="{height}" dy="-8" text-anchor="middle">{across}</text>
<text transform="translate(14 {middle}) rotate(-90)" text-anchor="middle">{up}</text>"#
        );
        for value in ticks(ranges[0]) {
            let (x, label) = (pixel(0, value), label(value));
            svg += &format!(
                r#"<path class="grid" d="M{x:.1} {top}V{bottom}"/><text x="{x:.1}" y="{bottom}" dy="18" text-anchor="middle">{label}</text>"#
            );
        }
        for value in ticks(ranges[1]) {
            let (y, label) = (pixel(1, value), label(value));
            svg += &format!(
                r#"<path class="grid" d="M{left} {y:.1}H{right}"/><text x="{left}" y="{y:.1}" dx="-6" dy="4" text-anchor="end">{label}</text>"#
            );
        }
        let drawn = self.lines.iter().filter(|line| !line.points.is_empty());
        for (index, Line { name, points }) in drawn.enumerate() {
            let points = points
                .iter()
                .map(|&[x, y]| format!("{:.1},{:.1} ", pixel(0, x), pixel(1, y)));
            let (points, key) = (points.collect::<String>(), left + 130.0 * index as f64);
            svg += &format!(
                r#"<polyline class="line {name}" points="{points}"/><path class="line {name}" d="M{key} 16h24"/><text x="{key}" dx="30" y="20">{name}</text>"#
            );
        }
        for ([x, y], label) in &self.marks {
            let (x, y) = (pixel(0, *x), pixel(1, *y));
            svg += &format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="4"/><text x="{x:.1}" y="{y:.1}" dy="-10" text-anchor="middle">{label}</text>"#
            );
        }
        svg + "</svg>"
    }

    /// What each axis spans: all the points, and a margin.
    fn ranges(&self) -> [(f64, f64); 2] {
        let pixels = |axis: usize| (AREA[1][axis] - AREA[0][axis]).abs();
        let extents = [0, 1].map(|axis| {
            let values = self
                .lines
                .iter()
                .flat_map(|line| &line.points)
                .map(|point| point[axis]);
            (
                values.clone().fold(f64::MAX, f64::min),
                values.fold(f64::MIN, f64::max),
            )
        });
        let scales = [0, 1].map(|axis| (extents[axis].1 - extents[axis].0) / pixels(axis));
        [0, 1].map(|axis| {
            let scale = if self.true_to_scale {
                scales[0].max(scales[1])
            } else {
                scales[axis]
            };
            let half = if scale > 0.0 {
                0.55 * scale * pixels(axis)
            } else {
                1.0
            };
            let middle = extents[axis].0.midpoint(extents[axis].1);
            (middle - half, middle + half)
        })
    }
}

/// A handful of round values in the range.
fn ticks((low, high): (f64, f64)) -> impl Iterator<Item = f64> {
    let step = round_down((high - low) / 4.0);
    let values = (0..12).map(move |index| ((low / step).ceil() + f64::from(index)) * step);
    values.take_while(move |&value| value <= high)
}

fn label(value: f64) -> String {
    // Seven digits hide the binary rounding in a tick such as 3 × 0.1.
    let value = value as f32 + 0.0;
    if value == 0.0 || (1e-3..1e6).contains(&value.abs()) {
        format!("{value}")
    } else {
        format!("{value:e}")
    }
}
