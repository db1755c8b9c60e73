//! A graph with one route picked out.

use std::f64::consts::TAU;

use crate::{BRIGHT, Group, Path, Pixel, circle, columns, page, path, text};

const CELL: usize = 32;
const MARGIN: usize = 24;
const FONT: usize = 13;
const PALE: &str = "#cbd2d9";

/// Where the vertices go.
#[derive(Clone, Debug)]
pub enum Layout {
    /// Each vertex's row and column, from 0.
    Grid { rows: usize, cols: usize, cells: Vec<(usize, usize)> },
    /// Each vertex's label. They stand in a ring, those of the route first.
    Ring { labels: Vec<String> },
}

/// `route` lists vertices in walking order. Its first is drawn hollow, which shows the direction.
pub fn draw(layout: &Layout, edges: &[(usize, usize)], route: &[usize]) -> String {
    let steps = Vec::from_iter(route.windows(2).map(|step| (step[0], step[1])));
    draw_with(layout, edges, route, &steps)
}

/// The same with any edges picked out, where the route may be empty.
pub fn draw_with(
    layout: &Layout,
    edges: &[(usize, usize)],
    route: &[usize],
    steps: &[(usize, usize)],
) -> String {
    let mut labels = Group::new();
    let (width, height, points) = match layout {
        Layout::Grid { rows, cols, cells } => {
            let at = |index: usize| MARGIN + index * CELL;
            let points = cells.iter().map(|&(row, col)| (at(col), at(row))).collect();
            (at(cols.saturating_sub(1)) + MARGIN, at(rows.saturating_sub(1)) + MARGIN, points)
        }
        Layout::Ring { labels: names } => {
            let radius = (names.len() * CELL / 5).max(3 * CELL);
            let longest = columns(names);
            let middle = (radius + 2 * MARGIN + longest * FONT * 2 / 3, radius + 2 * MARGIN);
            let mut points = Vec::new();
            for (name, turn) in names.iter().zip(turns(names.len(), route)) {
                points.push(on_ring(middle, radius, turn));
                let (x, y) = on_ring(middle, radius + FONT + 3, turn);
                let anchor = if x < middle.0 { "end" } else { "start" };
                labels = labels.add(text(name, x, y + FONT / 3).set("text-anchor", anchor));
            }
            (2 * middle.0, 2 * middle.1, points)
        }
    };
    let mut dots = points.iter().map(|&point| circle(point, 3)).fold(Group::new(), Group::add);
    for (end, fill) in [(route.last(), BRIGHT), (route.first(), "white")] {
        if let Some(&end) = end {
            let mark = circle(points[end], 7).set("stroke", BRIGHT).set("stroke-width", 3);
            dots = dots.add(mark.set("fill", fill));
        }
    }
    let page = page(width, height).add(lines(&points, edges, PALE, 2));
    page.add(lines(&points, steps, BRIGHT, 6)).add(dots).add(labels).to_string() + "\n"
}

/// Each vertex's share of the way round the ring.
fn turns(vertices: usize, route: &[usize]) -> Vec<f64> {
    let (mut turns, mut placed) = (vec![None; vertices], 0.0);
    for vertex in route.iter().copied().chain(0..vertices) {
        if turns[vertex].is_none() {
            turns[vertex] = Some(placed / vertices as f64);
            placed += 1.0;
        }
    }
    turns.into_iter().flatten().collect()
}

fn on_ring((x, y): Pixel, radius: usize, turn: f64) -> Pixel {
    let (sin, cos) = (turn * TAU).sin_cos();
    let moved = |from: usize, share: f64| (from as f64 + radius as f64 * share).round() as usize;
    (moved(x, sin), moved(y, -cos))
}

fn lines(points: &[Pixel], edges: &[(usize, usize)], colour: &str, width: usize) -> Path {
    let line = |&(from, to): &(usize, usize)| match (points[from], points[to]) {
        ((x, y), _) if from == to => format!("M{x} {y}c-24 28 24 28 0 0"),
        ((x, y), (to_x, to_y)) => format!("M{x} {y}L{to_x} {to_y}"),
    };
    let lines = path(edges.iter().map(line).collect::<String>()).set("fill", "none");
    lines.set("stroke", colour).set("stroke-width", width).set("stroke-linecap", "round")
}
