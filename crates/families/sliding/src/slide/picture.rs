//! Boards and solutions to look at.

use itertools::Itertools;
use unriddle_draw::tiles::{Shift, Tile};
use unriddle_runtime::text::grouped;

use super::board::Board;
use super::labels::Labels;
use super::moves::Position;

const MOST_CELLS: usize = 2_500;
pub const MOST_MOVES: usize = 20_000;

/// A looping SVG animation of the moves, in either metric.
pub fn animation(board: &Board, moves: &[u32], labels: Labels<'_>) -> Result<String, String> {
    let shape = board.shape;
    let sizes = [(shape.cells(), MOST_CELLS, "cells"), (moves.len(), MOST_MOVES, "moves")];
    if let Some((count, most, unit)) = sizes.into_iter().find(|(count, most, _)| count > most) {
        let (count, most) = (grouped(count), grouped(most));
        return Err(format!(
            "an animation is limited to {most} {unit}, and this one needs {count}"
        ));
    }
    let still = |(tile, cell)| Tile::new(labels.of(tile).to_string(), shape.place(cell as usize));
    let mut tiles = (0..).zip(board.cells_of_tiles()).skip(1).map(still).collect_vec();
    let mut position = Position::new(board);
    for (beat, &pushed) in moves.iter().enumerate() {
        let slid = |tile: u32, cell| {
            tiles[tile as usize - 1].shifts.push(Shift { beat, to: shape.place(cell) })
        };
        position.push(pushed, slid).ok_or_else(|| format!("move {} is illegal", beat + 1))?;
    }
    Ok(unriddle_draw::tiles::draw(shape.rows, shape.cols, &tiles))
}

/// The rows in aligned columns, with `.` for the blank and no final line break.
pub fn grid_text(board: &Board) -> String {
    let width = (board.shape.cells() - 1).to_string().len();
    let cell = |&tile: &u32| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:width$}"),
    };
    board.tiles.chunks(board.shape.cols).map(|row| row.iter().map(cell).format(" ")).join("\n")
}
