//! A square of symbols, with heavy lines between its regions.

use crate::{ACCENT, INK, PALE, centred, page, path, rectangle, strokes, text};

const CELL: usize = 44;
const MARGIN: usize = 8;
const FONT: usize = 24;

#[derive(Clone, Debug)]
pub struct Cell {
    /// May be empty.
    pub text: String,
    pub region: usize,
    /// Bold, where the others are in colour.
    pub is_given: bool,
    pub is_shaded: bool,
}

/// The cells come row by row.
pub fn draw(cells: &[Cell]) -> String {
    let side = cells.len().isqrt();
    let (mut shades, mut symbols) = (centred().set("fill", "#e4e7eb"), centred());
    let (mut light, mut heavy) = (String::new(), String::new());
    for (at, cell) in cells.iter().enumerate() {
        let (x, y) = (MARGIN + at % side * CELL, MARGIN + at / side * CELL);
        let neighbours = [(at % side > 0, 1, 'v'), (at >= side, side, 'h')];
        for (_, step, way) in neighbours.into_iter().filter(|it| it.0) {
            let is_border = cells[at - step].region != cell.region;
            *(if is_border { &mut heavy } else { &mut light }) += &format!("M{x} {y}{way}{CELL}");
        }
        if cell.is_shaded {
            shades = shades.add(rectangle(x, y, CELL, CELL));
        }
        if !cell.text.is_empty() {
            let (name, value) =
                if cell.is_given { ("font-weight", "bold") } else { ("fill", ACCENT) };
            let symbol = text(&cell.text, x + CELL / 2, y + CELL / 2 + FONT * 7 / 20);
            symbols = symbols.add(symbol.set(name, value));
        }
    }
    let borders = strokes(INK).set("stroke-width", 3).set("stroke-linecap", "square");
    let frame = rectangle(MARGIN, MARGIN, side * CELL, side * CELL);
    let whole = side * CELL + 2 * MARGIN;
    let page = page(whole, whole).add(shades).add(strokes(PALE).add(path(light)));
    page.add(borders.add(path(heavy)).add(frame)).add(symbols.set("font-size", FONT)).to_string()
        + "\n"
}
