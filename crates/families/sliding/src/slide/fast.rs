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

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::slide::{check::random_board, goal::Goal, moves::Referee};

    fn length(board: &Board, goal: &Board, metric: Metric) -> usize {
        let path = solve_fast(board, goal, metric, &Control::new()).unwrap();
        let moves = tiles_moved(board, &path, metric);
        let referee = Referee { board, goal, metric, labels: Default::default() };
        assert_eq!(referee.replay(&moves), Ok(()), "{board} to {goal}");
        moves.len()
    }

    fn ordered(rows: usize, cols: usize) -> Board {
        Goal::Last.board(Shape { rows, cols }).unwrap()
    }

    #[test]
    fn every_shape_reaches_any_goal() {
        let rng = &mut ChaCha8Rng::seed_from_u64(6);
        let small = (1..8).flat_map(|rows| (1..8).map(move |cols| (rows, cols)));
        for (rows, cols) in small.chain([(2, 40), (40, 2), (3, 30), (25, 4), (17, 19)]) {
            for metric in [Metric::Stm, Metric::Mtm, Metric::Stm] {
                let goal = random_board(&ordered(rows, cols), rng);
                length(&random_board(&goal, rng), &goal, metric);
                assert_eq!(length(&goal, &goal, metric), 0);
            }
        }
    }

    #[test]
    fn solutions_are_short() {
        let rng = &mut ChaCha8Rng::seed_from_u64(7);
        for (side, boards, most) in [(4, 30, 58), (5, 10, 135), (6, 5, 270), (100, 1, 2_700_000)] {
            let goal = ordered(side, side);
            let lengths =
                (0..boards).map(|_| length(&random_board(&goal, rng), &goal, Metric::Stm));
            let mean = lengths.sum::<usize>() / boards;
            assert!(mean <= most, "{side}x{side}: {mean}");
        }
    }

    #[test]
    fn a_light_scramble_of_a_big_board_stays_short() {
        let rng = &mut ChaCha8Rng::seed_from_u64(8);
        let goal = Goal::Spiral.board(Shape { rows: 50, cols: 50 }).unwrap();
        for _ in 0..10 {
            let mut board = goal.clone();
            for _ in 0..60 {
                let blank = board.blank();
                let choices: Vec<_> = board.shape.neighbours(blank).collect();
                board.tiles.swap(blank, choices[rng.next_u32() as usize % choices.len()]);
            }
            let length = length(&board, &goal, Metric::Stm);
            assert!(length <= 120, "{length}");
        }
    }

    #[test]
    fn limits_stop_it() {
        let goal = ordered(60, 60);
        let board = random_board(&goal, &mut ChaCha8Rng::seed_from_u64(9));
        let solve = |control: &Control| solve_fast(&board, &goal, Metric::Stm, control);
        assert_eq!(solve(&Control::new().memory_limit(1 << 20)), Err(Limit::Memory));
        let control = Control::new();
        control.interrupter().interrupt();
        assert_eq!(solve(&control), Err(Limit::Interrupt));
    }
}
