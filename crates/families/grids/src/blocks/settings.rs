//! The goal and the rules that a user chooses.

use serde::{Deserialize, Serialize};
use unriddle_engines::search::Algorithm;

use super::Board;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// One piece goes one cell.
    Step,
    /// One piece goes any distance in a straight line.
    Slide,
    /// One piece goes along any free path.
    #[default]
    Piece,
}

/// The goal and the rules. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// A picture with only the pieces that matter. With `lengthwise` it may be left out: the
    /// target, which is by default X or else A, must then reach the exit.
    pub goal: Option<Board>,
    /// What counts as one move.
    pub metric: Metric,
    /// Pieces are bars that slide only along their length, as in Rush Hour.
    pub lengthwise: bool,
    /// For [`solve`](super::solve), a method in place of A*.
    pub algorithm: Option<Algorithm>,
    /// For [`solve`](super::solve) and [`count`](super::count), the longest solution to consider.
    pub max_length: Option<u64>,
    /// With `lengthwise` and no goal, the car that must get out.
    pub target: Option<char>,
    /// For [`count`](super::count): also solutions of up to so many more moves than the shortest.
    pub slack: u64,
    /// For the same: solutions count once if they differ only in the order of moves that commute.
    pub distinct: bool,
    /// Makes [`hardest`](super::hardest) range over every placement of the pieces.
    pub all_starts: bool,
}
