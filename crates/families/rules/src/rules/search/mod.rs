//! The questions that a search answers about a rule file.

pub mod game;
pub mod graph;
pub mod hardest;
mod model;
mod task;

use std::ops::ControlFlow;

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::search::Algorithm;
use unriddle_runtime::{Census, Control, Halt, Report, Verdict};

use self::graph::Graph;
use self::model::{Model, Needs, with_words};
pub use self::task::Task;
use self::task::unreachable;
use super::puzzle::layout::State;
use super::replay::{self, Solution};

/// How to solve.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The search method. By default it is an exact one, which ignores the file's `bound`.
    pub algorithm: Option<Algorithm>,
    /// Consider no longer solution. The default method, Dijkstra's, A* and IDA* measure cost, and
    /// the others count moves.
    pub max_length: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RulesVisit")]
pub struct Visit {
    pub state: String,
    /// The visit that led here, from 1.
    pub parent: Option<usize>,
    pub cost: u64,
    pub bound: Option<u64>,
}

pub struct Attempt {
    pub report: Report<Solution>,
    /// The states of the solution, if there is one.
    pub path: Vec<State>,
    pub visits: Vec<Visit>,
    pub relies_on_bound: bool,
}

/// The number of cheapest solutions, and their cost.
pub type Count = (BigUint, u64);

type Visitor<'a> = dyn FnMut(&[State], u64) -> Result<ControlFlow<()>, Halt> + 'a;

impl Task<'_> {
    /// Keeps the first `most_visits` steps of the search.
    pub fn solve(
        &self,
        settings: &Settings,
        most_visits: usize,
        control: &Control,
    ) -> Result<Attempt, Halt> {
        self.rules.refuse_game()?;
        let algorithm =
            settings.algorithm.or(self.rules.has_costs().then_some(Algorithm::Dijkstra));
        let relies_on_bound = matches!(algorithm, Some(Algorithm::Astar | Algorithm::Idastar))
            && self.rules.puzzle.file.bound.is_some();
        let is_depth_first =
            matches!(algorithm, Some(Algorithm::Dfs | Algorithm::Iddfs | Algorithm::Idastar));
        let both_ends = algorithm == Some(Algorithm::Bidirectional);
        // Asked for by name, both ends are had even at the price of listing every move.
        let must_list =
            both_ends && self.program.backward(control).is_none_or(|it| it.goals.is_none());
        let graph = must_list.then(|| Graph::explore(self, usize::MAX, control)).transpose()?;
        let needs = match &graph {
            Some(graph) => Needs::Listed(graph),
            None if relies_on_bound => Needs::Bound,
            None if both_ends || algorithm.is_none() => Needs::Goals,
            None => Needs::Nothing,
        };
        let (verdict, mut stats, visits) = with_words!(self, W => {
            let mut model = Model::<W>::new(self, needs, control);
            model.goal_marks = if is_depth_first { 0 } else { u64::MAX }.into();
            let search = model.search(settings.max_length).record_visits(most_visits);
            let outcome = algorithm.map_or_else(|| search.solve_by_layers(), |it| search.solve(it));
            let outcome = model.checked(outcome)?;
            let visits = outcome.visits.iter().map(|visit| Visit {
                state: self.rules.puzzle.state_text(&visit.state),
                parent: visit.parent.map(|at| at + 1),
                cost: visit.cost,
                bound: relies_on_bound.then_some(visit.lower_bound),
            });
            let verdict =
                outcome.verdict.map(|it| (model.all_trimmed(&it.states), it.cost, it.optimal));
            (verdict, outcome.stats, visits.collect())
        });
        if let Some(graph) = graph {
            stats.nodes += graph.stats.nodes;
            stats.seconds += graph.stats.seconds;
            stats.memory_bytes += graph.stats.memory_bytes;
        }
        let mut path: Vec<State> = Vec::new();
        let verdict = match verdict {
            Verdict::Solved((states, cost, optimal)) => {
                path = states;
                let optimal = cost == 0 || optimal && !relies_on_bound;
                Verdict::Solved(replay::along(self.rules, &path, cost, optimal, control)?)
            }
            Verdict::Impossible { .. } => unreachable(),
            Verdict::Stopped { limit, lower_bound, .. } => {
                let lower_bound = if relies_on_bound { 0 } else { lower_bound };
                Verdict::Stopped { limit, lower_bound, best: None }
            }
        };
        Ok(Attempt { report: Report::new(verdict, stats), path, visits, relies_on_bound })
    }

    /// Counts the cheapest solutions, and shows each to `visit`, with its cost, until that breaks.
    pub fn all_shortest(
        &self,
        max_length: Option<u64>,
        control: &Control,
        visit: &mut Visitor<'_>,
    ) -> Result<Report<Count>, Halt> {
        self.rules.refuse_game()?;
        with_words!(self, W => {
            let model = Model::<W>::new(self, Needs::Goals, control);
            let search = model.search(max_length);
            let outcome = if self.rules.has_costs() { search.all_shortest() } else { search.all_by_layers() };
            let outcome = model.reported(outcome)?;
            if let Verdict::Solved(paths) = &outcome.verdict {
                for path in paths.iter() {
                    if visit(&model.all_trimmed(&path), paths.cost())?.is_break() {
                        break;
                    }
                }
            }
            Ok(outcome.map(|paths| (paths.count(), paths.cost())))
        })
    }

    /// The number of states at each depth, and a state at the last.
    pub fn census(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Census<String>>, Halt> {
        with_words!(self, W => {
            let model = Model::<W>::new(self, Needs::Nothing, control);
            let report = model.reported(model.search(max_length).census())?;
            Ok(report.map(|census| census.map(|state| self.rules.puzzle.state_text(&state))))
        })
    }

    /// Also checks the first solution on the plain model.
    pub fn count(&self, max_length: Option<u64>, control: &Control) -> Result<Report<Count>, Halt> {
        self.all_shortest(max_length, control, &mut |states, cost| {
            replay::Namer::new(self.rules, control).moves(states, cost)?;
            Ok(ControlFlow::Break(()))
        })
    }
}
