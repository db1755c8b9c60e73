//! The settings of a question.

use super::Metric;

/// How to treat a puzzle. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The allowed moves, such as `U,R2,x`. Without it, all but rotations and aliases.
    pub moves: Option<String>,
    /// What counts as one move.
    pub metric: Metric,
    /// The puzzle is solved however it is held, by the rotations of its definition.
    pub any_orientation: bool,
    /// Lets `solve` give a long solution at once, where a shortest one would take time.
    pub fast: bool,
    /// Considers no longer solution, and takes a census no further.
    pub max_length: Option<u64>,
    /// For `count` and `list`: also solutions of up to so many more moves than the shortest.
    pub slack: u64,
    /// The most bytes that pruning tables may take. Without it, they grow with the work.
    pub tables: Option<u64>,
}
