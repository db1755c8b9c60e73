//! A directed graph of labelled boxes, with one path picked out.

use std::collections::BTreeSet;

use crate::{
    ACCENT, CHARACTER, PALE, Path, Point, centred, circle, columns, page, rectangle, strokes, text,
    tip,
};

const FONT: usize = 13;
const LINE: usize = 16;
const PADDING: usize = 6;
const GAP: usize = 44;

#[derive(Clone, Debug)]
pub struct Node {
    /// It may have several lines.
    pub label: String,
    /// The row and the column, from 0.
    pub cell: (usize, usize),
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each row is centred.
    Layers,
    /// A grid, whose empty cells are dots.
    Grid { rows: usize, cols: usize },
}

/// `path` lists nodes in walking order, and its steps are numbered. An edge whose reverse is also
/// there is drawn once, without an arrow.
pub fn draw(
    caption: &str,
    layout: Layout,
    nodes: &[Node],
    edges: &BTreeSet<(usize, usize)>,
    path: &[usize],
) -> String {
    let width = columns(nodes.iter().flat_map(|node| node.label.lines())) * CHARACTER + 2 * PADDING;
    let lines = nodes.iter().map(|node| node.label.lines().count()).max().unwrap_or(0);
    let height = lines * LINE + 2 * PADDING;
    let lengths = match layout {
        Layout::Grid { rows, cols } => vec![cols; rows],
        Layout::Layers => row_lengths(nodes),
    };
    let cols = lengths.iter().copied().max().unwrap_or(0);
    let corner = |(row, col): (usize, usize)| {
        let x = GAP + (2 * col + cols - lengths[row]) * (width + GAP) / 2;
        (x, GAP + LINE + row * (height + GAP))
    };
    let half = (width as f64 / 2.0, height as f64 / 2.0);
    let middle = |cell| (corner(cell).0 as f64 + half.0, corner(cell).1 as f64 + half.1);
    let link =
        |from: usize, to: usize| curve(middle(nodes[from].cell), middle(nodes[to].cell), half);

    let mut behind = strokes(PALE);
    if let Layout::Grid { rows, cols } = layout {
        for (x, y) in (0..rows * cols).map(|at| middle((at / cols, at % cols))) {
            behind = behind.add(circle((x, y), 2));
        }
    }
    for &(from, to) in edges {
        if !edges.contains(&(to, from)) {
            behind = behind.add(link(from, to).0.set("marker-end", "url(#edge)"));
        } else if from < to {
            behind = behind.add(link(from, to).0);
        }
    }
    let mut front = centred();
    for (index, node) in nodes.iter().enumerate() {
        let ((x, y), is_on_path) = (corner(node.cell), path.contains(&index));
        let fill = match (node.is_goal, is_on_path) {
            (true, _) => "#bbf7d0",
            (_, true) => "#ffedd5",
            _ => "white",
        };
        let frame = rectangle(x, y, width, height).set("rx", 5).set("fill", fill);
        front = front.add(frame.set("stroke", if is_on_path { ACCENT } else { PALE }));
        for (line, content) in node.label.lines().enumerate() {
            front = front.add(text(content, x + width / 2, y + PADDING + FONT + line * LINE));
        }
    }
    for (step, number) in path.windows(2).zip(1..) {
        let (line, (x, y)) = link(step[0], step[1]);
        let line = line.set("fill", "none").set("stroke", ACCENT).set("stroke-width", 2.5);
        let disc = circle((x, y), 9).set("fill", ACCENT);
        let number = text(&format!("{number}"), x as usize, y as usize + 4).set("font-size", 10);
        front = front.add(line.set("marker-end", "url(#step)")).add(disc);
        front = front.add(number.set("fill", "white"));
    }
    let page_width =
        (GAP + cols * (width + GAP)).max(2 * LINE + caption.chars().count() * CHARACTER);
    let page = page(page_width, GAP + LINE + lengths.len() * (height + GAP));
    let page = page.set("font-family", "monospace").add(tip("edge", PALE)).add(tip("step", ACCENT));
    page.add(text(caption, LINE, LINE + PADDING)).add(behind).add(front).to_string() + "\n"
}

fn row_lengths(nodes: &[Node]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for (row, col) in nodes.iter().map(|node| node.cell) {
        lengths.resize(lengths.len().max(row + 1), 0);
        lengths[row] = lengths[row].max(col + 1);
    }
    lengths
}

/// A line between the borders of two boxes, and its middle. It bows, to pass the boxes between.
fn curve(from: Point, to: Point, half: Point) -> (Path, Point) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bow = (1.6 * GAP as f64 / dx.hypot(dy)).min(0.18);
    let control = (from.0.midpoint(to.0) - dy * bow, from.1.midpoint(to.1) + dx * bow);
    let border = |(x, y): Point| {
        let (dx, dy) = (control.0 - x, control.1 - y);
        let share = (half.0 / dx.abs()).min(half.1 / dy.abs()).min(1.0);
        (x + dx * share, y + dy * share)
    };
    let ((x, y), (end_x, end_y), (via_x, via_y)) = (border(from), border(to), control);
    let middle =
        (x.midpoint(end_x).midpoint(via_x).round(), y.midpoint(end_y).midpoint(via_y).round());
    let outline = format!("M{x:.0} {y:.0}Q{via_x:.0} {via_y:.0} {end_x:.0} {end_y:.0}");
    (crate::path(outline), middle)
}
