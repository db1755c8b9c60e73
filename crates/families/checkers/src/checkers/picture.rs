//! The board, drawn with Black's end at the top.

use itertools::Itertools;
use unriddle_draw::sketch::{INK, Point, Sketch};

use super::moves::Move;
use super::position::{Piece, Position, SQUARES, Side, place, square_at};

const CELL: f64 = 60.0;
const MARGIN: f64 = 8.0;
const CROWN: [(i8, i8); 7] = [(-10, 8), (-13, -7), (-5, -1), (0, -11), (5, -1), (13, -7), (10, 8)];

/// Men are `b` and `w`, and kings `B` and `W`. The numbers of the squares stand beside the board.
pub fn text(position: &Position) -> String {
    let sign = |it: Piece| if it.side == Side::Black { ['b', 'B'] } else { ['w', 'W'] };
    let letter = |square| position.piece(square).map_or('.', |it| sign(it)[usize::from(it.king)]);
    let line = |row| {
        let (mut pieces, mut numbers) = (String::new(), String::new());
        for square in (0..8).map(|col| square_at(row, col)) {
            pieces.extend([' ', square.map_or(' ', letter)]);
            numbers += &square.map_or("  ".into(), |square| format!("{square:2}"));
        }
        format!("{pieces}     {}", numbers.trim_end())
    };
    (0..8).map(line).join("\n")
}

/// With an arrow along `shown`, which may be the next move or the last.
pub fn svg(position: &Position, shown: Option<&Move>) -> String {
    let (mut sketch, side) = (Sketch::default(), 8.0 * CELL);
    sketch.rectangle((MARGIN, MARGIN), (side, side), "#f7ecd7", "none");
    for square in SQUARES {
        let (x, y) = middle(square);
        let (left, top) = (x - CELL / 2.0, y - CELL / 2.0);
        sketch.rectangle((left, top), (CELL, CELL), "#cfb083", "none");
        sketch.label(&square.to_string(), (left + 8.0, top + 7.5), 10.0);
        let Some(Piece { side, king }) = position.piece(square) else { continue };
        sketch.circle((x, y), CELL / 3.0, if side == Side::Black { INK } else { "white" }, INK);
        if king {
            let crown = CROWN.map(|(across, down)| (x + f64::from(across), y + f64::from(down)));
            sketch.polygon(&crown, "#d99a06", "none");
        }
    }
    if let Some(shown) = shown {
        sketch.arrow(&shown.route().iter().copied().map(middle).collect_vec(), "#dc2626", 3.0);
    }
    sketch.rectangle((MARGIN, MARGIN), (side, side), "none", INK);
    sketch.caption(&format!("{} to move", position.to_move()), (MARGIN, side + 25.0));
    sketch.finish(side + 2.0 * MARGIN, side + 2.0 * MARGIN + 30.0)
}

fn middle(square: u8) -> Point {
    let (row, col) = place(square);
    (MARGIN + (f64::from(col) + 0.5) * CELL, MARGIN + (f64::from(row) + 0.5) * CELL)
}
