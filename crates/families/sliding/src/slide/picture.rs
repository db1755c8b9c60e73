//! Boards and solutions to look at.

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
    for (count, most, unit) in
        [(shape.cells(), MOST_CELLS, "cells"), (moves.len(), MOST_MOVES, "moves")]
    {
        if count > most {
            let (count, most) = (grouped(count), grouped(most));
            return Err(format!(
                "an animation is limited to {most} {unit}, and this one needs {count}"
            ));
        }
    }
    let still = |(number, &cell): (usize, &u32)| Tile {
        label: labels.of(number as u32).to_string(),
        start: shape.place(cell as usize),
        shifts: Vec::new(),
    };
    let mut tiles: Vec<_> = board.cells_of_tiles().iter().enumerate().skip(1).map(still).collect();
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
    let row = |tiles: &[u32]| tiles.iter().map(cell).collect::<Vec<_>>().join(" ");
    board.tiles.chunks(board.shape.cols).map(row).collect::<Vec<_>>().join("\n")
}
