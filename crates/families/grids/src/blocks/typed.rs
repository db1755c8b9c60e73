//! The calls that a library user makes.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Verdict, zero_if_impossible};

use super::puzzle::Puzzle;
use super::{Board, Settings};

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
