//! The questions that a search answers about a rule file.

mod arena;
mod blind;
pub mod game;
pub mod graph;
pub mod hardest;
pub mod levels;
mod searchable;
pub mod solutions;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_engines::search::Algorithm;
use unriddle_runtime::{Census, Control, Halt, Report, Verdict};
use unriddle_task::search::{Budget, How, Path, Traced};

use self::blind::Blind;
use self::graph::Graph;
pub use self::searchable::{Analysed, Searchable};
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
    /// A count also takes solutions that cost up to this much more than the cheapest.
    pub slack: u64,
    /// A count takes solutions as one if they differ only in the order of moves that commute.
    pub distinct: bool,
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
    /// The states of the solution, or of the best that was found.
    pub path: Vec<State>,
    pub visits: Vec<Visit>,
    pub relies_on_bound: bool,
}

impl Searchable<'_> {
    /// Keeps the first `most_visits` steps of the search.
    pub fn solve(
        &self,
        settings: &Settings,
        most_visits: usize,
        control: &Control,
    ) -> Result<Attempt, Halt> {
        self.rules.refuse_game()?;
        let Settings { algorithm, max_length, .. } = *settings;
        let relies_on_bound = matches!(algorithm, Some(Algorithm::Astar | Algorithm::Idastar))
            && self.rules.puzzle.file.bound.is_some();
        let (Report { verdict, stats, .. }, visits) = match algorithm {
            None => self.solve_by_any_means(max_length, most_visits, control)?,
            Some(Algorithm::Bidirectional) => {
                self.solve_from_both_ends(max_length, most_visits, control)?
            }
            Some(algorithm) => {
                let space = Blind { has_bound: relies_on_bound, ..Blind::new(self) };
                space
                    .searcher(max_length, &Budget::endless(), control)
                    .solve(How::By(algorithm), most_visits)?
            }
        };
        let visits = visits.iter().map(|visit| Visit {
            state: self.rules.puzzle.state_text(&visit.state),
            parent: visit.parent.map(|at| at + 1),
            cost: visit.cost,
            bound: relies_on_bound.then_some(visit.lower_bound),
        });
        let path = verdict.found().map(|path| path.states.clone()).unwrap_or_default();
        let replayed = |Path { states, cost, optimal }: Path, control: &Control| {
            replay::along(
                self.rules,
                &states,
                cost,
                cost == 0 || optimal && !relies_on_bound,
                control,
            )
        };
        let verdict = match verdict {
            Verdict::Solved(path) => Verdict::Solved(replayed(path, control)?),
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
            Verdict::Stopped { limit, lower_bound, best } => {
                let best = match best.map(|path| replayed(path, &control.overtime())) {
                    Some(Err(Halt::Limit(_))) => None,
                    other => other.transpose()?,
                };
                Verdict::Stopped {
                    limit,
                    lower_bound: if relies_on_bound { 0 } else { lower_bound },
                    best,
                }
            }
        };
        Ok(Attempt {
            report: Report::new(verdict, stats),
            path,
            visits: visits.collect(),
            relies_on_bound,
        })
    }

    /// The exact search that needs nothing derived.
    pub fn solve_blindly(
        &self,
        max_length: Option<u64>,
        most_visits: usize,
        budget: &Budget,
        control: &Control,
    ) -> Result<Traced, Halt> {
        let how = if self.rules.has_costs() { How::By(Algorithm::Dijkstra) } else { How::Layers };
        Blind::new(self).searcher(max_length, budget, control).solve(how, most_visits)
    }

    /// The visits are those of the blind search that comes first.
    fn solve_by_any_means(
        &self,
        max_length: Option<u64>,
        most_visits: usize,
        control: &Control,
    ) -> Result<Traced, Halt> {
        let mut visits = Vec::new();
        let blind = &mut |budget: &Budget| {
            let (report, own) = self.solve_blindly(max_length, most_visits, budget, control)?;
            visits = own;
            Ok(report)
        };
        let report =
            self.escalate(max_length, control, blind, &mut |Analysed { solver, coding }| {
                let report = solver.solve(control)?;
                let optimal = matches!(report.verdict, Verdict::Solved(_));
                Ok(Some(report.map(|plan| Path {
                    states: coding.states(&plan.states),
                    cost: plan.cost,
                    optimal,
                })))
            })?;
        Ok((report, visits))
    }

    /// Asked for by name, both ends are had even at the price of listing every move.
    fn solve_from_both_ends(
        &self,
        max_length: Option<u64>,
        most_visits: usize,
        control: &Control,
    ) -> Result<Traced, Halt> {
        if let Ok(Analysed { solver, coding }) = self.analysed(max_length, control)?
            && let Some((report, mut visits)) =
                solver.both_ends(most_visits, control).transpose()?
        {
            let own = |state: &State| coding.state(&solver.values(state));
            visits.iter_mut().for_each(|visit| visit.state = own(&visit.state));
            return Ok((
                report.map(|path| Path { states: path.states.iter().map(own).collect(), ..path }),
                visits,
            ));
        }
        let graph = Graph::explore(self, usize::MAX, control)?;
        let (space, how) =
            (Blind { graph: Some(&graph), ..Blind::new(self) }, How::By(Algorithm::Bidirectional));
        let (mut report, visits) =
            space.searcher(max_length, &Budget::endless(), control).solve(how, most_visits)?;
        report.stats.nodes += graph.stats.nodes;
        report.stats.seconds += graph.stats.seconds;
        report.stats.memory_bytes += graph.stats.memory_bytes;
        Ok((report, visits))
    }

    /// The number of states at each depth, and a state at the last.
    pub fn census(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Census<String>>, Halt> {
        let blind =
            &mut |budget: &Budget| Blind::new(self).searcher(max_length, budget, control).census();
        let report =
            self.escalate(max_length, control, blind, &mut |Analysed { solver, coding }| {
                Ok(Some(
                    solver
                        .census(control)?
                        .map(|census| census.map(|values| coding.state(&values))),
                ))
            })?;
        Ok(report.map(|census| census.map(|state| self.rules.puzzle.state_text(&state))))
    }
}
