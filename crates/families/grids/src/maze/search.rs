//! The choice of a search for a question, and the calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_engines::search::{Algorithm, Path, Search};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Limit, Report, Stats, Verdict, zero_if_impossible};

use super::effort::Effort;
use super::grid::Place;
use super::model::{Question, State, place};
use super::{Maze, Route, Settings, four, octile};
use crate::searching::{Each, explained};

const WALLED_OFF: &str = "walls cut the end off from the start";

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

/// How a search ended. A stopped verdict's bound is a number of straight moves, rounded down.
pub struct Searched<T> {
    pub verdict: Verdict<T>,
    /// That bound, unrounded.
    pub bound: f64,
    pub stats: Stats,
    /// The first tiles that were expanded.
    pub visited: Vec<Place>,
}

impl Question<'_> {
    /// With costs, a move and its reverse differ, so no search can start from the end.
    pub fn allows(&self, algorithm: Algorithm) -> bool {
        algorithm != Algorithm::Bidirectional || self.maze.tolls.is_empty()
    }

    pub fn solve(
        &self,
        algorithm: Option<Algorithm>,
        most_visits: usize,
        control: &Control,
    ) -> Result<Searched<Route>, Error> {
        let algorithm = match algorithm {
            Some(algorithm) if self.allows(algorithm) => algorithm,
            Some(_) => {
                let cause = "bidirectional search does not apply to a maze with costs";
                return Err(Error::Invalid(cause.into()));
            }
            // The kernels steer towards one end, and know no cliffs and no costs.
            None if self.ends.len() > 1
                || self.maze.relief.is_some()
                || !self.maze.tolls.is_empty() =>
            {
                Algorithm::Astar
            }
            None => return self.on_kernel(most_visits, control),
        };
        // These keep no record of the cells, so they would try every walk before they gave up.
        if matches!(algorithm, Algorithm::Iddfs | Algorithm::Idastar) {
            let unbounded = Self { max_length: None, ends: self.ends.clone(), ..*self };
            let survey = unbounded.solve(None, most_visits, control)?;
            if matches!(survey.verdict, Verdict::Impossible { .. }) {
                return Ok(survey);
            }
        }
        let weighs = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Idastar];
        let unit = if weighs.contains(&algorithm) { self.unit() } else { 1 };
        let outcome = self.search(unit, control).record_visits(most_visits).solve(algorithm)?;
        let visited = outcome.visits.iter().map(|visit| place(visit.state)).collect();
        let route = |path: Path<_>| self.through(&path.states, path.optimal);
        Ok(Searched::new(
            explained(outcome.verdict, WALLED_OFF, route)?,
            unit,
            outcome.stats,
            visited,
        ))
    }

    /// The number of routes within the slack, and a cheapest one.
    pub fn count(&self, control: &Control) -> Result<Searched<(BigUint, Route)>, Error> {
        let (mut first, search) = (Vec::new(), self.search(self.unit(), control));
        let Report { verdict, stats, .. } = search.solutions(
            self.slack.saturating_mul(self.unit()),
            None,
            true,
            &mut |states, _| {
                first = states.to_vec();
                Ok(ControlFlow::Break(()))
            },
        )?;
        let verdict =
            explained(verdict, WALLED_OFF, |(count, _)| Ok((count, self.through(&first, true)?)))?;
        Ok(Searched::new(verdict, self.unit(), stats, Vec::new()))
    }

    pub fn list(&self, control: &Control, each: Each<'_, Route>) -> Result<Searched<()>, Error> {
        let (mut least, search) = (None, self.search(self.unit(), control));
        let Report { verdict, stats, .. } = search.solutions(
            self.slack.saturating_mul(self.unit()),
            None,
            false,
            &mut |states, cost| Ok(each(self.through(states, cost == *least.get_or_insert(cost))?)),
        )?;
        Ok(Searched::new(
            explained(verdict, WALLED_OFF, |_| Ok(()))?,
            self.unit(),
            stats,
            Vec::new(),
        ))
    }

    fn search<'b>(&'b self, unit: u64, control: &'b Control) -> Search<'b, Self> {
        let max_length = self.max_length.map(|most| most.saturating_mul(unit));
        Search::new(self, control).max_length(max_length).parallel()
    }

    fn through(&self, states: &[State], optimal: bool) -> Result<Route, Error> {
        let between = |pair: &[State]| {
            (0..8).find(|&direction| self.step(place(pair[0]), direction) == Some(place(pair[1])))
        };
        self.replay(states.windows(2).filter_map(between).collect(), optimal).map_err(wrong)
    }

    fn on_kernel(&self, most_visits: usize, control: &Control) -> Result<Searched<Route>, Error> {
        let (began, stride) = (Instant::now(), self.maze.stride());
        let (unit, mut stats) = (self.unit() * stride as u64, Stats::default());
        let Ok(memory) = control.reserve(0) else {
            return Ok(Searched::new(Err(Limit::Memory).into(), unit, stats, Vec::new()));
        };
        let mut effort = Effort {
            meter: control.meter(),
            memory,
            most_cost: self.max_length.map_or(u64::MAX, |most| most.saturating_mul(unit)),
            bound: 0,
            nodes: 0,
            most_visits: most_visits * stride,
            visited: Vec::new(),
        };
        let kernel = if self.diagonals { octile::search } else { four::search };
        let ended = kernel(&self.maze.grid, [self.from, self.ends[0]], &mut effort);
        (stats.nodes, stats.memory_bytes) = (effort.nodes, effort.memory.peak());
        stats.seconds = began.elapsed().as_secs_f64();
        let Effort { bound, mut visited, .. } = effort;
        visited.retain(|&place| self.maze.tile(self.maze.cell(place)) == place);
        let verdict = match ended {
            Ok(Some(steps)) => {
                let directions = steps.into_iter().step_by(stride).collect();
                Verdict::Solved(self.replay(directions, true).map_err(wrong)?)
            }
            Ok(None) => Verdict::Impossible { reason: WALLED_OFF.into() },
            Err(limit) => Verdict::Stopped { limit, lower_bound: bound, best: None },
        };
        Ok(Searched::new(verdict, unit, stats, visited))
    }
}

fn wrong(fault: String) -> Error {
    Error::Failed(format!("the route is wrong: {fault}"))
}

impl<T> Searched<T> {
    /// `unit` is what a straight move adds to the verdict's bound.
    fn new(mut verdict: Verdict<T>, unit: u64, stats: Stats, visited: Vec<Place>) -> Self {
        let mut bound = 0.0;
        if let Verdict::Stopped { lower_bound, .. } = &mut verdict {
            bound = (*lower_bound / unit) as f64 + (*lower_bound % unit) as f64 / unit as f64;
            *lower_bound /= unit;
        }
        Self { verdict, bound, stats, visited }
    }
}
