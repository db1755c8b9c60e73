//! A validated board.

use std::fmt;

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_runtime::Error;
use unriddle_runtime::text::Display;

/// The most cells that a board may have: 2000x2000.
pub const MOST_CELLS: usize = 4_000_000;

/// The size of a board. Cells count from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[words("{rows}x{cols}")]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Fault> {
        match rows.checked_mul(cols) {
            Some(0) => Err(Fault::malformed("a board needs at least one row and one column")),
            Some(..=MOST_CELLS) => Ok(Self { rows, cols }),
            _ => Err(Fault::too_large(format!(
                "a {rows}x{cols} board is too large: the limit is {MOST_CELLS} cells"
            ))),
        }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The row and column of a cell, from 0.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// A cell as a person would name it, counting from 1.
    pub fn describe(self, cell: usize) -> String {
        let (row, col) = self.place(cell);
        format!("row {}, column {}", row + 1, col + 1)
    }

    /// Steps along rows and columns between two cells.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cells beside `cell`, in rising order.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, col) = self.place(cell);
        let above = (row > 0).then(|| cell - self.cols);
        let left = (col > 0).then(|| cell - 1);
        let right = (col + 1 < self.cols).then(|| cell + 1);
        let below = (row + 1 < self.rows).then(|| cell + self.cols);
        [above, left, right, below].into_iter().flatten()
    }

    /// Whether the board is a single row or column, in which tiles cannot pass each other.
    pub fn is_line(self) -> bool {
        self.rows == 1 || self.cols == 1
    }
}

/// A rectangle that holds the tiles 1, 2, … once each, and one blank.
///
/// It parses from text as people type it, and displays in the canonical form `8 6 7/2 5 4/3 0 1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    #[doc(hidden)]
    pub shape: Shape,
    /// Row by row, with 0 for the blank.
    #[doc(hidden)]
    pub tiles: Vec<u32>,
}

impl Board {
    /// A board from its tiles, row by row, with 0 for the blank.
    ///
    /// # Errors
    /// Names a tile that is repeated, missing or too high.
    pub fn new(rows: usize, cols: usize, tiles: Vec<u32>) -> Result<Self, Error> {
        let shape = Shape::new(rows, cols)?;
        let cells = shape.cells();
        if tiles.len() != cells {
            let given = tiles.len();
            return Err(Error::Invalid(format!("a {shape} board has {cells} cells, not {given}")));
        }
        Ok(Self { shape, tiles }.checked()?)
    }

    /// Refuses any tiles but 0, 1, 2, … once each.
    pub(super) fn checked(self) -> Result<Self, Fault> {
        let (shape, tiles) = (self.shape, &self.tiles);
        let mut is_seen = vec![false; shape.cells()];
        let is_wrong = |&tile: &u32| {
            is_seen.get_mut(tile as usize).is_none_or(|it| std::mem::replace(it, true))
        };
        let cell = tiles.iter().positions(is_wrong).min();
        let (Some(cell), Some(missing)) = (cell, is_seen.iter().rposition(|seen| !seen)) else {
            return Ok(self);
        };
        let (tile, place) = (tiles[cell], shape.describe(cell));
        let fault = match tiles[..cell].iter().position(|&other| other == tile) {
            Some(at) => {
                format!("{} is repeated, at {} and {place}", name(tile), shape.describe(at))
            }
            None => format!("tile {tile} at {place} is too high for a {shape} board"),
        };
        Err(Fault::malformed(format!("{fault}, and {} is missing", name(missing as u32))))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// The tiles, row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    #[doc(hidden)]
    pub fn blank(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).unwrap_or_default()
    }

    /// The cell of each tile, the blank first.
    pub(crate) fn cells_of_tiles(&self) -> Vec<u32> {
        unriddle_math::permutation::inverse(&self.tiles)
    }

    /// For each cell, where its tile (or the blank) stands in `goal`, a board of the same shape.
    #[doc(hidden)]
    pub fn destinations(&self, goal: &Self) -> Vec<u32> {
        let homes = goal.cells_of_tiles();
        self.tiles.iter().map(|&tile| homes[tile as usize]).collect()
    }
}

pub(super) fn name(tile: u32) -> String {
    if tile == 0 { "the blank".into() } else { format!("tile {tile}") }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.tiles.chunks(self.shape.cols).map(|row| row.iter().format(" "));
        // Without the slash, a single row of square length would read back as a square.
        write!(f, "{}{}", rows.format("/"), if self.shape.rows == 1 { "/" } else { "" })
    }
}
