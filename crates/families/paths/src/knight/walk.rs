//! The model for backtracking: a tour grows one square at a time. It cuts hopeless branches,
//! and tries the square with the fewest exits first.

use std::cmp::Reverse;

use unriddle_engines::backtrack::Model;

use super::board::Square;
use super::question::Question;

/// Its solutions are the tours as they are counted: one direction of each, unless the start of an
/// open tour is given.
pub struct Walk {
    question: Question,
    path: Vec<Square>,
    /// The start of a closed tour stays free, since the knight must return to it.
    free: Vec<bool>,
    /// The free neighbours of each square.
    exits: Vec<u8>,
    /// The free squares with one exit at most.
    cramped: usize,
    /// A tour to try before any other.
    guide: Vec<Square>,
}

impl Walk {
    /// Going straight to a `guide` leaves other tours near its end to be found cheaply.
    pub fn new(question: Question, mut guide: Vec<Square>) -> Self {
        if question.closed && guide.get(1) > guide.last() {
            guide[1..].reverse();
        }
        let exits = question.board.degrees();
        let cramped = exits.iter().filter(|&&exits| exits <= 1).count();
        Self { question, path: vec![], free: vec![true; exits.len()], exits, cramped, guide }
    }

    fn is_open_to(&self, square: Square) -> bool {
        self.free[square as usize] && square != self.path[0]
    }

    fn is_cramped(&self, square: Square) -> bool {
        self.free[square as usize] && self.exits[square as usize] <= 1
    }

    /// A cramped square that is not entered now can only be the end, of which there is one.
    fn is_hopeless(&self, head: Square) -> bool {
        let (board, start) = (self.question.board, self.path[0]);
        let next = board.neighbours(head).any(|square| square != start && self.is_cramped(square));
        let ends = self.cramped - usize::from(next) - usize::from(self.is_cramped(start));
        if !self.question.closed {
            return ends > 1;
        }
        let returns = |second| board.neighbours(start).any(|it| it > second && self.is_open_to(it));
        ends > 0 || self.path.get(1).is_some_and(|&second| !returns(second))
    }

    /// With a side of 4, outer lines lead only to inner ones, and a tour passes from one inner
    /// line to the other just once, half way.
    fn keeps_rhythm(&self, from: Square, to: Square) -> bool {
        let board = self.question.board;
        let (from, to) = (board.point(from), board.point(to));
        let crosses = |side, from, to| side == 4 && matches!((from, to), (1, 2) | (2, 1));
        2 * self.path.len() == self.free.len()
            || !crosses(board.rows, from.0, to.0) && !crosses(board.cols, from.1, to.1)
    }

    fn set_free(&mut self, square: Square, free: bool) {
        if self.question.closed && self.path.is_empty() {
            return;
        }
        let change = |count: usize, up| if up { count + 1 } else { count - 1 };
        self.free[square as usize] = free;
        if self.exits[square as usize] <= 1 {
            self.cramped = change(self.cramped, free);
        }
        for other in self.question.board.neighbours(square) {
            let was_cramped = self.is_cramped(other);
            self.exits[other as usize] = change(self.exits[other as usize].into(), free) as u8;
            if was_cramped != self.is_cramped(other) {
                self.cramped = change(self.cramped, !free);
            }
        }
    }
}

impl Model for Walk {
    type Choice = Square;

    fn choices(&mut self, out: &mut Vec<Square>) {
        let Some(&head) = self.path.last() else { return out.extend(self.question.starts()) };
        let (board, first) = (self.question.board, out.len());
        let moves = board.neighbours(head).filter(|&square| self.is_open_to(square));
        if !self.is_hopeless(head) {
            out.extend(moves.filter(|&square| self.keeps_rhythm(head, square)));
            let guided = self.guide.get(self.path.len());
            out[first..].sort_by_key(|&it| {
                (guided != Some(&it), self.exits[it as usize], Reverse(board.remoteness(it)))
            });
        }
    }

    fn make(&mut self, &square: &Square) {
        self.set_free(square, false);
        self.path.push(square);
    }

    fn undo(&mut self, &square: &Square) {
        self.path.pop();
        self.guide.clear();
        self.set_free(square, true);
    }

    fn is_solved(&self) -> bool {
        let Question { board, closed, from } = self.question;
        self.path.len() == self.free.len()
            && match self.path[..] {
                [first, second, .., last] if closed => board.joins(last, first) && second < last,
                [first, .., last] => !closed && (from.is_some() || first < last),
                _ => !closed,
            }
    }
}
