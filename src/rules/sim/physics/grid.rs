//! Finds nearby things in the wrapping arena without trying every pair.

use bevy_math::DVec2;

use super::arena;

const MIN_CELL: f64 = 4.0;
const NONE: u32 = u32::MAX;

/// A linked list of indices for each cell.
#[derive(Default)]
pub struct Grid {
    columns: i32,
    rows: i32,
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Grid {
    /// Files `points`, in cells large enough that anything within `reach` is in a neighbouring one.
    pub fn fill(&mut self, points: impl ExactSizeIterator<Item = DVec2>, reach: f64) {
        // A few cells a point: more would cost more to clear than they save.
        let sparse = (arena::SIZE.element_product() / (4 * points.len().max(1)) as f64).sqrt();
        let cells = (arena::SIZE / reach.max(sparse).max(MIN_CELL)).as_ivec2();
        (self.columns, self.rows) = (cells.x.max(3), cells.y.max(3));
        self.first.clear();
        self.first.resize((self.columns * self.rows) as usize, NONE);
        self.next.clear();
        for (index, point) in points.enumerate() {
            let (column, row) = self.cell_of(point);
            let cell = self.index(column, row);
            self.next
                .push(std::mem::replace(&mut self.first[cell], index as u32));
        }
    }

    /// The indices of the points in the nine cells around `point`.
    pub fn near(&self, point: DVec2) -> impl Iterator<Item = usize> {
        let (column, row) = self.cell_of(point);
        let link = |index: u32| (index != NONE).then_some(index as usize);
        (0..9).flat_map(move |around| {
            let cell = self.index(column + around % 3 - 1, row + around / 3 - 1);
            std::iter::successors(link(self.first[cell]), move |&index| link(self.next[index]))
        })
    }

    fn cell_of(&self, point: DVec2) -> (i32, i32) {
        let unit = (point + arena::HALF) / arena::SIZE;
        (
            (unit.x * f64::from(self.columns)) as i32,
            (unit.y * f64::from(self.rows)) as i32,
        )
    }

    fn index(&self, column: i32, row: i32) -> usize {
        (row.rem_euclid(self.rows) * self.columns + column.rem_euclid(self.columns)) as usize
    }
}
