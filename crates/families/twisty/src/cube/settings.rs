//! What the typed calls take and give.

use super::{Metric, State, Step};

/// How to solve a cube. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The pattern to reach.
    pub goal: State,
    /// In its place, facelets in which `?` is a sticker that does not matter.
    pub partial_goal: Option<String>,
    /// In its place, a step. The solution is then shortest.
    pub step: Option<Step>,
    /// Where the step is, such as `U`, `DFR`, `U,D` or `all`. The best of several is taken.
    pub side: Option<String>,
    /// The allowed moves, such as `R,U,M`. Without it, the faces, and in the slice metric the slices.
    pub moves: Option<String>,
    /// Such as `R=1,F2=3`. A turn that is not named costs 1. Bounds and slack are then of the cost.
    pub costs: Option<String>,
    /// A turn of U before and after the moves is free.
    pub auf: bool,
    /// Moves may be made on the inverse of the cube too.
    pub niss: bool,
    /// For `count` and `list`: one of the solutions that a symmetry of the case makes alike.
    pub distinct: bool,
    /// What counts as one move.
    pub metric: Metric,
    /// Makes `solve` prove that its solution is shortest.
    pub optimal: bool,
    /// Considers no longer solution. Without it, `solve` gives 20 face turns or fewer, or else
    /// the scramble reversed, if that is shorter in the metric.
    pub max_length: Option<u64>,
    /// For `count` and `list`: also solutions of up to so many more moves than the shortest.
    pub slack: u64,
    /// The most bytes that tables may take; missing ones are built. Without it, they start small
    /// and grow with the work.
    pub tables: Option<u64>,
}

/// Moves that reach the goal. They have been replayed on the stickers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Such as `R`, `U2` and `F'`. Those on the inverse come last, within one pair of round brackets.
    pub moves: Vec<String>,
    /// In the metric of the settings.
    pub length: u64,
    /// Whether it is proved that no solution is shorter, or with costs, cheaper.
    pub optimal: bool,
    /// No solution is shorter than this, or with costs, cheaper.
    pub lower_bound: u64,
    /// If the settings give costs.
    pub cost: Option<u64>,
    /// Where the step is solved, if it has sides.
    pub side: Option<String>,
    /// With `auf`, the free turns before and after the moves. Either may be empty.
    pub auf: Option<[String; 2]>,
}

impl Solution {
    pub(super) fn new(moves: Vec<String>, length: u64, cost: u64, lower_bound: u64) -> Self {
        let optimal = cost == lower_bound;
        Self { moves, length, optimal, lower_bound, cost: None, side: None, auf: None }
    }
}
