//! A solution as text and as a picture, and the tree of a small search.

use std::fmt::Write;
use std::sync::Arc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::board::{self, Cell};
use unriddle_request::Part;
use unriddle_request::parts::Drawing;
use unriddle_request::solutions::Verb;
use unriddle_runtime::Control;
use unriddle_runtime::text::counted;

use super::board::{Board, sorted, squares};
use super::model::{Placing, Plain};
use super::symmetry::Symmetries;
use super::trace::Extent;
use crate::least::Least;

/// Fits 80 columns.
const LARGEST_IN_TEXT: u32 = 40;
const LARGEST_IN_SVG: u32 = 10_000;
const LARGEST_IN_TREE: u32 = 12;
/// The whole tree of 8 queens fits.
const MOST_NODES: usize = 2500;

#[derive(Serialize, JsonSchema)]
pub struct QueenRows {
    /// The row of the queen in each column, from 1.
    pub rows: Vec<u32>,
    #[serde(skip)]
    pub board: Arc<Board>,
    #[serde(skip)]
    pub verb: Verb,
}

impl Part for QueenRows {
    fn words(&self) -> String {
        let queens = || counted(self.rows.len(), "queen");
        let mut text = match self.verb {
            Verb::Verify => return format!("Valid: {}, and no attacks.", queens()),
            Verb::Solve => format!("{}, by the row in each column:\n", queens()),
            Verb::List | Verb::Count => String::new(),
        };
        text.reserve(self.rows.len() * (self.rows.len().to_string().len() + 1));
        let _ = write!(text, "{}", self.rows.iter().format(" "));
        if self.verb == Verb::Solve && self.board.size <= LARGEST_IN_TEXT {
            text = text + "\n" + &grid(&self.board, &self.rows, " ");
        }
        text
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        let Self { board, rows, .. } = self;
        if let Err(fault) = board.require_at_most(LARGEST_IN_SVG, "a board to draw") {
            return Some(Err(fault.to_string()));
        }
        let at = |(row, col): (u32, u32)| (row as usize - 1, col as usize - 1);
        let blocked = |it| Cell { blocked: true, ..Cell::new(at(it), "", false) };
        let queen = |it| Cell::new(at(it), "♛", board.given.contains(&it));
        let cells = sorted(&board.blocked).into_iter().map(blocked).chain(squares(rows).map(queen));
        Some(Ok(board::draw(rows.len(), rows.len(), &cells.collect_vec(), &[])))
    }
}

/// The board with the queens of its first columns.
fn grid(board: &Board, rows: &[u32], gap: &str) -> String {
    let cell = |row, col: u32| match rows.get(col as usize - 1) {
        queen if queen == Some(&row) || board.given.contains(&(row, col)) => "Q",
        _ if board.blocked.contains(&(row, col)) => "#",
        _ => ".",
    };
    (1..=board.size).map(|row| (1..=board.size).map(|col| cell(row, col)).join(gap)).join("\n")
}

/// The tree of backtracking by columns.
pub fn tree(board: Arc<Board>, extent: Extent) -> Drawing {
    Drawing::by(move |control| {
        let size = board.require_at_most(LARGEST_IN_TREE, "a board whose tree is drawn");
        size.map_err(|fault| fault.to_string())?;
        let symmetries = &Symmetries::of(&board, extent == Extent::Whole { distinct: true });
        let (model, whole) = (Plain::new(&board, true), extent != Extent::FirstSolution);
        let (model, control) = (Least(model, symmetries), &control.overtime());
        let label = |it: &Least<Plain, _>, _: &[_]| grid(&board, it.0.rows(), "");
        crate::tree::draw(model, (MOST_NODES, whole), control, label)
    })
}
