//! The calls that a library user makes.

use unriddle_runtime::{Control, Error, Verdict};

use super::instance::{Instance, Settings};
use super::solving::{Algorithm, Outcome, Problem};
use super::verify::{Split, check};
use super::weight::Weight;

/// A split with the least difference. It is the same one on any number of threads. A stopped search
/// gives its best split, which carries the exact lower bound.
pub fn solve(
    weights: &[Weight],
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Split>, Error> {
    with_instance(weights, settings, &control.started(), |instance, control| {
        let Outcome { split, limit, .. } =
            Problem::new(instance).solve(Algorithm::Auto, control)?;
        let Some(limit) = limit else { return Ok(Verdict::Solved(split)) };
        let whole = split.lower_bound.split('.').next().unwrap_or_default();
        Ok(Verdict::Stopped {
            limit,
            lower_bound: whole.parse().unwrap_or(u64::MAX),
            best: Some(split),
        })
    })
}

/// Weighs heaps of items counted from 1, or is `Impossible` with their first fault. Of two heaps,
/// the second may be left out. It does not look for a better split.
pub fn verify(
    weights: &[Weight],
    heaps: &[Vec<usize>],
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Split>, Error> {
    with_instance(weights, settings, &control.started(), |instance, _| {
        let checked = check(instance, heaps.to_vec());
        Ok(checked.map_or_else(|reason| Verdict::Impossible { reason }, Verdict::Solved))
    })
}

fn with_instance(
    weights: &[Weight],
    settings: &Settings,
    control: &Control,
    answer: impl FnOnce(&Instance, &Control) -> Result<Verdict<Split>, Error>,
) -> Result<Verdict<Split>, Error> {
    match Instance::new(weights, settings, control) {
        Ok(instance) => answer(&instance, control),
        Err(halt) => halt.verdict(),
    }
}
