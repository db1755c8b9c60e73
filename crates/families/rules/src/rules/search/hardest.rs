//! The reachable state that is farthest from a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Fault, Halt, Limit, Report, Verdict};
use unriddle_task::search::Budget;

use super::graph::Graph;
use super::searchable::{Analysed, Searchable, unreachable};
use crate::rules::puzzle::layout::State;
use crate::rules::replay::{self, Solution};

const NO_WAY: u64 = u64::MAX;
/// Of listing one state and its moves.
const EFFORT_PER_STATE: u64 = 16;

pub struct Hardest {
    /// From the state itself.
    pub solution: Solution,
    pub path: Vec<State>,
    /// The states that are as far, this one included.
    pub ties: usize,
    pub reachable: usize,
    /// The reachable states from which no goal can be reached.
    pub unsolvable: usize,
}

impl Searchable<'_> {
    pub fn hardest(&self, control: &Control) -> Result<Report<Hardest>, Halt> {
        self.rules.refuse_game()?;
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
        let (began, graph) = (Instant::now(), Graph::explore(self, most_states, control)?);
        let distances = distances(&graph, control)?;
        let mut stats = graph.stats.clone();
        stats.seconds = began.elapsed().as_secs_f64();
        let Some(cost) = distances.iter().copied().filter(|&distance| distance != NO_WAY).max()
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
        let at = |wanted: u64| distances.iter().filter(|&&distance| distance == wanted).count();
        let (ties, reachable, unsolvable) = (at(cost), graph.states.count(), at(NO_WAY));
        let solution = replay::along(self.rules, &path, cost, true, control)?;
        let hardest = Hardest { solution, path, ties, reachable, unsolvable };
        Ok(Report::new(Verdict::Solved(hardest), stats))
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
                let counts = [depths[cost], reachable, reachable - depths.iter().sum::<u64>()];
                let [ties, reachable, unsolvable] = counts.map(|count| count as usize);
                let solution = replay::along(self.rules, &path, cost as u64, true, control)?;
                Verdict::Solved(Hardest { solution, path, ties, reachable, unsolvable })
            }
            Verdict::Stopped { limit, .. } => return Err(limit.into()),
            Verdict::Impossible { reason } => Verdict::Impossible { reason },
        };
        Ok(Some(Report::new(verdict, stats)))
    }
}

/// Dijkstra's algorithm, backwards from all the goals.
fn distances(graph: &Graph, control: &Control) -> Result<Vec<u64>, Halt> {
    let mut memory = control.reserve(24 * graph.states.count() as u64)?;
    let (mut distances, mut meter) = (vec![NO_WAY; graph.states.count()], control.meter());
    meter.set_stage("measuring distances");
    let mut queue: BinaryHeap<_> = graph.goal_ids().map(|id| Reverse((0, id))).collect();
    graph.goal_ids().for_each(|id| distances[id] = 0);
    while let Some(Reverse((distance, id))) = queue.pop() {
        meter.tick(1)?;
        if distance > distances[id] {
            continue;
        }
        for (source, cost) in graph.backward.of(id) {
            let total = distance.saturating_add(cost);
            if total == NO_WAY {
                return Err(Fault::too_large("the cost of a path does not fit in 64 bits").into());
            }
            if total < distances[source] {
                distances[source] = total;
                queue.push(Reverse((total, source)));
            }
        }
        let needed = (8 * distances.len() + 16 * queue.len()) as u64;
        if needed > memory.bytes() {
            memory.resize(needed + needed / 8)?;
        }
    }
    Ok(distances)
}
