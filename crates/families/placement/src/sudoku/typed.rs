//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Error, Halt, Stats, Tally, Verdict};

use super::grid::Grid;
use super::layout::{Layout, Settings};
use super::posing::Prepared;
use super::random::make;
use super::solving::{self, Solution};
use crate::counting::Counting;

/// Finds a solution, and then a second or the proof that there is none. If it is stopped in
/// between, the first is its `best`.
pub fn solve(
    puzzle: &Grid,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Solution>, Error> {
    let prepared = Prepared::shared(&Layout::of(puzzle, settings)?)?;
    solving::solve(&prepared, puzzle, &control.started(), &mut Stats::default())
        .or_else(Halt::verdict)
}

/// Counts the solutions exactly. A count of 0 is `Solved`.
pub fn count(
    puzzle: &Grid,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let (layout, stats) = (Layout::of(puzzle, settings)?, &mut Stats::default());
    Tally::verdict(solving::count(&layout, puzzle, Counting::default(), &control.started(), stats))
}

/// Sends each solution to `each` as it is found, until `each` breaks, and gives how many were
/// sent. It is `Impossible` if there is none.
pub fn list(
    puzzle: &Grid,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Grid) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    let layout = Layout::of(puzzle, settings)?;
    solving::list(&layout, puzzle, Counting::default(), &control.started(), &mut each)
}

/// `Solved` if `filled` is a solution of the puzzle, and otherwise `Impossible`, with its first
/// fault. To check a full grid alone, give it as both.
pub fn verify(puzzle: &Grid, filled: &Grid, settings: &Settings) -> Result<Verdict<()>, Error> {
    let fault = solving::claim_fault(&Layout::of(puzzle, settings)?, puzzle, filled);
    Ok(fault.map_or(Verdict::Solved(()), |reason| Verdict::Impossible { reason }))
}

/// Makes a puzzle with one solution and no needless clue. That solution keeps the clues of `start`,
/// which may be [blank](Grid::blank). A seed gives the same puzzle on every machine.
pub fn random(
    start: &Grid,
    settings: &Settings,
    seed: u64,
    control: &Control,
) -> Result<Verdict<Grid>, Error> {
    let prepared = Prepared::shared(&Layout::of(start, settings)?)?;
    let made = make(&prepared, start, &mut ChaCha8Rng::seed_from_u64(seed), &control.started());
    Ok(made.or_else(Halt::verdict)?.map(|made| made.puzzle))
}
