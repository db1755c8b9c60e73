//! Which tours are meant, and the theorems that rule them out.

use unriddle_runtime::Fault;

use super::board::{Board, Square};

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub board: Board,
    pub closed: bool,
    pub from: Option<Square>,
}

impl Question {
    /// The start is a row and a column, from 1.
    pub fn new(board: Board, closed: bool, from: Option<(u32, u32)>) -> Result<Self, Fault> {
        let from = from.map(|(row, col)| {
            let hint = if row.min(col) == 0 { "; rows and columns count from 1" } else { "" };
            let refusal = || format!("the start {row},{col} is off the {board} board{hint}");
            board.square((row, col)).ok_or_else(refusal)
        });
        Ok(Self { board, closed, from: from.transpose()? })
    }

    /// Why there is no such tour, if a theorem says so. That settles every closed question; a few
    /// open ones, on boards of 24 squares at most, are left to an exhaustive search.
    pub fn obstacle(&self) -> Option<String> {
        let board = self.board;
        let reason = match board.sides() {
            (1, 1) if !self.closed => return None,
            (1, _) | (2, 2) => "a knight has no move there",
            (2, _) => "a knight moves two squares along it each time, and so misses half of them",
            _ if !self.closed => return self.bad_start(self.from?),
            _ if board.squares() % 2 == 1 => {
                "each move changes colour, so it needs an even number of squares"
            }
            (4, _) | (_, 4) => {
                "with a side of 4 it would alternate between outer and inner lines as well as \
                 between colours, and so miss half of the squares"
            }
            (3, 6 | 8) => "3x6 and 3x8 are the exceptions in Schwenk's theorem",
            _ => return None,
        };
        Some(format!("{board} has no {}: {reason}", self.noun()))
    }

    fn bad_start(&self, start: Square) -> Option<String> {
        let (board, (row, col)) = (self.board, self.board.place(start));
        let is_inner = |side, line| side == 4 && (line == 2 || line == 3);
        let reason = if board.squares() % 2 == 1 && board.colour(start) == 1 {
            "each move changes colour, and the corners' colour has one square more, so a tour \
             starts and ends on it"
        } else if is_inner(board.rows, row) {
            "on 4 rows, a tour starts and ends in row 1 or 4"
        } else if is_inner(board.cols, col) {
            "on 4 columns, a tour starts and ends in column 1 or 4"
        } else {
            return None;
        };
        Some(format!("{board} has no tour from {row},{col}: {reason}"))
    }

    /// The reason once a complete search has found nothing.
    pub fn exhausted(&self) -> String {
        let (board, noun, origin) = (self.board, self.noun(), self.origin());
        format!("{board} has no {noun}{origin}, as an exhaustive search shows")
    }

    /// The squares that a search must try as the first. A closed tour may begin anywhere.
    pub fn starts(self) -> impl Iterator<Item = Square> {
        let fixed = self.from.or(self.closed.then_some(0));
        let all = fixed.map_or(0..self.board.squares(), |start| start..start + 1);
        all.filter(move |&start| self.bad_start(start).is_none())
    }

    pub fn noun(&self) -> &'static str {
        if self.closed { "closed tour" } else { "tour" }
    }

    /// ` from 2,3`, or nothing.
    pub fn origin(&self) -> String {
        self.from.map(|from| format!(" from {}", self.board.name(from))).unwrap_or_default()
    }
}
