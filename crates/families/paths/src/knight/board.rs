//! A validated board, and the knight's move.

use unriddle_runtime::text::{Display, grouped};
use unriddle_runtime::{Error, Fault, Sizes};

const MOST_SQUARES: u64 = 100_000_000;
const JUMPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A square's place in reading order, from 0.
pub type Square = u32;
/// A row and a column, from 0. It may lie off the board.
pub type Point = (i32, i32);

pub fn is_jump(from: Point, to: Point) -> bool {
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (1, 2) | (2, 1))
}

/// A rectangular board. Its squares are `(row, col)`, counted from 1 at the top left. It parses
/// from a size such as `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[words("{rows}x{cols}")]
pub struct Board {
    #[doc(hidden)]
    pub rows: u32,
    #[doc(hidden)]
    pub cols: u32,
}

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse()? {
            Sizes::One(size) => Ok(Self::checked(size.rows, size.cols)?),
            _ => Err(Error::Invalid("a range of sizes is not one board".into())),
        }
    }
}

impl Board {
    /// A board of 1 to 100,000,000 squares.
    pub fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        Ok(Self::checked(rows.into(), cols.into())?)
    }

    pub(super) fn checked(rows: u64, cols: u64) -> Result<Self, Fault> {
        if !(1..=MOST_SQUARES).contains(&rows.saturating_mul(cols)) {
            let most = grouped(MOST_SQUARES);
            let message = format!("{rows}x{cols} is out of range: a board has 1 to {most} squares");
            return Err(Fault::malformed(message));
        }
        Ok(Self { rows: rows as u32, cols: cols as u32 })
    }

    #[doc(hidden)]
    pub fn squares(self) -> u32 {
        self.rows * self.cols
    }

    /// The short side, then the long one.
    #[doc(hidden)]
    pub fn sides(self) -> (u32, u32) {
        (self.rows.min(self.cols), self.rows.max(self.cols))
    }

    pub(super) fn point(self, square: Square) -> Point {
        ((square / self.cols) as i32, (square % self.cols) as i32)
    }

    fn at(self, (row, col): Point) -> Option<Square> {
        let (row, col) = (row as u32, col as u32);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The row and column as users count them.
    #[doc(hidden)]
    pub fn place(self, square: Square) -> (u32, u32) {
        (square / self.cols + 1, square % self.cols + 1)
    }

    /// `2,3`.
    pub(super) fn name(self, square: Square) -> impl std::fmt::Display {
        let (row, col) = self.place(square);
        std::fmt::from_fn(move |f| write!(f, "{row},{col}"))
    }

    pub(super) fn square(self, (row, col): (u32, u32)) -> Option<Square> {
        self.at((row.wrapping_sub(1) as i32, col.wrapping_sub(1) as i32))
    }

    /// 0 for the colour of the first corner, and otherwise 1.
    pub(super) fn colour(self, square: Square) -> usize {
        let (row, col) = self.point(square);
        (row + col) as usize % 2
    }

    pub(super) fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        let (row, col) = self.point(square);
        JUMPS.iter().filter_map(move |(down, right)| self.at((row + down, col + right)))
    }

    pub(super) fn joins(self, from: Square, to: Square) -> bool {
        is_jump(self.point(from), self.point(to))
    }

    /// The number of moves from each square.
    pub(super) fn degrees(self) -> Vec<u8> {
        (0..self.squares()).map(|square| self.neighbours(square).count() as u8).collect()
    }

    /// Grows with the distance from the centre.
    pub(super) fn remoteness(self, square: Square) -> u64 {
        let (row, col) = self.place(square);
        let offset = |at: u32, side: u32| u64::from((2 * at).abs_diff(side + 1)).pow(2);
        offset(row, self.rows) + offset(col, self.cols)
    }
}
