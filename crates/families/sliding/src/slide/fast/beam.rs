//! Beam search on a small board, guided by Manhattan distance and linear conflicts.

use hashbrown::HashSet;
use unriddle_runtime::{Limit, Meter};

use super::puzzle::{Puzzle, hash_change};
use crate::slide::Metric;

pub(super) const MOST_CELLS: usize = 36;
/// A count, not a time, so that every machine finds the same solution.
const MOST_NODES: usize = 160_000;
/// Wider than any layer of a 2x3 board, on which the search is thus exhaustive.
const WIDTHS: (usize, usize) = (100, 1000);
const BLANK: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Node {
    homes: [u8; MOST_CELLS],
    hash: u64,
    /// The node's place in the trail; for a candidate, its parent's.
    entry: u32,
    estimate: u16,
    /// Moves in the multi-tile metric.
    slides: u16,
    blank: u8,
    stride: u8,
}

struct Grid {
    /// The row and the column of each cell.
    places: Vec<[u8; 2]>,
    rows: usize,
    cols: usize,
}

impl Grid {
    /// Two steps for each tile that must leave a row (axis 0) or column so that the rest can pass.
    fn conflicts(&self, homes: &[u8], axis: usize, line: u8) -> u16 {
        let (first, stride, length) = match axis {
            0 => (usize::from(line) * self.cols, 1, self.cols),
            _ => (usize::from(line), self.cols, self.rows),
        };
        // Patience sorting, with the piles' tops as bits, finds the longest rising subsequence.
        let (mut tops, mut leaving) = (0u64, 0);
        for home in (0..length).map(|place| homes[first + place * stride]) {
            if home != BLANK && self.places[usize::from(home)][axis] == line {
                let higher = tops >> home << home;
                leaving += u16::from(higher != 0);
                tops ^= (higher & higher.wrapping_neg()) | 1 << home;
            }
        }
        2 * leaving
    }

    fn child(&self, node: &Node, cell: usize) -> Node {
        let (blank, tile) = (usize::from(node.blank), usize::from(node.homes[cell]));
        let mut child = *node;
        child.homes.swap(blank, cell);
        child.hash ^= hash_change(tile, cell, blank);
        child.blank = cell as u8;
        child.stride = child.blank.wrapping_sub(node.blank);
        child.slides += u16::from(child.stride != node.stride);
        let axis = usize::from(self.places[cell][0] == self.places[blank][0]);
        let [from, to, home] = [cell, blank, tile].map(|cell| self.places[cell][axis]);
        let (mut gained, mut lost) = (u16::from(to.abs_diff(home)), u16::from(from.abs_diff(home)));
        if home == from || home == to {
            gained += self.conflicts(&child.homes, axis, home);
            lost += self.conflicts(&node.homes, axis, home);
        }
        child.estimate = node.estimate + gained - lost;
        child
    }
}

/// The blank's path, unless the budget runs out first.
pub(super) fn search(
    puzzle: &Puzzle,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Limit> {
    let shape = puzzle.shape;
    let places = (0..shape.cells()).map(|cell| shape.place(cell));
    let places = places.map(|(row, col)| [row as u8, col as u8]).collect();
    let grid = Grid { places, rows: shape.rows, cols: shape.cols };
    let neighbours: Vec<Vec<_>> =
        (0..shape.cells()).map(|cell| shape.neighbours(cell).collect()).collect();
    let mut homes = [BLANK; MOST_CELLS];
    homes.iter_mut().zip(&puzzle.homes).for_each(|(small, &home)| *small = home as u8);
    homes[puzzle.blank] = BLANK;
    let lines = (0..shape.rows).map(|row| (0, row)).chain((0..shape.cols).map(|col| (1, col)));
    let conflicts: u16 = lines.map(|(axis, line)| grid.conflicts(&homes, axis, line as u8)).sum();
    let estimate = puzzle.manhattan() as u16 + conflicts;
    if estimate == 0 {
        return Ok(Some(Vec::new()));
    }
    let width = (MOST_NODES / (3 * usize::from(estimate))).clamp(WIDTHS.0, WIDTHS.1);
    let blank = puzzle.blank as u8;
    let mut layer = vec![Node { homes, hash: 0, entry: 0, estimate, slides: 0, blank, stride: 0 }];
    // The parent's entry and the blank's cell, for each node that was kept.
    let mut trail = vec![(0, blank)];
    let mut seen: HashSet<u64> = HashSet::from_iter([0]);
    let (mut candidates, mut order) = (Vec::new(), Vec::new());
    for _ in 0..MOST_NODES / width {
        meter.tick(layer.len() as u64)?;
        candidates.clear();
        for node in layer.drain(..) {
            let back = usize::from(node.blank.wrapping_sub(node.stride));
            let onward = neighbours[usize::from(node.blank)].iter().filter(|&&cell| cell != back);
            candidates.extend(onward.map(|&cell| grid.child(&node, cell)));
        }
        let rank =
            |node: &Node| node.estimate + if metric == Metric::Mtm { node.slides } else { 0 };
        order.clear();
        order.extend(
            (0..).zip(&candidates).map(|(index, node)| u32::from(rank(node)) << 16 | index),
        );
        order.sort_unstable();
        let ranked = order.iter().map(|key| candidates[(key & 0xffff) as usize]);
        for node in ranked.filter(|node| seen.insert(node.hash)).take(width) {
            trail.push((node.entry, node.blank));
            if node.estimate == 0 {
                return Ok(Some(path_to_last(&trail)));
            }
            layer.push(Node { entry: trail.len() as u32 - 1, ..node });
        }
    }
    Ok(None)
}

fn path_to_last(trail: &[(u32, u8)]) -> Vec<u32> {
    let (mut path, mut entry) = (Vec::new(), trail.len() - 1);
    while entry != 0 {
        path.push(trail[entry].1.into());
        entry = trail[entry].0 as usize;
    }
    path.reverse();
    path
}
