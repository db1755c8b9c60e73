//! The textbook models: backtracking by columns, every permutation, and A*.

use unriddle_engines::backtrack::Model;
use unriddle_engines::search::Problem;

use super::board::{Board, Square, squares};
use super::symmetry::Symmetries;
use super::verify;
use crate::least::Images;

/// A model that places queens.
pub trait Placing: Model<Choice = Square> + Clone + Send + Sync {
    /// The row of the queen in each column, once it is solved.
    fn rows(&self) -> &[u32];
}

/// Whether the next column may have its queen in this row.
fn fits(board: &Board, rows: &[u32], row: u32) -> bool {
    let col = rows.len() as u32 + 1;
    let attacks = |(r, c): Square| r == row || c == col || r.abs_diff(row) == c.abs_diff(col);
    !board.blocked.contains(&(row, col))
        && !squares(rows).any(attacks)
        && !board.given.iter().any(|&given| given != (row, col) && attacks(given))
}

/// Fills the columns from the left.
#[derive(Clone)]
pub struct Plain<'a> {
    board: &'a Board,
    rows: Vec<u32>,
    /// Without pruning, every permutation of the rows is built before it is checked.
    prunes: bool,
}

impl<'a> Plain<'a> {
    pub fn new(board: &'a Board, prunes: bool) -> Self {
        Self { board, rows: Vec::new(), prunes }
    }
}

impl Model for Plain<'_> {
    type Choice = Square;

    fn choices(&mut self, out: &mut Vec<Square>) {
        let allowed = |row: &u32| match self.prunes {
            true => fits(self.board, &self.rows, *row),
            false => !self.rows.contains(row),
        };
        let col = self.rows.len() as u32 + 1;
        out.extend((1..=self.board.size).filter(allowed).map(|row| (row, col)));
    }

    fn make(&mut self, &(row, _): &Square) {
        self.rows.push(row);
    }

    fn undo(&mut self, _: &Square) {
        self.rows.pop();
    }

    fn is_solved(&self) -> bool {
        self.rows.len() == self.board.size as usize
            && (self.prunes || verify::fault(self.board, squares(&self.rows)).is_none())
    }
}

impl Placing for Plain<'_> {
    fn rows(&self) -> &[u32] {
        &self.rows
    }
}

impl<M: Placing> Images<M> for Symmetries {
    fn has_least(&self, model: &M) -> bool {
        self.is_least(model.rows())
    }
}

/// The same tree for the search engine. A move places a queen, and the bound is the queens to go.
pub struct Placements<'a>(pub &'a Board, pub &'a Symmetries);

impl Problem for Placements<'_> {
    type State = Vec<u32>;

    fn start(&self) -> Vec<u32> {
        Vec::new()
    }

    fn successors(&self, rows: &Vec<u32>, mut visit: impl FnMut(Vec<u32>, u64)) {
        for row in (1..=self.0.size).filter(|&row| fits(self.0, rows, row)) {
            visit([rows, &[row][..]].concat(), 1);
        }
    }

    fn is_goal(&self, rows: &Vec<u32>) -> bool {
        rows.len() == self.0.size as usize && self.1.is_least(rows)
    }

    fn lower_bound(&self, rows: &Vec<u32>) -> u64 {
        u64::from(self.0.size) - rows.len() as u64
    }

    fn heap_bytes(&self, rows: &Vec<u32>) -> usize {
        size_of_val(&rows[..]) + 16
    }
}
