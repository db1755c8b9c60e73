//! A board that can arise in play, and the rules in plain code.

use std::fmt;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use unriddle_engines::game::Outcome;
use unriddle_math::rectangle::Symmetry;
use unriddle_runtime::text::Display;
use unriddle_runtime::{Error, Fault};

/// The most cells that a board may have.
pub const MOST_CELLS: usize = 625;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema, Display)]
#[words("{self:?}")]
pub enum Player {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Player {
    #[doc(hidden)]
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// A cell, and so a move. It displays as `row,col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[words("{row},{col}")]
pub struct Cell {
    /// From 1, at the top.
    pub row: usize,
    /// From 1, at the left.
    pub col: usize,
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A board that can arise in play, with the length of line that wins. It displays as `X.O/.X./...`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) k: usize,
    /// Row by row.
    #[doc(hidden)]
    pub cells: Vec<Option<Player>>,
}

impl Position {
    /// An empty board of 625 cells at most, on which `k` or more in a row wins.
    pub fn empty(rows: usize, cols: usize, k: usize) -> Result<Self, Error> {
        Ok(Self::blank(rows, cols, k)?)
    }

    pub(super) fn blank(rows: usize, cols: usize, k: usize) -> Result<Self, Fault> {
        if !(1..=MOST_CELLS).contains(&rows.saturating_mul(cols)) {
            let fault =
                format!("a board has 1 to {MOST_CELLS} cells, so it cannot be {rows}x{cols}");
            return Err(Fault::too_large(fault));
        }
        if k == 0 {
            return Err(Fault::malformed("a line is 1 long at least").in_option("k"));
        }
        Ok(Self { rows, cols, k, cells: vec![None; rows * cols] })
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Player {
        if self.cells.iter().flatten().count().is_multiple_of(2) { Player::X } else { Player::O }
    }

    /// Who has a line.
    pub fn winner(&self) -> Option<Player> {
        self.full_lines().next().map(|(player, _)| player)
    }

    /// The empty cells row by row, or none if the game is over.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.moves().into_iter().map(|index| self.cell(index)).collect()
    }

    /// The position after a move. The error says why a move is illegal.
    pub fn play(&self, cell: Cell) -> Result<Self, Error> {
        let Self { rows, cols, .. } = *self;
        let fault = if let Some(winner) = self.winner() {
            format!("the game is over: {winner} has won")
        } else if !(1..=rows).contains(&cell.row) || !(1..=cols).contains(&cell.col) {
            format!("{cell} is off the board, whose rows are 1 to {rows} and columns 1 to {cols}")
        } else {
            let index = (cell.row - 1) * cols + cell.col - 1;
            match self.cells[index] {
                Some(owner) => format!("{cell} is taken by {owner}"),
                None => return Ok(self.after(index)),
            }
        };
        Err(Error::Invalid(fault))
    }

    /// How the game has ended, for the player to move.
    #[doc(hidden)]
    pub fn ending(&self) -> Option<Outcome> {
        let is_full = || self.empty_cells().next().is_none();
        self.winner().map(|_| Outcome::Loss).or_else(|| is_full().then_some(Outcome::Draw))
    }

    /// `3 in a row on 3x3`, since `k` may have been assumed.
    pub(super) fn game_name(&self) -> String {
        format!("{} in a row on {}x{}", self.k, self.rows, self.cols)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.cols + 1, col: index % self.cols + 1 }
    }

    /// The distance from the centre, in half cells along rows and columns.
    pub(super) fn off_centre(&self, index: usize) -> usize {
        let Cell { row, col } = self.cell(index);
        (2 * row - 1).abs_diff(self.rows) + (2 * col - 1).abs_diff(self.cols)
    }

    #[doc(hidden)]
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index].is_none())
    }

    #[doc(hidden)]
    pub fn moves(&self) -> Vec<usize> {
        if self.winner().is_some() { Vec::new() } else { self.empty_cells().collect() }
    }

    #[doc(hidden)]
    pub fn after(&self, index: usize) -> Self {
        let mut next = self.clone();
        next.cells[index] = Some(self.to_move());
        next
    }

    /// The cells of every run of `k` along a row, a column or a diagonal.
    #[doc(hidden)]
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let Self { rows, cols, k, .. } = *self;
        (0..rows * cols).flat_map(move |first| {
            let (row, col) = (first / cols, first % cols);
            let (down, right, left) = (k > 1 && k <= rows - row, k <= cols - col, k <= col + 1);
            [(right, 1), (down, cols), (down && right, cols + 1), (down && left, cols - 1)]
                .into_iter()
                .filter(|&(fits, _)| fits)
                .map(move |(_, step)| (0..k).map(move |place| first + place * step))
        })
    }

    /// The lines that one player has filled.
    pub(super) fn full_lines(&self) -> impl Iterator<Item = (Player, Vec<usize>)> {
        self.lines().filter_map(|line| {
            let owner = self.cells[line.clone().next()?]?;
            let is_full = line.clone().all(|cell| self.cells[cell] == Some(owner));
            is_full.then(|| (owner, line.collect()))
        })
    }

    /// Where each rotation and reflection of the board sends each cell. The identity is first.
    pub(super) fn board_symmetries(&self) -> Vec<Vec<usize>> {
        let Self { rows, cols, .. } = *self;
        let map = |it| (0..rows * cols).map(|at| Symmetry(it).of_cell((rows, cols), at)).collect();
        (0..if rows == cols { 8 } else { 4 }).map(map).collect()
    }

    /// Those that leave the position as it is.
    #[doc(hidden)]
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let mut all = self.board_symmetries();
        all.retain(|map| map.iter().zip(&self.cells).all(|(&to, &cell)| self.cells[to] == cell));
        all
    }

    /// Why no game reaches this board. If there is no reason here, then taking back the shared
    /// cell leaves a board without a line, whose marks can be played in any order.
    pub(super) fn flaw(&self) -> Option<String> {
        let count = |player| self.cells.iter().filter(|&&cell| cell == Some(player)).count();
        let (crosses, noughts) = (count(Player::X), count(Player::O));
        if crosses != noughts && crosses != noughts + 1 {
            return Some(format!(
                "it has {crosses} of X and {noughts} of O, but X moves first and so has as many \
                 as O or one more"
            ));
        }
        let lines: Vec<_> = self.full_lines().collect();
        let ((winner, first), k) = (lines.first()?, self.k);
        if lines.iter().any(|(owner, _)| owner != winner) {
            Some(format!("X and O both have {k} in a row"))
        } else if *winner == self.to_move() {
            Some(format!("{} has moved after {winner} had {k} in a row", winner.other()))
        } else if !first.iter().any(|cell| lines.iter().all(|(_, line)| line.contains(cell))) {
            Some(format!("no single last move completes every {k} in a row that {winner} has"))
        } else {
            None
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |cell: &Option<Player>| cell.map_or('.', |player| ['X', 'O'][player as usize]);
        let rows = self.cells.chunks(self.cols).map(|row| row.iter().map(sign).format(""));
        // Nine cells without a slash could be meant as 3x3.
        write!(f, "{}{}", rows.format("/"), if self.rows == 1 { "/" } else { "" })
    }
}
