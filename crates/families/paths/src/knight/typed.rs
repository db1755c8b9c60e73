//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Fault, Halt, Stats, Tally, Verdict};

use super::board::Board;
use super::question::Question;
use super::solve::Algorithm;
use super::tour::Tour;
use crate::paths::sweep::Parting;

/// Which tours are meant, and how to find one. By default, any tour from any square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Only tours whose last square is a move from the first.
    pub closed: bool,
    /// The first square, as `(row, col)` from 1.
    pub from: Option<(u32, u32)>,
    /// The method of [`solve`].
    pub algorithm: Algorithm,
    /// Breaks ties in [`solve`]. The same seed gives the same tour on every machine.
    pub seed: u64,
}

impl Settings {
    #[doc(hidden)]
    pub fn question(&self, board: Board) -> Result<Question, Fault> {
        Question::new(board, self.closed, self.from)
    }
}

/// Finds a tour, or proves that there is none. A heuristic that gives up is `Stopped`.
pub fn solve(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Tour>, Error> {
    let (question, stats) = (&settings.question(*board)?, &mut Stats::default());
    super::solve::solve(question, settings.algorithm, settings.seed, &control.started(), stats)
        .or_else(Halt::verdict)
}

/// Counts tours exactly. A tour and its reverse are one, unless the start of an open tour is
/// given; a closed tour is one cycle, wherever it starts. A count of 0 is `Solved`.
pub fn count(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let (question, stats) = (&settings.question(*board)?, &mut Stats::default());
    Tally::verdict(super::count::count(
        question,
        None,
        Parting::default(),
        &control.started(),
        stats,
    ))
}

/// Sends each tour that [`count`] counts to `each`, until `each` breaks, and gives how many were
/// sent. It is `Impossible` if there is none.
pub fn list(
    board: &Board,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    super::solve::list(&settings.question(*board)?, &control.started(), &mut each)
        .or_else(Halt::verdict)
}

/// Replays these squares, each `(row, col)` from 1. `Impossible` names the first fault.
pub fn verify(
    board: &Board,
    settings: &Settings,
    squares: impl IntoIterator<Item = (u32, u32)>,
) -> Result<Verdict<Tour>, Error> {
    let tour = Tour::replay(&settings.question(*board)?, squares.into_iter());
    Ok(tour.map_or_else(|reason| Verdict::Impossible { reason }, Verdict::Solved))
}
