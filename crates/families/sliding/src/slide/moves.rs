//! Counting, writing and replaying moves.
//!
//! A move is the number of the tile that is pushed: of those that slide, the farthest from the blank.

mod replay;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::board::{Board, Shape};
pub use replay::{Referee, Verified};

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// The single-tile metric: one tile slides into the blank.
    #[default]
    Stm,
    /// The multi-tile metric: any number of tiles in the blank's row or column slide together.
    Mtm,
}

/// How moves are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// The number of the tile that is pushed.
    #[default]
    Number,
    /// The way that the tiles go: `U`, `D`, `L` or `R`, with a count such as `R2` for several.
    Tile,
    /// The way that the blank goes, which is opposite to the tiles.
    Blank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// Converts the blank's direction to the one that is written, or back.
    fn seen_in(self, notation: Notation) -> Self {
        let opposite = [Self::Down, Self::Up, Self::Right, Self::Left][self as usize];
        if notation == Notation::Tile { opposite } else { self }
    }

    /// The cell `count` steps this way, unless that is off the board.
    fn walk(self, shape: Shape, cell: usize, count: usize) -> Option<usize> {
        let (row, col) = shape.place(cell);
        match self {
            Self::Up => (count <= row).then(|| cell - count * shape.cols),
            Self::Down => (count < shape.rows - row).then(|| cell + count * shape.cols),
            Self::Left => (count <= col).then(|| cell - count),
            Self::Right => (count < shape.cols - col).then(|| cell + count),
        }
    }
}

/// A board that knows where each tile is, so that a step takes constant time.
pub struct Position {
    pub(super) board: Board,
    cells: Vec<u32>,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), cells: board.cells_of_tiles() }
    }

    fn blank(&self) -> usize {
        self.cells[0] as usize
    }

    /// The way and the distance from the blank to `tile`, if they share a row or column.
    fn bearing(&self, tile: u32) -> Option<(Direction, usize)> {
        let cell = *self.cells.get(tile as usize)? as usize;
        let (from, to) = (self.board.shape.place(self.blank()), self.board.shape.place(cell));
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
            (Less, Equal) => Some((Direction::Up, from.0 - to.0)),
            (Greater, Equal) => Some((Direction::Down, to.0 - from.0)),
            (Equal, Less) => Some((Direction::Left, from.1 - to.1)),
            (Equal, Greater) => Some((Direction::Right, to.1 - from.1)),
            _ => None,
        }
    }

    /// Pushes `tile`, telling `slid` each tile that moves and its new cell. If the tile is not in
    /// line with the blank, nothing moves.
    pub(super) fn push(&mut self, tile: u32, mut slid: impl FnMut(u32, usize)) -> Option<()> {
        let (direction, count) = self.bearing(tile)?;
        for _ in 0..count {
            let blank = self.blank();
            let cell = direction.walk(self.board.shape, blank, 1)?;
            self.board.tiles.swap(cell, blank);
            self.cells.swap(0, self.board.tiles[blank] as usize);
            slid(self.board.tiles[blank], blank);
        }
        Some(())
    }
}

/// The moves that take the blank through these cells, each beside the one before.
pub fn tiles_moved(board: &Board, blank_path: &[u32], metric: Metric) -> Vec<u32> {
    let mut tiles = board.tiles.clone();
    let (mut blank, mut last_stride) = (board.blank(), 0);
    let mut moves = Vec::with_capacity(blank_path.len());
    for cell in blank_path.iter().map(|&cell| cell as usize) {
        let stride = cell.wrapping_sub(blank);
        if metric == Metric::Mtm && stride == last_stride {
            moves.pop();
        }
        moves.push(tiles[cell]);
        tiles.swap(cell, blank);
        (blank, last_stride) = (cell, stride);
    }
    moves
}

/// Valid moves as text, with spaces between them.
pub fn write_moves(board: &Board, moves: &[u32], notation: Notation) -> String {
    if notation == Notation::Number {
        return moves.iter().join(" ");
    }
    let mut position = Position::new(board);
    let words = moves.iter().format_with(" ", |&tile, write| {
        let Some((way, count)) = position.bearing(tile) else { return write(&tile) };
        position.push(tile, |_, _| {});
        write(&way.seen_in(notation).letter())?;
        if count > 1 { write(&count) } else { Ok(()) }
    });
    words.to_string()
}

/// The board after each move, in either metric. It ends at the first illegal move.
pub fn boards_along(board: &Board, moves: &[u32]) -> impl Iterator<Item = Board> {
    let mut position = Position::new(board);
    moves.iter().map_while(move |&tile| {
        position.push(tile, |_, _| {})?;
        Some(position.board.clone())
    })
}
