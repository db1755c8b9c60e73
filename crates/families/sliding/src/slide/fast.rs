//! Good solutions in polynomial time, with no proof that they are shortest.
//!
//! Every method here names a tile by its home cell, so that all goals are alike.

mod beam;
mod probe;
mod reduce;

use unriddle_runtime::{Control, Limit};

use super::board::{Board, Shape};
use super::moves::{Metric, tiles_moved};

/// A step is held in the path, in the moves made from it, and in their text.
const BYTES_PER_STEP: u64 = 16;
/// Carrying a tile one cell takes three to five steps, and fetching it about one more.
const STEPS_PER_DISTANCE: u64 = 5;

/// A board whose tiles are named by their homes.
#[derive(Clone)]
struct Puzzle {
    shape: Shape,
    /// The home of what stands in each cell, be it a tile or the blank.
    homes: Vec<u32>,
    blank: usize,
}

impl Puzzle {
    fn manhattan(&self) -> u64 {
        let tiles = (0..self.homes.len()).filter(|&cell| cell != self.blank);
        tiles.map(|cell| self.shape.distance(cell, self.homes[cell] as usize) as u64).sum()
    }

    /// How the Manhattan distance changes if the tile in `cell` slides into the blank.
    fn change(&self, cell: usize) -> i32 {
        let home = self.homes[cell] as usize;
        self.shape.distance(self.blank, home) as i32 - self.shape.distance(cell, home) as i32
    }

    fn step(&mut self, cell: usize) {
        self.homes.swap(self.blank, cell);
        self.blank = cell;
    }
}

/// The change in a board's hash when a tile goes between two cells. A collision can only lose a
/// path, because reaching the goal is judged by distance.
fn hash_change(tile: usize, from: usize, to: usize) -> u64 {
    let key = |cell: usize| {
        // The finaliser of SplitMix64.
        let mut bits = ((tile as u64) << 32 | cell as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    key(from) ^ key(to)
}

/// The blank's cell after each step of a solution. The board must be able to reach the goal.
pub fn solve_fast(
    board: &Board,
    goal: &Board,
    metric: Metric,
    control: &Control,
) -> Result<Vec<u32>, Limit> {
    let shape = board.shape;
    if shape.is_line() || board == goal {
        let (from, to) = (board.blank() as u32, goal.blank() as u32);
        let _memory = control.reserve(u64::from(from.abs_diff(to)) * BYTES_PER_STEP)?;
        return Ok(if from < to { (from + 1..=to).collect() } else { (to..from).rev().collect() });
    }
    let puzzle = Puzzle { shape, homes: board.destinations(goal), blank: board.blank() };
    let distance = puzzle.manhattan();
    let memory = control.reserve(distance * STEPS_PER_DISTANCE * BYTES_PER_STEP)?;
    let meter = &mut control.meter();
    let mut paths = Vec::from_iter(probe::search(&puzzle, meter)?);
    if metric == Metric::Stm && paths.iter().any(|path| path.len() as u64 == distance) {
        return Ok(paths.remove(0));
    }
    if (reduce::MOST_FINISH_CELLS + 1..=beam::MOST_CELLS).contains(&shape.cells()) {
        paths.extend(beam::search(&puzzle, metric, meter)?);
    }
    // The reduction may stir up a nearly solved board, so it gives up once it is far behind.
    let longest = paths.iter().map(Vec::len).min().map_or(usize::MAX, |steps| steps * 4);
    paths.extend(reduce::solve(puzzle, metric, longest, memory, meter)?);
    let best = paths.into_iter().min_by_key(|path| tiles_moved(board, path, metric).len());
    Ok(best.expect("the reduction solves every solvable board"))
}
