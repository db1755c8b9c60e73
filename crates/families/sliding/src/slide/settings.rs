//! What the typed calls take and give, and the goal that the settings mean.

use unriddle_engines::search::Algorithm;
use unriddle_runtime::Fault;

use super::check::solvability;
use super::labels::{Labels, numbered_like, sorted_cells};
use super::moves::Referee;
use super::{Board, Goal, Heuristic, Metric, Shape, Solvability};

/// How to solve a board. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The board to reach.
    pub goal: Goal,
    /// What counts as one move.
    pub metric: Metric,
    /// A method of the search engine, in place of the fastest one.
    pub algorithm: Option<Algorithm>,
    /// A lower bound, in place of the best one.
    pub heuristic: Option<Heuristic>,
    /// Gives a good solution in polynomial time, which may not be shortest.
    pub fast: bool,
    /// Considers no longer solution.
    pub max_length: Option<u64>,
    /// For `count` and `list`: also solutions of up to so many more moves than the shortest.
    pub slack: u64,
    /// The most bytes that tables may take; missing ones are built. Without it, they start small
    /// and grow with the work.
    pub tables: Option<u64>,
    /// For identical tiles, what each of the tiles 1, 2, … shows. Those that show the same may end
    /// in each other's places in the goal. Empty if all differ.
    pub labels: Vec<u32>,
}

impl Settings {
    pub(super) fn shown(&self) -> Labels<'_> {
        Labels(&self.labels)
    }

    pub(super) fn goal_of(&self, shape: Shape) -> Result<Board, Fault> {
        let tiles = shape.cells() - 1;
        if !self.labels.is_empty() && (self.labels.len() != tiles || self.labels.contains(&0)) {
            return Err(format!("a {shape} board needs {tiles} labels, from 1 up").into());
        }
        self.goal.board(shape)
    }

    /// The goal, numbered so that the board can reach it if it can reach any that looks the same.
    pub(super) fn goal_for(&self, board: &Board) -> Result<Board, Fault> {
        let (goal, labels) = (self.goal_of(board.shape)?, self.shown());
        if labels.repeats() == 0 {
            return Ok(goal);
        }
        let look = labels.on(&goal);
        let mut goal = numbered_like(&look, board, &labels.on(board).tiles);
        if !board.shape.is_line() && !solvability(board, &goal).solvable {
            let cells = sorted_cells(&look.tiles);
            let label = |cell: u32| look.tiles[cell as usize];
            if let Some(pair) = cells.windows(2).find(|pair| label(pair[0]) == label(pair[1])) {
                goal.tiles.swap(pair[0] as usize, pair[1] as usize);
            }
        }
        Ok(goal)
    }

    pub(super) fn check(&self, board: &Board) -> Result<Solvability, Fault> {
        Ok(self.solvability(board, &self.goal_for(board)?))
    }

    /// `goal` is that of [`Self::goal_for`].
    pub(super) fn solvability(&self, board: &Board, goal: &Board) -> Solvability {
        match self.shown() {
            labels if board.shape.is_line() => solvability(&labels.on(board), &labels.on(goal)),
            labels if labels.repeats() == 0 => solvability(board, goal),
            _ => {
                let reason =
                    "two identical tiles can trade places in the goal, so either parity will do";
                Solvability { solvable: true, reason: reason.into() }
            }
        }
    }

    pub(super) fn referee<'a>(&'a self, board: &'a Board, goal: &'a Board) -> Referee<'a> {
        Referee { board, goal, metric: self.metric, labels: self.shown() }
    }
}

/// Moves that solve a board. They have been replayed on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The tile that slides at each move. Where several slide, the one farthest from the blank.
    pub moves: Vec<u32>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    pub lower_bound: u64,
}

impl Solution {
    pub(super) fn new(moves: Vec<u32>, lower_bound: u64) -> Self {
        Self { optimal: moves.len() as u64 == lower_bound, moves, lower_bound }
    }
}
