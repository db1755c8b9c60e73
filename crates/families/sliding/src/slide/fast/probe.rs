//! A brief best-first search, which solves a lightly scrambled board of any size.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashSet;
use unriddle_runtime::{Limit, Meter};

use super::beam;
use super::puzzle::{Puzzle, hash_change};

const MOST_NODES: usize = 30_000;
/// Bounds the steps spent in taking the one board from node to node.
const MOST_TRAVEL: usize = 1_000_000;
/// The weight of the distance to go, where a step taken weighs 2. A mild weight finds shorter paths
/// and is less often lured away from a knot of tiles; a strong one reaches deeper.
const GREEDS: [i32; 3] = [3, 6, 12];
/// Conflicts are sought only this far along a line, so that a node costs the same on any board.
const REACH: usize = 4;

/// Holds no board, so that its size does not depend on the puzzle's.
#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    blank: usize,
    depth: u32,
    distance: u32,
    /// Pairs in linear conflict, less those at the start.
    conflicts: i32,
    hash: u64,
}

pub(super) fn search(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Vec<u32>>, Limit> {
    // On a small board, the beam does better than the greedier attempts.
    let attempts = if puzzle.shape.cells() <= beam::MOST_CELLS { 1 } else { GREEDS.len() };
    let mut greeds = GREEDS.into_iter().take(attempts);
    greeds.find_map(|greed| attempt(puzzle, greed, meter).transpose()).transpose()
}

fn attempt(puzzle: &Puzzle, greed: i32, meter: &mut Meter) -> Result<Option<Vec<u32>>, Limit> {
    let distance = puzzle.manhattan();
    if distance > MOST_NODES as u64 {
        return Ok(None);
    }
    let mut puzzle = puzzle.clone();
    let (blank, distance) = (puzzle.blank, distance as u32);
    let root = Node { parent: 0, blank, depth: 0, distance, conflicts: 0, hash: 0 };
    let (mut nodes, mut open) = (vec![root], BinaryHeap::from([(Reverse(0), 0)]));
    let mut seen: HashSet<u64> = HashSet::from_iter([0]);
    let (mut current, mut travel, mut descent) = (0, 0, Vec::new());
    while let Some((_, index)) =
        open.pop().filter(|_| nodes.len() < MOST_NODES && travel < MOST_TRAVEL)
    {
        meter.tick(1)?;
        let node = nodes[index];
        if node.distance == 0 {
            let line = std::iter::successors(Some(node), |node| Some(nodes[node.parent]));
            let mut path: Vec<_> =
                line.take(node.depth as usize).map(|node| node.blank as u32).collect();
            path.reverse();
            return Ok(Some(path));
        }
        // Go up to the common ancestor, then down.
        let mut target = index;
        while current != target {
            if nodes[current].depth > nodes[target].depth {
                current = nodes[current].parent;
                puzzle.step(nodes[current].blank);
            } else {
                descent.push(nodes[target].blank);
                target = nodes[target].parent;
            }
            travel += 1;
        }
        descent.drain(..).rev().for_each(|cell| puzzle.step(cell));
        current = index;
        for cell in puzzle.shape.neighbours(node.blank) {
            let hash = node.hash ^ hash_change(puzzle.homes[cell] as usize, cell, node.blank);
            if seen.insert(hash) {
                let distance = node.distance.saturating_add_signed(puzzle.change(cell));
                let depth = node.depth + 1;
                let conflicts = node.conflicts + conflict_change(&puzzle, cell);
                let rank = 2 * depth as i32 + greed * (distance as i32 + 2 * conflicts);
                open.push((Reverse(rank), nodes.len()));
                nodes.push(Node { parent: index, blank: cell, depth, distance, conflicts, hash });
            }
        }
    }
    Ok(None)
}

/// How many more pairs block each other in their home line if the tile in `cell` slides.
fn conflict_change(puzzle: &Puzzle, cell: usize) -> i32 {
    let (shape, home) = (puzzle.shape, puzzle.homes[cell] as usize);
    let conflicts_at = |at: usize| {
        let ((row, col), (home_row, home_col)) = (shape.place(at), shape.place(home));
        let near =
            |middle: usize, end: usize| middle.saturating_sub(REACH)..end.min(middle + REACH + 1);
        let in_row =
            near(col, shape.cols).filter(|_| row == home_row).map(|col| row * shape.cols + col);
        let in_col =
            near(row, shape.rows).filter(|_| col == home_col).map(|row| row * shape.cols + col);
        let blocks = |other: usize| {
            let its_home = puzzle.homes[other] as usize;
            other != cell && other != puzzle.blank && (other < at) != (its_home < home)
        };
        let its_home = |other: usize| shape.place(puzzle.homes[other] as usize);
        in_row.filter(|&other| blocks(other) && its_home(other).0 == row).count()
            + in_col.filter(|&other| blocks(other) && its_home(other).1 == col).count()
    };
    conflicts_at(puzzle.blank) as i32 - conflicts_at(cell) as i32
}
