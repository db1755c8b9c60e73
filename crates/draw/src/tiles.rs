//! Labelled tiles that move about a grid, in a loop.

use svg::node::element::AnimateTransform;

use crate::{Group, INK, Rectangle, centred, columns, page, rectangle, text};

const CELL: usize = 64;
const GAP: usize = 3;
const MARGIN: usize = 8;
/// Beats of rest before the first shift and after the last.
const REST: usize = 3;
/// The share of a beat in which tiles move; the pause keeps moves apart to the eye.
const MOVING: f64 = 0.8;

/// A tile and all that it does.
#[derive(Clone, Debug)]
pub struct Tile {
    pub label: String,
    /// Its row and column, from 0.
    pub start: (usize, usize),
    /// In rising order of beat.
    pub shifts: Vec<Shift>,
    /// The rows and columns that it covers, counted from its own.
    pub cells: Vec<(isize, isize)>,
    pub kind: Kind,
}

impl Tile {
    /// A plain tile of one cell, at rest.
    pub fn new(label: String, start: (usize, usize)) -> Self {
        Self { label, start, shifts: Vec::new(), cells: vec![(0, 0)], kind: Kind::Plain }
    }
}

/// A straight move to a row and column. Shifts in the same beat happen together.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub beat: usize,
    pub to: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Plain,
    Marked,
    Wall,
}

/// Faces that overlap hide the gaps inside a tile.
fn faces(Tile { cells, kind, .. }: &Tile) -> Group {
    let mut group = Group::new();
    for &(row, col) in cells {
        for (down, across) in [(0, 1), (1, 0), (1, 1), (0, 0)] {
            let far = [(row + down, col), (row, col + across), (row + down, col + across)];
            if far.iter().all(|cell| cells.contains(cell)) {
                group = group.add(face((row, col), 1 + down as usize, 1 + across as usize));
            }
        }
    }
    let fill = match kind {
        Kind::Plain => "#f7e8c6",
        Kind::Marked => "#fb923c",
        Kind::Wall => INK,
    };
    group.set("fill", fill)
}

fn face((row, col): (isize, isize), rows: usize, cols: usize) -> Rectangle {
    let edge = |index: isize| index * CELL as isize + GAP as isize;
    let face = rectangle(0, 0, cols * CELL - 2 * GAP, rows * CELL - 2 * GAP);
    face.set("x", edge(col)).set("y", edge(row)).set("rx", 7)
}

/// The animation. A viewer that cannot animate shows the start.
pub fn draw(rows: usize, cols: usize, tiles: &[Tile]) -> String {
    let (width, height) = (cols * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN);
    let ends = tiles.iter().filter_map(|tile| tile.shifts.last());
    let beats = ends.map(|shift| shift.beat + 1).max().unwrap_or(0) + 2 * REST;
    let longest = columns(tiles.iter().map(|tile| &tile.label));
    let font = (80 / longest.max(1)).clamp(6, 28);
    let mut all = centred().set("font-size", font);
    for tile in tiles {
        let mut group = Group::new()
            .set("transform", format!("translate({})", corner(tile.start)))
            .add(faces(tile))
            .add(text(&tile.label, CELL / 2, CELL / 2 + font * 7 / 20));
        if !tile.shifts.is_empty() {
            group = group.add(motion(tile, beats));
        }
        all = all.add(group);
    }
    let tray = rectangle(0, 0, width, height).set("rx", 12).set("fill", "#52606d");
    page(width, height).add(tray).add(all).to_string() + "\n"
}

fn corner((row, col): (usize, usize)) -> String {
    format!("{} {}", MARGIN + col * CELL, MARGIN + row * CELL)
}

/// Key frames only where this tile moves, which keeps the file linear in the shifts.
fn motion(tile: &Tile, beats: usize) -> AnimateTransform {
    let mut place = tile.start;
    let (mut times, mut values) = (vec!["0".to_string()], vec![corner(place)]);
    for shift in &tile.shifts {
        let start = (REST + shift.beat) as f64;
        times.extend([start, start + MOVING].map(|beat| format!("{:.7}", beat / beats as f64)));
        values.extend([place, shift.to].map(corner));
        place = shift.to;
    }
    times.push("1".into());
    values.push(corner(place));
    // Long animations run faster, so that they can be watched to the end.
    let milliseconds_a_beat = (60_000 / beats).clamp(50, 400);
    AnimateTransform::new()
        .set("attributeName", "transform")
        .set("type", "translate")
        .set("dur", format!("{}ms", beats * milliseconds_a_beat))
        .set("repeatCount", "indefinite")
        .set("keyTimes", times.join(";"))
        .set("values", values.join(";"))
}
