//! A packing in SVG, layer by layer.

use std::f64::consts::TAU;

use unriddle_draw::sketch::{INK, PALE, Sketch};
use unriddle_runtime::text::grouped;

use super::board::Grid;
use super::shape::plus;

const MOST_CELLS: usize = 10_000;
const CELL: f64 = 32.0;
const MARGIN: f64 = 12.0;
const CAPTION: f64 = 22.0;
/// Layers go on to the next line rather than pass this many cells.
const WIDEST: i32 = 36;

pub fn draw(signs: &Grid<char>) -> Result<String, String> {
    if signs.values.len() > MOST_CELLS {
        return Err(format!("a picture has {} cells at most", grouped(MOST_CELLS)));
    }
    let [layers, rows, cols] = signs.sides;
    let across = (WIDEST / (cols + 1)).clamp(1, layers);
    let caption = if layers > 1 { CAPTION } else { 0.0 };
    let width = f64::from(cols.max(if layers > 1 { 2 } else { 1 })) * CELL + 2.0 * MARGIN;
    let height = f64::from(rows) * CELL + 2.0 * MARGIN + caption;
    let corner = |[layer, row, col]: [i32; 3]| {
        let x = f64::from(layer % across) * width + f64::from(col) * CELL;
        let y = f64::from(layer / across) * height + f64::from(row) * CELL;
        (x + MARGIN, y + MARGIN + caption)
    };
    let mut sketch = Sketch::default();
    for layer in (0..layers).filter(|_| layers > 1) {
        let (x, y) = corner([layer, 0, 0]);
        sketch.caption(&format!("layer {}", layer + 1), (x, y - CAPTION / 2.0 - 3.0));
    }
    let cells = || signs.iter().filter(|it| it.1 != '#');
    for (point, sign) in cells() {
        let (x, y) = corner(point);
        if sign == '.' {
            sketch.rectangle((x, y), (CELL, CELL), "white", PALE);
        } else {
            sketch.rectangle((x, y), (CELL, CELL), &tint(sign), &tint(sign));
            sketch.label(&sign.to_string(), (x + CELL / 2.0, y + CELL / 2.0), 15.0);
        }
    }
    // Each side of a cell: the step across it, and its two ends.
    const SIDES: [[[i32; 3]; 3]; 4] = [
        [[0, -1, 0], [0, 0, 0], [0, 0, 1]],
        [[0, 1, 0], [0, 1, 0], [0, 1, 1]],
        [[0, 0, -1], [0, 0, 0], [0, 1, 0]],
        [[0, 0, 1], [0, 0, 1], [0, 1, 1]],
    ];
    for (point, sign) in cells().filter(|it| it.1 != '.') {
        for [_, from, to] in SIDES.iter().filter(|it| signs.get(plus(point, it[0])) != Some(sign)) {
            sketch.line(&[from, to].map(|&end| corner(plus(point, end))), INK, 2.0);
        }
    }
    Ok(sketch.finish(f64::from(across) * width, f64::from((layers - 1) / across + 1) * height))
}

/// A light colour. The golden angle keeps those of nearby letters apart.
fn tint(letter: char) -> String {
    let hue = f64::from(u32::from(letter)) * 0.381_966;
    let channel = |third: f64| (210.0 + 45.0 * (TAU * (hue + third / 3.0)).cos()) as u8;
    format!("#{:02x}{:02x}{:02x}", channel(0.0), channel(1.0), channel(2.0))
}
