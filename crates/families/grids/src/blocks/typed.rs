//! The calls that a library user makes.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use unriddle_engines::search::Algorithm;
use unriddle_runtime::{Control, Error, Verdict, zero_if_impossible};

use super::Board;
use super::puzzle::Puzzle;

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
    /// For [`solve`], a method in place of A*.
    pub algorithm: Option<Algorithm>,
    /// For [`solve`] and [`count`], the longest solution to consider.
    pub max_length: Option<u64>,
    /// With `lengthwise` and no goal, the car that must get out.
    pub target: Option<char>,
}

/// Moves that reach the goal. They have been replayed on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Each is a piece, a colon and a direction for each cell that it goes, such as `G:DR`.
    pub moves: Vec<String>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// A shortest solution, or what the chosen algorithm finds.
pub fn solve(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    let puzzle = Puzzle::new(board, settings, true)?;
    Ok(puzzle.solve(settings.algorithm, &control.started())?.0.map(|found| Solution {
        moves: found.moves.iter().map(ToString::to_string).collect(),
        optimal: found.optimal,
    }))
}

/// Counts the shortest solutions. A count of 0 is `Solved`.
pub fn count(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let (verdict, _) = Puzzle::new(board, settings, true)?.count(control)?;
    Ok(zero_if_impossible(verdict.map(|(count, _)| count)))
}

/// Among the boards that can be reached from this one, one whose shortest solution is longest.
pub fn hardest(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Board>, Error> {
    let (verdict, _) = Puzzle::new(board, settings, true)?.hardest(&control.started())?;
    Ok(verdict.map(|layers| layers.farthest))
}
