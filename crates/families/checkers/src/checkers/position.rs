//! A position as an array of squares.
//!
//! Squares count from 1, along the rows from Black's end. Row 0 holds 1 to 4, in the odd columns.

use serde::Serialize;
use unriddle_runtime::text::Display;

use crate::kernel::board::{Board, pad};

pub const SQUARES: std::ops::RangeInclusive<u8> = 1..=32;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[words("{self:?}")]
pub enum Side {
    /// Starts on 1 to 12, and moves first.
    Black,
    /// Starts on 21 to 32.
    White,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// How the row changes when a man steps.
    pub(super) fn forward(self) -> i8 {
        if self == Self::Black { 1 } else { -1 }
    }

    #[doc(hidden)]
    pub fn crowns_on(self, square: u8) -> bool {
        if self == Self::Black { square >= 29 } else { square <= 4 }
    }
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it is crowned.
    pub king: bool,
}

/// The pieces on the board, and whose turn it is. It parses from FEN, and displays as FEN. The
/// default is the start of a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    squares: [Option<Piece>; 32],
    pub(super) to_move: Side,
}

impl Default for Position {
    fn default() -> Self {
        Self::of(Board::START)
    }
}

impl Position {
    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// What stands on a square from 1 to 32.
    pub fn piece(&self, square: u8) -> Option<Piece> {
        *self.squares.get(usize::from(square).checked_sub(1)?)?
    }

    #[doc(hidden)]
    pub fn empty(to_move: Side) -> Self {
        Self { squares: [None; 32], to_move }
    }

    #[doc(hidden)]
    pub fn set(&mut self, square: u8, piece: Option<Piece>) {
        self.squares[usize::from(square) - 1] = piece;
    }

    /// A side's pieces with their squares, in order.
    pub(super) fn pieces(&self, side: Side) -> impl Iterator<Item = (u8, Piece)> {
        let all = SQUARES.filter_map(|square| Some((square, self.piece(square)?)));
        all.filter(move |(_, piece)| piece.side == side)
    }

    /// As the kernel sees it.
    #[doc(hidden)]
    pub fn board(&self) -> Board {
        let bits = |is_wanted: fn(Piece) -> bool| {
            let wanted = SQUARES.filter(|&square| self.piece(square).is_some_and(is_wanted));
            pad(wanted.map(|square| 1 << (square - 1)).sum())
        };
        let (own, other) = (bits(|it| it.side == Side::Black), bits(|it| it.side == Side::White));
        let board = Board { own, other, kings: bits(|piece| piece.king) };
        if self.to_move == Side::Black { board } else { board.passed() }
    }

    /// With Black to move.
    #[doc(hidden)]
    pub fn of(Board { own, other, kings }: Board) -> Self {
        let squares = std::array::from_fn(|index| {
            let holds = |bits: u64| bits & pad(1 << index) != 0;
            let side = if holds(own) { Side::Black } else { Side::White };
            holds(own | other).then_some(Piece { side, king: holds(kings) })
        });
        Self { squares, to_move: Side::Black }
    }
}

/// The row and column of a square.
pub fn place(square: u8) -> (i8, i8) {
    let (row, along) = ((square as i8 - 1) / 4, (square as i8 - 1) % 4);
    (row, 2 * along + 1 - row % 2)
}

/// The number of a cell, unless it is light or off the board.
pub fn square_at(row: i8, col: i8) -> Option<u8> {
    let is_square = (0..8).contains(&row) && (0..8).contains(&col) && (row + col) % 2 == 1;
    is_square.then(|| (4 * row + col / 2 + 1) as u8)
}

/// The square between two that are one jump apart.
pub fn jumped(from: u8, to: u8) -> Option<u8> {
    let ((row, col), (to_row, to_col)) = (place(from), place(to));
    let is_jump = row.abs_diff(to_row) == 2 && col.abs_diff(to_col) == 2;
    square_at((row + to_row) / 2, (col + to_col) / 2).filter(|_| is_jump)
}
