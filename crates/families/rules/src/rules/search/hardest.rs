//! The start, or the reachable state, that is farthest from a goal.

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Report, Stats, Verdict};
use unriddle_task::search::Budget;

use super::Settings;
use super::graph::{Graph, NO_WAY};
use super::levels::Listed;
use super::searchable::{Analysed, Searchable, unreachable};
use crate::rules::puzzle::layout::State;
use crate::rules::puzzle::starts::Starts;
use crate::rules::replay::{self, Solution};
use unriddle_engines::states::Rows;

/// Of listing one state and its moves.
const EFFORT_PER_STATE: u64 = 16;

pub struct Hardest {
    /// From the state itself.
    pub solution: Solution,
    pub path: Vec<State>,
    /// The states that are as far, this one included.
    pub ties: u64,
    /// The states that were compared.
    pub reachable: u64,
    /// Those from which no goal can be reached.
    pub unsolvable: u64,
}

impl Searchable<'_> {
    pub fn hardest(&mut self, control: &Control) -> Result<Report<Hardest>, Halt> {
        self.rules.refuse_game()?;
        if let Some(starts) = Starts::of(&self.rules.puzzle, control) {
            let began = Instant::now();
            let mut report = match self.listed(&starts, control)? {
                Listed::Graph(graph) => self.hardest_among(&graph, graph.starts, control)?,
                Listed::Starts(starts, _memory) => self.hardest_by_solving(&starts, control)?,
            };
            report.stats.seconds = began.elapsed().as_secs_f64();
            return Ok(report);
        }
        if self.rules.has_costs() {
            return self.hardest_by_listing(usize::MAX, control);
        }
        let listed = &mut |budget: &Budget| {
            let most_states =
                usize::try_from(budget.left() / EFFORT_PER_STATE).unwrap_or(usize::MAX);
            self.hardest_by_listing(most_states, control).or_else(|halt| match halt {
                Halt::Limit(Limit::Length) => Ok(Halt::Limit(budget.exhaust()).report()?),
                Halt::Limit(_) => Ok(halt.report()?),
                other => Err(other),
            })
        };
        let report =
            self.escalate(None, control, listed, &mut |it| self.hardest_by_layers(it, control))?;
        if let Verdict::Stopped { limit, .. } = report.verdict {
            Err(limit.into())
        } else {
            Ok(report)
        }
    }

    pub fn hardest_by_listing(
        &self,
        most_states: usize,
        control: &Control,
    ) -> Result<Report<Hardest>, Halt> {
        let graph = Graph::explore(self, most_states, control)?;
        self.hardest_among(&graph, graph.states.count(), control)
    }

    /// Among so many of the first states.
    fn hardest_among(
        &self,
        graph: &Graph,
        reachable: usize,
        control: &Control,
    ) -> Result<Report<Hardest>, Halt> {
        let (began, distances, mut stats) =
            (Instant::now(), graph.distances(control)?, graph.stats.clone());
        stats.seconds += began.elapsed().as_secs_f64();
        let compared = &distances[..reachable];
        let Some(cost) = compared.iter().copied().filter(|&distance| distance != NO_WAY).max()
        else {
            return Ok(Report::new(unreachable(), stats));
        };
        let nearer = |&id: &usize| {
            let is_tight =
                |&(to, step): &(usize, u64)| distances[id].checked_sub(step) == Some(distances[to]);
            graph.forward.of(id).find(is_tight).map(|(to, _)| to)
        };
        let first = distances.iter().position(|&distance| distance == cost);
        let path: Vec<State> =
            std::iter::successors(first, nearer).map(|id| graph.states.get(id).to_vec()).collect();
        let at = |wanted: u64| compared.iter().filter(|&&distance| distance == wanted).count();
        let (ties, unsolvable) = (at(cost) as u64, at(NO_WAY) as u64);
        let solution = replay::along(self.rules, &path, cost, true, control)?;
        let hardest = Hardest { solution, path, ties, reachable: reachable as u64, unsolvable };
        Ok(Report::new(Verdict::Solved(hardest), stats))
    }

    /// For starts that are few beside the states that they lead to.
    fn hardest_by_solving(
        &mut self,
        starts: &Rows<u64>,
        control: &Control,
    ) -> Result<Report<Hardest>, Halt> {
        let (mut best, mut ties, mut unsolvable, mut stats) =
            (None::<(Solution, _)>, 0, 0, Stats::default());
        for id in 0..starts.count() {
            control.progress("solving the starts", id as u64, Some(starts.count() as u64));
            self.move_to(starts.get(id));
            let attempt = self.solve(&Settings::default(), 0, &control.without_progress())?;
            stats.add(&attempt.report.stats);
            match (attempt.report.verdict, best.as_ref().map(|it| it.0.cost)) {
                (Verdict::Solved(it), most) if Some(it.cost) > most => {
                    (best, ties) = (Some((it, attempt.path)), 1)
                }
                (Verdict::Solved(it), most) => ties += u64::from(Some(it.cost) == most),
                (Verdict::Impossible { .. }, _) => unsolvable += 1,
                (Verdict::Stopped { limit, .. }, _) => return Err(limit.into()),
            }
        }
        let hardest = |(solution, path)| Hardest {
            solution,
            path,
            ties,
            reachable: starts.count() as u64,
            unsolvable,
        };
        Ok(Report::new(best.map(hardest).map_or_else(unreachable, Verdict::Solved), stats))
    }

    /// `None` unless the moves can be followed backwards.
    fn hardest_by_layers(
        &self,
        analysed: &Analysed,
        control: &Control,
    ) -> Result<Option<Report<Hardest>>, Halt> {
        let Some(report) = analysed.solver.hardest(control)? else { return Ok(None) };
        let Report { verdict, stats, .. } =
            report.map(|it| (analysed.coding.states(&it.path), it.depths, it.reachable));
        let verdict = match verdict {
            Verdict::Solved((path, depths, reachable)) => {
                let cost = depths.len() - 1;
                let (ties, unsolvable) = (depths[cost], reachable - depths.iter().sum::<u64>());
                let solution = replay::along(self.rules, &path, cost as u64, true, control)?;
                Verdict::Solved(Hardest { solution, path, ties, reachable, unsolvable })
            }
            Verdict::Stopped { limit, .. } => return Err(limit.into()),
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
        };
        Ok(Some(Report::new(verdict, stats)))
    }
}
