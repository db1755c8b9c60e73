//! A tour that has been replayed.

use std::fmt;

use itertools::Itertools;

use super::board::{Board, Square};
use super::question::Question;

/// A knight's tour. It displays as the board, with each square numbered by its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    pub(super) board: Board,
    pub(super) path: Vec<Square>,
}

impl Tour {
    /// Each square once, in order, as `(row, col)` from 1.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + '_ {
        self.path.iter().map(|&square| self.board.place(square))
    }

    /// Whether a move leads from the last square back to the first.
    pub fn is_closed(&self) -> bool {
        self.board.joins(self.path[0], self.path[self.path.len() - 1])
    }

    /// Replays a claim on nothing but the rules, and names its first fault. The first square may
    /// be repeated at the end.
    #[doc(hidden)]
    pub fn replay(
        question: &Question,
        places: impl Iterator<Item = (u32, u32)>,
    ) -> Result<Self, String> {
        let board = question.board;
        let squares = board.squares() as usize;
        let (mut path, mut seen) = (Vec::with_capacity(squares), vec![false; squares]);
        let mut last: Option<(u32, u32)> = None;
        for (turn, (row, col)) in (1..).zip(places) {
            let fault = |cause: &str| Err(format!("square {turn}, at {row},{col}, {cause}"));
            let Some(square) = board.square((row, col)) else {
                return fault(&format!("is off the {board} board"));
            };
            match (last.replace((row, col)), question.from) {
                (Some((r, c)), _) if r.abs_diff(row) * c.abs_diff(col) != 2 => {
                    return fault(&format!("is not a knight's move from {r},{c}"));
                }
                (None, Some(from)) if from != square => {
                    return fault(&format!("is not the start, {}", board.name(from)));
                }
                _ => {}
            }
            if !std::mem::replace(&mut seen[square as usize], true) {
                path.push(square);
            } else if turn != squares + 1 || square != path[0] {
                let first = path.iter().take_while(|&&earlier| earlier != square).count() + 1;
                return fault(&format!("repeats square {first}"));
            }
        }
        if let Some(missed) = seen.iter().position(|seen| !seen) {
            let (done, missed) = (path.len(), board.name(missed as Square));
            return Err(format!("it ends after {done} of {squares} squares, and misses {missed}"));
        }
        let (first, last, tour) = (path[0], path[squares - 1], Self { board, path });
        if question.closed && !tour.is_closed() {
            let (first, last) = (board.name(first), board.name(last));
            return Err(format!("it is not closed: no move leads from {last} back to {first}"));
        }
        Ok(tour)
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut turns = vec![0u32; self.path.len()];
        for (turn, &square) in (1..).zip(&self.path) {
            turns[square as usize] = turn;
        }
        let width = self.board.squares().ilog10() as usize + 1;
        let rows = turns.chunks(self.board.cols as usize).map(|row| row.iter().format(" "));
        write!(f, "{:>width$}", rows.format("\n"))
    }
}
