//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Report, zero_if_impossible};

use super::attempt::Attempt;
use super::{Census, Cube, Metric, State};

/// How to solve a cube. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The pattern to reach.
    pub goal: State,
    /// What counts as one move.
    pub metric: Metric,
    /// Makes `solve` prove that its solution is shortest.
    pub optimal: bool,
    /// Considers no longer solution. Without it, `solve` gives 20 face turns or fewer, or else
    /// the scramble reversed, if that is shorter in the metric.
    pub max_length: Option<u64>,
    /// The most bytes that tables may take; missing ones are built. Without it, they start small
    /// and grow with the work.
    pub tables: Option<u64>,
}

/// Face turns that reach the goal. They have been replayed on the stickers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Such as `R`, `U2` and `F'`.
    pub moves: Vec<String>,
    /// In the metric of the settings.
    pub length: u64,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// No solution is shorter than this.
    pub lower_bound: u64,
}

impl Cube {
    /// A solution within the length of the settings, or a shortest one. If a limit stops the
    /// search, the verdict holds the best that was found and the lower bound that was proved.
    pub fn solve(
        &self,
        state: &State,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<Solution>, Error> {
        Attempt::new(self, state, settings, control).solve()
    }

    /// The number of shortest solutions. Those that differ only in the order of opposite faces are
    /// one. A count of 0 is `Solved`.
    pub fn count(
        &self,
        state: &State,
        settings: &Settings,
        control: &Control,
    ) -> Result<Report<BigUint>, Error> {
        let Report { verdict, stats, .. } = Attempt::new(self, state, settings, control).count()?;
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
        Ok(Attempt::new(self, state, settings, control).list(&mut each)?.map(|(sent, _)| sent))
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
