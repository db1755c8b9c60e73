//! The calls that a library user makes.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Verdict, zero_if_impossible};

use super::question::Question;
use super::{Maze, Route, Settings};

/// A cheapest route, or what the chosen algorithm finds.
pub fn solve(maze: &Maze, settings: &Settings, control: &Control) -> Result<Verdict<Route>, Error> {
    Ok(Question::new(maze, settings)?.solve(settings.algorithm, 0, &control.started())?.verdict)
}

/// Counts the cheapest routes. A count of 0 is `Solved`.
pub fn count(
    maze: &Maze,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    let counted = Question::new(maze, settings)?.count(control)?;
    Ok(zero_if_impossible(counted.verdict.map(|(count, _)| count)))
}
