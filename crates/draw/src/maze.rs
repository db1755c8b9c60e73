//! A grid of walls, with a route and the cells that a search visited.

use crate::{BRIGHT, INK, circle, page, path, polyline};

const CELL: usize = 20;
/// A larger maze is shown scaled down to this.
const WIDEST_VIEW: usize = 1200;

/// A row and column, from 0.
type Cell = (usize, usize);

/// The first of the `ends` is drawn hollow, which shows the direction.
pub fn draw(
    (rows, cols): Cell,
    is_wall: &dyn Fn(Cell) -> bool,
    is_visited: &dyn Fn(Cell) -> bool,
    route: &[Cell],
    ends: &[Cell],
) -> String {
    let scale = (WIDEST_VIEW as f64 / rows.max(cols) as f64).min(CELL as f64);
    let shown = |length: usize| (length as f64 * scale).ceil();
    let mut page = page(cols, rows).set("width", shown(cols)).set("height", shown(rows));
    for (is_filled, fill) in [(is_visited, "#bae3ff"), (is_wall, INK)] {
        let mut runs = String::new();
        for row in 0..rows {
            let mut col = 0;
            while col < cols {
                let run = (col..cols).take_while(|&col| is_filled((row, col))).count();
                if run > 0 {
                    runs += &format!("M{col} {row}h{run}v1h-{run}z");
                }
                col += run + 1;
            }
        }
        page = page.add(path(runs).set("shape-rendering", "crispEdges").set("fill", fill));
    }
    let middle = |&(row, col): &Cell| (col as f64 + 0.5, row as f64 + 0.5);
    page = page.add(polyline(route.iter().map(middle), BRIGHT, 0.4));
    for (place, end) in ends.iter().enumerate() {
        let dot = circle(middle(end), 0.35).set("stroke", BRIGHT);
        let fill = if place == 0 { "white" } else { BRIGHT };
        page = page.add(dot.set("stroke-width", 0.2).set("fill", fill));
    }
    page.to_string() + "\n"
}
