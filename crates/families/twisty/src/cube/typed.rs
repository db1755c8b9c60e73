//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Intake, Report, zero_if_impossible};

use super::question::Case;
use super::{Census, Cube, Settings, Solution, State};

impl Cube {
    fn ask<T>(
        &self,
        (start, settings, control): (&State, &Settings, &Control),
        ask: impl FnOnce(Case<'_>) -> Result<Report<T>, Halt>,
    ) -> Result<Report<T>, Error> {
        let question = &*Intake::by_default(|intake| self.question(settings, intake))?;
        let control = &control.started();
        ask(Case { solvers: self, question, start, jobs_to_come: 0, control }).or_else(Halt::report)
    }

    /// A solution within the length of the settings, or a shortest one. If a limit stops the
    /// search, the verdict holds the best that was found and the lower bound that was proved.
    pub fn solve(
        &self,
        state: &State,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Solution>, Error> {
        self.ask((state, settings, control), |case| case.solve())
    }

    /// The number of shortest solutions. Those that differ only in the order of opposite faces are
    /// one. A count of 0 is `Solved`.
    pub fn count(
        &self,
        state: &State,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<BigUint>, Error> {
        let Report { verdict, stats, .. } =
            self.ask((state, settings, control), |case| case.count())?;
        Ok(Report::new(zero_if_impossible(verdict.map(|(count, _)| count)), stats))
    }

    /// Gives `each` the shortest solutions one by one, until it breaks, and gives how many it sent.
    /// Where opposite faces turn in a row, U comes before D, R before L and F before B.
    pub fn list(
        &self,
        state: &State,
        settings: &Settings,
        control: &Control,
        mut each: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Error> {
        Ok(self.ask((state, settings, control), |case| case.list(&mut each))?.map(|(sent, _)| sent))
    }

    /// How many cubes lie at each distance from the solved one, up to `depth`. Of the settings, only
    /// the metric matters. If a limit stops it, the verdict holds the distances that are complete.
    pub fn census(
        &self,
        depth: u64,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Census<State>>, Error> {
        super::census::census(depth, settings.metric, control)
    }
}
