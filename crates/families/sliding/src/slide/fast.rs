//! Good solutions in polynomial time, with no proof that they are shortest.
//!
//! Every method here names a tile by its home cell, so that all goals are alike.

mod beam;
mod probe;
mod puzzle;
mod reduce;

use unriddle_runtime::{Control, Limit};

use self::puzzle::{BYTES_PER_STEP, Puzzle};
use super::Board;
use super::moves::{Metric, tiles_moved};

/// Carrying a tile one cell takes three to five steps, and fetching it about one more.
const STEPS_PER_DISTANCE: u64 = 5;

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
