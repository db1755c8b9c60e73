//! The arrangement to reach.

use unriddle_runtime::Fault;

use super::board::{Board, Shape};

/// The arrangement that solves the puzzle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in order, then the blank: `1 2 3/4 5 6/7 8 0`.
    #[default]
    Last,
    /// The blank, then the tiles in order: `0 1 2/3 4 5/6 7 8`.
    First,
    /// The tiles clockwise from the top left, and the blank where that ends: `1 2 3/8 0 4/7 6 5`.
    Spiral,
    /// Any board of the same shape as the start.
    Board(Board),
}

impl Goal {
    #[doc(hidden)]
    pub fn board(&self, shape: Shape) -> Result<Board, Fault> {
        let cells = shape.cells() as u32;
        let tiles = match self {
            Self::Last => (1..cells).chain([0]).collect(),
            Self::First => (0..cells).collect(),
            Self::Spiral => spiral(shape),
            Self::Board(goal) if goal.shape == shape => goal.tiles.clone(),
            Self::Board(goal) => {
                let fault = format!("the goal is {}, but the board is {shape}", goal.shape);
                return Err(Fault::malformed(fault));
            }
        };
        Ok(Board { shape, tiles })
    }
}

pub fn spiral(shape: Shape) -> Vec<u32> {
    let mut tiles = vec![0; shape.cells()];
    let (mut row, mut col, mut down, mut right) = (0usize, 0usize, 0isize, 1isize);
    for tile in 1..shape.cells() as u32 {
        tiles[row * shape.cols + col] = tile;
        let ahead = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let inside = ahead.0 < shape.rows && ahead.1 < shape.cols;
        if !inside || tiles[ahead.0 * shape.cols + ahead.1] != 0 {
            (down, right) = (right, -down);
        }
        (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
    tiles
}

/// Reads `last`, `first` or `spiral` in any case.
pub fn named_goal(text: &str) -> Option<Goal> {
    let names = [("last", Goal::Last), ("first", Goal::First), ("spiral", Goal::Spiral)];
    names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())).map(|(_, goal)| goal)
}
