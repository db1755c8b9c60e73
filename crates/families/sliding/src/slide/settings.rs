//! What the typed calls take and give.

use unriddle_engines::search::Algorithm;

use super::moves::Referee;
use super::{Board, Goal, Heuristic, Metric};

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
    /// The most bytes that tables may take; missing ones are built. Without it, only those that the
    /// work repays are used.
    pub tables: Option<u64>,
    /// For identical tiles, what each of the tiles 1, 2, … shows. Those that show the same may end
    /// in each other's places in the goal. Empty if all differ.
    pub labels: Vec<u32>,
}

impl Settings {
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

/// The shortest solutions of a board, counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many there are.
    pub solutions: num_bigint::BigUint,
    /// The moves in each.
    pub length: u64,
}
