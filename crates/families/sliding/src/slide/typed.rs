//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, zero_if_impossible};

use super::attempt::Attempt;
use super::census::census;
use super::{Board, Census, Report, Settings, Shape, Slide, Solution, Solvability};

impl Slide {
    /// Whether the board can reach the goal, and why, in linear time.
    pub fn check(&self, board: &Board, settings: &Settings) -> Result<Solvability, Error> {
        Ok(settings.check(board)?)
    }

    /// A shortest solution. If a limit stops the search, the verdict holds a good solution and the
    /// lower bound that was proved.
    pub fn solve(
        &self,
        board: &Board,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Solution>, Error> {
        Attempt::new(self, board, settings, &control.started())?.solve().or_else(Halt::report)
    }

    /// The number of shortest solutions. A count of 0 is `Solved`.
    pub fn count(
        &self,
        board: &Board,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<BigUint>, Error> {
        let counted = Attempt::new(self, board, settings, &control.started())?.count();
        let Report { verdict, stats, .. } = counted.or_else(Halt::report)?;
        Ok(Report::new(zero_if_impossible(verdict.map(|(count, _)| count)), stats))
    }

    /// Gives `each` the shortest solutions one by one, until it breaks, and gives how many it sent.
    pub fn list(
        &self,
        board: &Board,
        settings: &Settings,
        control: &Control,
        mut each: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Error> {
        Attempt::new(self, board, settings, &control.started())?
            .list(&mut each)
            .or_else(Halt::report)
    }

    /// How many boards lie at each distance from the goal, up to `settings.max_length`. If a limit
    /// stops it, the verdict holds the distances that are complete.
    pub fn census(
        &self,
        rows: usize,
        cols: usize,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Census<Board>>, Error> {
        census(Shape::new(rows, cols)?, settings, &control.started()).or_else(Halt::report)
    }
}
