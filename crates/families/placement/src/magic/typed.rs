//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Stats, Tally, Verdict};

use super::completing;
use super::counting::{self, Algorithm};
use super::square::Square;
use crate::counting::Counting;

/// Which squares to count or list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Take squares as one if they differ by a rotation or a reflection.
    pub distinct: bool,
}

/// A magic square that keeps the numbers of `square`. It is the same one on every run.
pub fn solve(
    square: &Square,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<Square>, Error> {
    completing::complete(square, &control.started(), &mut Stats::default()).or_else(Halt::verdict)
}

/// Counts the magic squares that keep the numbers of `square`. A count of 0 is `Solved`.
pub fn count(
    square: &Square,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let counting = Counting { distinct: settings.distinct, ..Counting::default() };
    let stats = &mut Stats::default();
    Tally::verdict(counting::count(square, Algorithm::Auto, &counting, &control.started(), stats))
}

/// Shows `each` the magic squares that keep the numbers of `square`, until it breaks, and gives how
/// many were shown. It is `Impossible` if there is none.
pub fn list(
    square: &Square,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Square) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    completing::list(square, settings.distinct, &control.started(), &mut each)
        .or_else(Halt::verdict)
}

/// `Solved` if the square is magic, and otherwise `Impossible`, with its first fault.
pub fn verify(square: &Square) -> Verdict<()> {
    super::verify::fault(square)
        .map_or(Verdict::Solved(()), |reason| Verdict::Impossible { reason })
}
