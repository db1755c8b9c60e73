//! What the typed calls take and give.

use super::{Metric, State};

/// How to solve a cube. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The pattern to reach.
    pub goal: State,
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

/// Face turns that reach the goal. They have been replayed on the stickers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Such as `R`, `U2` and `F'`.
    pub moves: Vec<String>,
    /// In the metric of the settings.
    pub length: u64,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    pub lower_bound: u64,
}
