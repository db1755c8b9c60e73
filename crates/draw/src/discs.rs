//! A square board with round pieces, as in draughts.

use svg::node::element::{Group, Marker, Path};

use crate::{INK, circle, page, rectangle, text, through_cells};

const CELL: usize = 60;
const MARGIN: usize = 8;
const CAPTION: usize = 30;
const ARROW: &str = "#dc2626";

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub dark: bool,
    pub crowned: bool,
}

/// A cell that is played on.
#[derive(Clone, Debug)]
pub struct Square {
    /// The row and column, from 0.
    pub cell: (usize, usize),
    pub label: String,
    pub disc: Option<Disc>,
}

/// The board as an SVG document, with an arrow through the cells of `route`.
pub fn draw(side: usize, squares: &[Square], route: &[(usize, usize)], caption: &str) -> String {
    let width = side * CELL;
    let mut board = Group::new()
        .set("transform", format!("translate({MARGIN} {MARGIN})"))
        .set("font-family", "sans-serif")
        .set("fill", INK)
        .add(rectangle(0, 0, width, width).set("fill", "#f7ecd7"))
        .add(text(caption, 0, width + CAPTION - MARGIN).set("font-size", 16));
    for Square { cell: (row, col), label, disc } in squares {
        board = board
            .add(rectangle(col * CELL, row * CELL, CELL, CELL).set("fill", "#cfb083"))
            .add(text(label, col * CELL + 2, row * CELL + 11).set("font-size", 10));
        let Some(disc) = disc else { continue };
        let (x, y) = (col * CELL + CELL / 2, row * CELL + CELL / 2);
        let colour = if disc.dark { INK } else { "white" };
        board = board.add(circle((x, y), CELL / 3).set("fill", colour).set("stroke", INK));
        if disc.crowned {
            let crown = format!("M{x} {y}m-10 8l-3 -15 8 6 5 -10 5 10 8 -6 -3 15z");
            board = board.add(Path::new().set("d", crown).set("fill", "#d99a06"));
        }
    }
    if !route.is_empty() {
        let head = Marker::new().set("id", "head").set("orient", "auto").set("overflow", "visible");
        let line = through_cells(route, CELL);
        board = board
            .add(head.add(Path::new().set("d", "M-3 -2l4 2 -4 2z").set("fill", ARROW)))
            .add(line.set("stroke", ARROW).set("stroke-width", 3).set("marker-end", "url(#head)"));
    }
    board = board.add(rectangle(0, 0, width, width).set("fill", "none").set("stroke", INK));
    page(width + 2 * MARGIN, width + 2 * MARGIN + CAPTION).add(board).to_string() + "\n"
}
