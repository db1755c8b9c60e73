//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Stats, Tally, Verdict};

use super::board::{Board, squares};
use super::choices::Method;
use super::methods;
use crate::counting::Counting;

/// Which solutions to count or list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Only one of each class, under the rotations and reflections that keep the board as it is.
    pub distinct: bool,
}

/// One solution: the row of the queen in each column, counted from 1.
pub fn solve(
    board: &Board,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<Vec<u32>>, Error> {
    methods::solve(board, Method::Auto, &control.started(), &mut Stats::default())
        .or_else(Halt::verdict)
}

/// Counts the solutions exactly. A count of 0 is `Solved`.
pub fn count(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let counting = Counting { distinct: settings.distinct, ..Counting::default() };
    let stats = &mut Stats::default();
    Tally::verdict(methods::count(board, Method::Auto, &counting, &control.started(), stats))
}

/// Sends each solution to `each` as it is found, until `each` breaks, and gives how many were
/// sent. It is `Impossible` if there is none.
pub fn list(
    board: &Board,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    methods::list(board, settings.distinct, &control.started(), &mut each).or_else(Halt::verdict)
}

/// Checks a claimed solution. It is `Impossible`, with the first fault, unless it is right.
pub fn verify(board: &Board, rows: &[u32]) -> Verdict<()> {
    let fault = super::verify::fault(board, squares(rows));
    fault.map_or(Verdict::Solved(()), |reason| Verdict::Impossible { reason })
}
