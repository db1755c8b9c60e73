//! The choice of a search for a question.

use num_bigint::BigUint;
use unriddle_engines::search::{Algorithm, Search};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Limit, Stats, Verdict};

use super::effort::Effort;
use super::grid::Place;
use super::model::place;
use super::question::Question;
use super::{Route, four, octile};
use crate::searching::explained;

const WALLED_OFF: &str = "walls cut the end off from the start";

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
    pub fn solve(
        &self,
        algorithm: Option<Algorithm>,
        most_visits: usize,
        control: &Control,
    ) -> Result<Searched<Route>, Error> {
        let Searched { verdict, bound, stats, visited } = match algorithm {
            Some(algorithm) => self.on_engine(algorithm, most_visits, control)?,
            // The kernels steer towards one end, and know no cliffs.
            None if self.ends.len() > 1 || self.maze.relief.is_some() => {
                self.on_engine(Algorithm::Astar, most_visits, control)?
            }
            None => self.on_kernel(most_visits, control),
        };
        let verdict = match verdict {
            Verdict::Solved((directions, optimal)) => {
                Verdict::Solved(self.replay(directions, optimal).map_err(wrong)?)
            }
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: None }
            }
        };
        Ok(Searched { verdict, bound, stats, visited })
    }

    /// The number of cheapest routes, and one of them.
    pub fn count(&self, control: &Control) -> Result<Searched<(BigUint, Route)>, Error> {
        let outcome = self.search(self.unit(), control).all_shortest()?;
        let witness = |states: Vec<_>| self.replay(self.directions(&states), true).ok();
        let found = outcome.verdict.map(|all| (all.count(), all.iter().next().and_then(witness)));
        let verdict = match found {
            Verdict::Solved((count, Some(route))) => Verdict::Solved((count, route)),
            Verdict::Solved(_) => return Err(Error::Failed("a counted route is wrong".into())),
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: None }
            }
        };
        Ok(Searched::new(verdict, self.unit(), outcome.stats, Vec::new()))
    }

    /// Gives `take` the cheapest routes, if there are any.
    pub fn list<T>(
        &self,
        control: &Control,
        take: impl FnOnce(&mut dyn Iterator<Item = Result<Route, Error>>) -> T,
    ) -> Result<Searched<T>, Error> {
        let outcome = self.search(self.unit(), control).all_shortest()?;
        let route = |states: Vec<_>| self.replay(self.directions(&states), true).map_err(wrong);
        let verdict = outcome.verdict.map(|all| take(&mut all.iter().map(route)));
        Ok(Searched::new(verdict, self.unit(), outcome.stats, Vec::new()))
    }

    fn search<'b>(&'b self, unit: u64, control: &'b Control) -> Search<'b, Self> {
        let max_length = self.max_length.map(|most| most.saturating_mul(unit));
        Search::new(self, control).max_length(max_length).parallel()
    }

    fn on_engine(
        &self,
        algorithm: Algorithm,
        most_visits: usize,
        control: &Control,
    ) -> Result<Searched<(Vec<u8>, bool)>, Error> {
        let weighs = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Idastar];
        let unit = if weighs.contains(&algorithm) { self.unit() } else { 1 };
        let outcome = self.search(unit, control).record_visits(most_visits).solve(algorithm)?;
        let verdict = outcome.verdict.map(|path| (self.directions(&path.states), path.optimal));
        let visited = outcome.visits.iter().map(|visit| place(visit.state)).collect();
        Ok(Searched::new(verdict, unit, outcome.stats, visited))
    }

    fn directions(&self, states: &[(u32, u32)]) -> Vec<u8> {
        let between = |pair: &[(u32, u32)]| {
            (0..8).find(|&direction| self.step(place(pair[0]), direction) == Some(place(pair[1])))
        };
        states.windows(2).filter_map(between).collect()
    }

    fn on_kernel(&self, most_visits: usize, control: &Control) -> Searched<(Vec<u8>, bool)> {
        let (began, stride) = (Instant::now(), self.maze.stride());
        let unit = self.unit() * stride as u64;
        let mut stats = Stats::default();
        let Ok(memory) = control.reserve(0) else {
            return Searched::new(Err(Limit::Memory).into(), unit, stats, Vec::new());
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
        let verdict = match kernel(&self.maze.grid, self.from, self.ends[0], &mut effort) {
            Ok(Some(steps)) => Verdict::Solved((steps.into_iter().step_by(stride).collect(), true)),
            Ok(None) => Verdict::Impossible { reason: String::new() },
            Err(limit) => Verdict::Stopped { limit, lower_bound: effort.bound, best: None },
        };
        (stats.nodes, stats.memory_bytes) = (effort.nodes, effort.memory.peak());
        stats.seconds = began.elapsed().as_secs_f64();
        effort.visited.retain(|&place| self.maze.tile(self.maze.cell(place)) == place);
        Searched::new(verdict, unit, stats, effort.visited)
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
        Self { verdict: explained(verdict, WALLED_OFF), bound, stats, visited }
    }
}
