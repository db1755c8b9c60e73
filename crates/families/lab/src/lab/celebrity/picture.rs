//! The matrix, with the questions numbered in the cells that they read.

use unriddle_draw::sketch::{ACCENT, PALE, Sketch, TINTS};

use super::party::Party;

const LONGEST_NAME: usize = 20;
const CELL: f64 = 30.0;
const MARGIN: f64 = 20.0;
const TOP: f64 = 90.0;

pub fn draw(party: &Party, asked: &[(usize, usize)], celebrity: Option<usize>) -> String {
    let label = |person: usize| {
        let name = party.names.get(person).into_iter().flat_map(|name| name.chars());
        format!("{} {}", person + 1, String::from_iter(name.take(LONGEST_NAME)))
    };
    let longest = (0..party.people).map(|person| label(person).chars().count()).fold(0, usize::max);
    let (left, side) = (MARGIN + 9.0 * longest as f64 + 6.0, party.people as f64 * CELL);
    let corner = |row: usize, col: usize| (left + col as f64 * CELL, TOP + row as f64 * CELL);
    let mut sketch = Sketch::default();
    sketch.caption("A cell is blue if its row knows its column.", (MARGIN, MARGIN));
    sketch.caption("The numbers inside give the order of the questions.", (MARGIN, 2.0 * MARGIN));
    for one in 0..party.people {
        let (x, y) = corner(one, one);
        sketch.caption(&label(one), (MARGIN, y + CELL / 2.0));
        sketch.label(&(one + 1).to_string(), (x + CELL / 2.0, TOP - 12.0), 14.0);
        for other in 0..party.people {
            let fill = if party.knows(one, other) { TINTS[1] } else { "white" };
            sketch.rectangle(corner(one, other), (CELL, CELL), fill, PALE);
        }
        sketch.line(&[(x, y), (x + CELL, y + CELL)], PALE, 1.0);
    }
    for (&(one, other), number) in asked.iter().zip(1u32..) {
        let (x, y) = corner(one, other);
        sketch.label(&number.to_string(), (x + CELL / 2.0, y + CELL / 2.0), 13.0);
    }
    if let Some(person) = celebrity {
        sketch.rectangle(corner(person, 0), (side, CELL), "none", ACCENT);
        sketch.rectangle(corner(0, person), (CELL, side), "none", ACCENT);
    }
    sketch.finish((left + side + MARGIN).max(420.0), TOP + side + MARGIN)
}
