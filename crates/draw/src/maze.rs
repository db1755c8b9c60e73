//! A grid of walls, with a route and the cells that a search visited.

use svg::node::element::{Path, Polyline};

use crate::{BRIGHT, INK, circle, page};

const CELL: usize = 20;
/// A larger maze is shown scaled down to this.
const WIDEST_VIEW: usize = 1200;

/// A row and column, from 0.
type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    Visited,
    Wall,
}

/// The first of the `ends` is drawn hollow, which shows the direction.
pub fn draw(
    (rows, cols): Cell,
    ground: impl Fn(Cell) -> Ground,
    route: &[Cell],
    ends: &[Cell],
) -> String {
    let scale = (WIDEST_VIEW as f64 / rows.max(cols) as f64).min(CELL as f64);
    let shown = |length: usize| (length as f64 * scale).ceil();
    let mut page = page(cols, rows).set("width", shown(cols)).set("height", shown(rows));
    for (kind, fill) in [(Ground::Visited, "#bae3ff"), (Ground::Wall, INK)] {
        let mut runs = String::new();
        for row in 0..rows {
            let mut col = 0;
            while col < cols {
                let run = (col..cols).take_while(|&col| ground((row, col)) == kind).count();
                if run > 0 {
                    runs += &format!("M{col} {row}h{run}v1h-{run}z");
                }
                col += run + 1;
            }
        }
        let area = Path::new().set("d", runs).set("shape-rendering", "crispEdges");
        page = page.add(area.set("fill", fill));
    }
    let points: String = route.iter().map(|(row, col)| format!("{col}.5,{row}.5 ")).collect();
    let line = Polyline::new().set("points", points).set("fill", "none").set("stroke", BRIGHT);
    page = page.add(line.set("stroke-width", 0.4).set("stroke-linejoin", "round"));
    for (place, &(row, col)) in ends.iter().enumerate() {
        let dot = circle((col as f64 + 0.5, row as f64 + 0.5), 0.35).set("stroke", BRIGHT);
        let fill = if place == 0 { "white" } else { BRIGHT };
        page = page.add(dot.set("stroke-width", 0.2).set("fill", fill));
    }
    page.to_string() + "\n"
}
