//! A chequered board, with pieces or numbers on it.

use svg::node::element::Pattern;

use crate::{INK, centred, columns, page, path, polyline, rectangle, text};

const CELL: usize = 48;
const MARGIN: usize = 8;
/// A larger board is shown scaled down to this.
const WIDEST_VIEW: usize = 1200;

/// A cell that is not plain. Its row and column count from 0.
#[derive(Clone, Debug)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
    /// May be empty.
    pub text: String,
    /// Drawn in colour, as for what the user gave.
    pub marked: bool,
    pub blocked: bool,
}

impl Cell {
    pub fn new((row, col): (usize, usize), text: impl ToString, marked: bool) -> Self {
        Self { row, col, text: text.to_string(), marked, blocked: false }
    }
}

/// The board as an SVG document, whose length grows only with `cells` and `route`. A line runs
/// through the rows and columns of `route`, under the text.
pub fn draw(rows: usize, cols: usize, cells: &[Cell], route: &[(usize, usize)]) -> String {
    let dark = |x, y| rectangle(x, y, CELL, CELL).set("fill", "#d9c19b");
    let chequers = Pattern::new()
        .set("id", "chequers")
        .set("patternUnits", "userSpaceOnUse")
        .set("width", 2 * CELL)
        .set("height", 2 * CELL)
        .add(rectangle(0, 0, 2 * CELL, 2 * CELL).set("fill", "#f7ecd7"))
        .add(dark(CELL, 0))
        .add(dark(0, CELL));
    let longest = columns(cells.iter().map(|cell| &cell.text));
    let font = (CELL * 3 / 2 / longest.max(1)).clamp(4, if longest > 1 { 24 } else { 34 });
    let ground = rectangle(0, 0, cols * CELL, rows * CELL);
    let middle = |index: usize| index * CELL + CELL / 2;
    let mut board = centred()
        .set("transform", format!("translate({MARGIN} {MARGIN})"))
        .set("font-size", font)
        .add(ground.set("fill", "url(#chequers)").set("stroke", INK))
        .add(polyline(route.iter().map(|&(row, col)| (middle(col), middle(row))), "#e66a6a", 3.0));
    for cell in cells {
        let (x, y) = (cell.col * CELL, cell.row * CELL);
        if cell.blocked {
            let cross = format!("M{x} {y}l{CELL} {CELL}m0 -{CELL}l-{CELL} {CELL}");
            board = board
                .add(rectangle(x, y, CELL, CELL).set("fill", "#52606d"))
                .add(path(cross).set("stroke", "#9aa5b1"));
        } else if cell.marked {
            board = board.add(rectangle(x, y, CELL, CELL).set("fill", "#fb923c"));
        }
        if !cell.text.is_empty() {
            board = board.add(text(&cell.text, x + CELL / 2, y + CELL / 2 + font * 7 / 20));
        }
    }
    let (width, height) = (cols * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN);
    let shrink = (width.max(height) as f64 / WIDEST_VIEW as f64).max(1.0);
    let shown = |length: usize| (length as f64 / shrink).ceil();
    let page = page(width, height).set("width", shown(width)).set("height", shown(height));
    page.add(chequers).add(board).to_string() + "\n"
}
