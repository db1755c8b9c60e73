//! Numbers or letters in rows of cells, tinted by their kind.

use unriddle_draw::sketch::{Sketch, TINTS};

pub const MOST_CELLS: usize = 420;
/// A Fibonacci number, so that the golden patterns nearly repeat from row to row.
const COLUMNS: usize = 21;
const CELL: f64 = 40.0;
const MARGIN: f64 = 20.0;
const LINE: f64 = 24.0;

/// `kinds` names the tints, and each cell is a label and its kind.
pub fn draw(kinds: &[String], cells: &[(String, usize)]) -> String {
    let mut sketch = Sketch::default();
    let tint = |kind: usize| TINTS[kind % TINTS.len()];
    let mut top = MARGIN;
    for (kind, name) in kinds.iter().enumerate().take(TINTS.len()) {
        sketch.rectangle((MARGIN, top), (16.0, 16.0), tint(kind), "none");
        sketch.caption(name, (MARGIN + LINE, top + 8.0));
        top += LINE;
    }
    for (place, (label, kind)) in cells.iter().enumerate() {
        let (row, col) = ((place / COLUMNS) as f64, (place % COLUMNS) as f64);
        let (x, y) = (MARGIN + col * CELL, top + row * CELL);
        sketch.rectangle((x, y), (CELL, CELL), tint(*kind), "white");
        sketch.label(label, (x + CELL / 2.0, y + CELL / 2.0), 14.0);
    }
    let height = top + cells.len().div_ceil(COLUMNS) as f64 * CELL + MARGIN;
    sketch.finish(2.0 * MARGIN + COLUMNS as f64 * CELL, height)
}
