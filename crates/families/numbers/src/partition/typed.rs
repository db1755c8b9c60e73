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
    let control = &control.started();
    let Outcome { split, limit, .. } = match Instance::new(weights, settings, control) {
        Ok(instance) => Problem::new(&instance).solve(Algorithm::Auto, control)?,
        Err(halt) => return halt.verdict(),
    };
    let Some(limit) = limit else { return Ok(Verdict::Solved(split)) };
    let whole = split.lower_bound.split('.').next().unwrap_or_default();
    Ok(Verdict::Stopped {
        limit,
        lower_bound: whole.parse().unwrap_or(u64::MAX),
        best: Some(split),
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
    match Instance::new(weights, settings, &control.started()).map(|it| check(&it, heaps.to_vec()))
    {
        Ok(Ok(split)) => Ok(Verdict::Solved(split)),
        Ok(Err(reason)) => Ok(Verdict::Impossible { reason }),
        Err(halt) => halt.verdict(),
    }
}
