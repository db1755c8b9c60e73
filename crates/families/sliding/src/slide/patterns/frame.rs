//! Turning any board and goal into a standard position, so that many goals share one set of tables.

use crate::slide::{Board, Shape};

/// A shape that is no wider than tall, and the cell where its blank belongs. Within a frame, each
/// tile is named by the cell where it belongs, and so is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub shape: Shape,
    pub blank: usize,
}

/// The ways to lay `from` on `onto` by flips and turns, each as the new place of every cell.
fn placements(from: Shape, onto: Shape) -> Vec<Vec<u8>> {
    let lay = |way: usize| {
        let (transpose, flip_rows, flip_cols) = (way & 4 != 0, way & 2 != 0, way & 1 != 0);
        let laid = if transpose { Shape { rows: from.cols, cols: from.rows } } else { from };
        let place = |cell| {
            let (row, col) = from.place(cell);
            let (row, col) = if transpose { (col, row) } else { (row, col) };
            let row = if flip_rows { onto.rows - 1 - row } else { row };
            let col = if flip_cols { onto.cols - 1 - col } else { col };
            (row * onto.cols + col) as u8
        };
        (laid == onto).then(|| (0..from.cells()).map(place).collect())
    };
    (0..8).filter_map(lay).collect()
}

impl Frame {
    /// The frame for a goal, and the frame's cell for each of the goal's.
    pub fn of(goal: &Board) -> (Self, Vec<u8>) {
        let Shape { rows, cols } = goal.shape;
        let shape = Shape { rows: rows.max(cols), cols: rows.min(cols) };
        let blank = goal.blank();
        let ways = placements(goal.shape, shape);
        let cells = ways.into_iter().min_by_key(|cells| cells[blank]).unwrap_or_default();
        (Self { shape, blank: cells[blank].into() }, cells)
    }

    /// A symmetry that keeps the goal. A board and its image are equally far from it.
    pub fn mirror(self) -> Option<Vec<u8>> {
        let ways = placements(self.shape, self.shape).into_iter().skip(1);
        // The transposing ones come last, and give the more different second opinion.
        ways.rev().find(|cells| usize::from(cells[self.blank]) == self.blank)
    }

    /// Where a board of the frame has its blank.
    pub fn blank_in(self, tiles: &[u8]) -> usize {
        tiles.iter().take_while(|&&tile| usize::from(tile) != self.blank).count()
    }

    /// The cell beside `cell` in a direction: 0 is up, 1 left, 2 right and 3 down.
    pub fn step(shape: Shape, cell: usize, direction: usize) -> Option<usize> {
        let (row, col) = shape.place(cell);
        match direction {
            0 => (row > 0).then(|| cell - shape.cols),
            1 => (col > 0).then(|| cell - 1),
            2 => (col + 1 < shape.cols).then(|| cell + 1),
            _ => (row + 1 < shape.rows).then(|| cell + shape.cols),
        }
    }

    /// The board with both its cells and the names of its tiles carried through `cells`.
    pub fn carry(tiles: impl IntoIterator<Item = usize>, cells: &[u8]) -> Vec<u8> {
        let mut carried = vec![0; cells.len()];
        for (&cell, tile) in cells.iter().zip(tiles) {
            carried[usize::from(cell)] = cells[tile];
        }
        carried
    }
}
