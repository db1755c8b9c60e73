//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Stats, Tally, Verdict};

use super::Problem;
use super::check::check;
use super::search::{Cover, Search};

/// How to search. It has no field yet: pass `&Settings::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {}

/// Finds the cover that [`list`] would send first.
pub fn solve(
    problem: &Problem,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<Cover>, Error> {
    Search::default().first(problem, &control.started(), &mut Stats::default())
}

/// Counts the covers exactly. Equal options count separately, and a count of 0 is `Solved`.
pub fn count(
    problem: &Problem,
    _settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    Tally::verdict(Search::default().count(problem, &control.started(), &mut Stats::default()))
}

/// Sends each cover to `each` as it is found, until `each` breaks, and gives how many were sent.
/// It is `Impossible` if there is none.
pub fn list(
    problem: &Problem,
    _settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Cover) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    Search::default().list(problem, &control.started(), &mut Stats::default(), &mut each)
}

/// Checks that the options of these numbers are a cover. If not, it is `Impossible`, and the
/// reason names the first fault.
pub fn verify(problem: &Problem, options: &[usize]) -> Verdict<()> {
    check(problem, options).map_or_else(|reason| Verdict::Impossible { reason }, Verdict::Solved)
}
