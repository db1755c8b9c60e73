//! Boards as text and as SVG, and the tree of a small search.

use unriddle_draw::board::{self, Cell};
use unriddle_draw::tree::draw_backtracking;
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error};

use super::board::{Board, sorted, squares};
use super::model::{Least, Placing, Plain};
use super::symmetry::Symmetries;

/// Fits 80 columns.
const LARGEST_IN_TEXT: u32 = 40;
const LARGEST_IN_SVG: u32 = 10_000;
const LARGEST_IN_TREE: u32 = 12;
/// The whole tree of 8 queens fits.
const MOST_NODES: usize = 2500;

/// The board with the queens of its first columns, or nothing if it is too wide.
pub fn text(board: &Board, rows: &[u32], gap: &str) -> String {
    let size = if board.size <= LARGEST_IN_TEXT { board.size } else { 0 };
    let cell = |row, col: u32| match rows.get(col as usize - 1) {
        queen if queen == Some(&row) || board.given.contains(&(row, col)) => "Q",
        _ if board.blocked.contains(&(row, col)) => "#",
        _ => ".",
    };
    let line = |row| Vec::from_iter((1..=size).map(|col| cell(row, col))).join(gap);
    Vec::from_iter((1..=size).map(line)).join("\n")
}

pub fn svg(board: &Board, rows: &[u32]) -> Result<String, Error> {
    board.require_at_most(LARGEST_IN_SVG, "a board to draw")?;
    let at = |(row, col): (u32, u32)| Cell {
        row: row as usize - 1,
        col: col as usize - 1,
        ..Cell::default()
    };
    let blocked = sorted(&board.blocked).into_iter().map(|it| Cell { blocked: true, ..at(it) });
    let queen = |it| Cell { text: "♛".into(), marked: board.given.contains(&it), ..at(it) };
    let (cells, size) = (Vec::from_iter(blocked.chain(squares(rows).map(queen))), rows.len());
    Ok(board::draw(size, size, &cells))
}

/// The tree of backtracking by columns: all of it, or as far as the first solution.
pub fn tree(
    board: &Board,
    distinct: bool,
    whole: bool,
    control: &Control,
) -> Result<String, Error> {
    board.require_at_most(LARGEST_IN_TREE, "a board whose tree is drawn")?;
    let model = Least(Plain::new(board, true), &Symmetries::of(board, distinct));
    let tree = Backtrack::new(model, &control.overtime())
        .tree(MOST_NODES + 1, |Least(model, _), _| text(board, model.rows(), ""));
    let mut nodes = tree.verdict.solved().unwrap_or_default();
    if let Some(first) = nodes.iter().position(|node| node.is_solution && !whole) {
        nodes.truncate(first + 1);
    }
    if nodes.len() > MOST_NODES {
        nodes.truncate(MOST_NODES);
        control.notice(&format!("the tree shows only its first {} nodes", grouped(MOST_NODES)));
    }
    let parts = nodes.into_iter().map(|it| (it.parent, it.label, it.is_solution, it.is_dead_end));
    Ok(draw_backtracking(parts))
}
