//! Choosing the views of a round from the catalogue, on a sample of the round's nodes.
//!
//! Which splits give high bounds differs from board to board, and the best ones at the start are a
//! poor guide. What counts is that together they drop most of the nodes. Any choice is sound.

use unriddle_runtime::{Control, Limit};

use super::automaton::{Moves, start_state, unpack};
use super::kernel::Part;
use super::lanes::VIEWS;
use super::views::{Patterns, Split};

/// The sample keeps the nodes that up to one in so many views would drop.
const DISSENT: usize = 4;
/// About how many times larger a subtree is, for each move that its root has to spare.
const GROWTH_PER_SPARE_MOVE: f64 = 2.3;
/// So many times, each chosen view is put back and the best is taken in its place.
const REVIEWS: usize = 2;

/// A board as every look sees it.
#[derive(Clone)]
struct Survey {
    /// The blank's own cell holds a stale tile.
    tiles: Vec<u8>,
    blank: u8,
    state: u32,
    parts: Vec<Part<u32>>,
    /// How many nodes it stands for.
    weight: f64,
}

impl Survey {
    /// After the move of an entry of the automaton.
    fn child(&self, patterns: &Patterns, entry: u32) -> Self {
        let ((state, _, cell), mut child) = (unpack(entry), self.clone());
        let tile = self.tiles[usize::from(cell)];
        (child.tiles[usize::from(self.blank)], child.blank, child.state) = (tile, cell, state);
        for (look, part) in patterns.looks.iter().zip(&mut child.parts) {
            if look.tiles >> tile & 1 == 1 {
                *part = part.after(look, cell, self.blank);
            }
        }
        child
    }
}

/// A node of the sample: its weight, and the places of the views that drop it.
type Verdicts = (f64, Vec<u16>);

/// The views for a round of `length` from a solvable board, by `width` nodes of each depth.
pub fn choose_views(
    patterns: &Patterns,
    (board, length): (&[u8], u16),
    width: usize,
    control: &Control,
) -> Result<[Split; VIEWS], Limit> {
    let (sample, mut chosen) = (sample(patterns, board, length, width, control)?, [None; VIEWS]);
    for turn in 0..(1 + REVIEWS) * VIEWS {
        chosen[turn % VIEWS] = None;
        let mut gains = vec![0.0; patterns.catalogue.len()];
        for (weight, droppers) in &sample {
            if chosen.iter().flatten().all(|view| droppers.binary_search(view).is_err()) {
                droppers.iter().for_each(|&view| gains[usize::from(view)] += weight);
            }
        }
        let best = (0..).zip(gains).min_by(|a: &(u16, f64), b| b.1.total_cmp(&a.1));
        chosen[turn % VIEWS] = best.map(|(view, _)| view);
    }
    Ok(chosen.map(|view| patterns.catalogue[usize::from(view.unwrap_or(0))]))
}

/// Breadth first. A node is kept with a chance in step with the nodes that are likely below it.
fn sample(
    patterns: &Patterns,
    board: &[u8],
    length: u16,
    width: usize,
    control: &Control,
) -> Result<Vec<Verdicts>, Limit> {
    let (views, automaton) = (&patterns.catalogue, patterns.automaton.as_slice::<Moves>());
    let parts = patterns.looks.iter().map(|look| Part::of(look, patterns, board)).collect();
    let blank = patterns.frame.blank_in(board);
    let (tiles, state) = (board.to_vec(), start_state(blank));
    let mut layer = vec![Survey { tiles, blank: blank as u8, state, parts, weight: 1.0 }];
    let (mut sample, mut chances) = (Vec::new(), 0.5);
    for moves_left in (0..length).rev() {
        control.check()?;
        let mut children = Vec::new();
        for parent in layer.drain(..) {
            for entry in automaton[parent.state as usize].into_iter().filter(|&it| it != 0) {
                let child = parent.child(patterns, entry);
                let distance = |&look: &u16| child.parts[usize::from(look)].distance;
                let bounds = Vec::from_iter(views.iter().map(|it| it.iter().map(distance).sum()));
                let too_high =
                    (0..).zip(&bounds).filter(|(_, bound): &(_, &u16)| **bound > moves_left);
                let droppers = Vec::from_iter(too_high.map(|(view, _)| view));
                if droppers.len() * DISSENT <= views.len() {
                    let mean = bounds.into_iter().map(f64::from).sum::<f64>() / views.len() as f64;
                    let below = GROWTH_PER_SPARE_MOVE.powf(f64::from(moves_left) - mean);
                    sample.push((child.weight, droppers));
                    children.push((child.weight * below, child));
                }
            }
        }
        let all: f64 = children.iter().map(|(share, _)| share).sum();
        let whole = if children.len() > width { all / width as f64 } else { 0.0 };
        for (share, child) in children {
            let chance = (share / whole).min(1.0);
            chances += chance;
            if chances >= 1.0 {
                chances -= 1.0;
                layer.push(Survey { weight: child.weight / chance, ..child });
            }
        }
    }
    Ok(sample)
}
