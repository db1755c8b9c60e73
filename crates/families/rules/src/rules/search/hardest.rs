//! The reachable state that is farthest from a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Fault, Halt, Limit, Report, Verdict};

use super::graph::Graph;
use super::model::{Model, Needs, with_words};
use super::task::{Task, unreachable};
use crate::rules::puzzle::layout::State;
use crate::rules::replay::{self, Solution};

const NO_WAY: u64 = u64::MAX;
/// So few states are listed as quickly as the backward moves are derived.
const MOST_LISTED: usize = 1 << 14;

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

impl Task<'_> {
    pub fn hardest(&self, control: &Control) -> Result<Report<Hardest>, Halt> {
        self.rules.refuse_game()?;
        let began = Instant::now();
        let most_states = if self.rules.has_costs() { usize::MAX } else { MOST_LISTED };
        let graph = match Graph::explore(self, most_states, control) {
            Err(Halt::Limit(Limit::Length)) if self.program.backward(control).is_some() => {
                return self.hardest_by_layers(control);
            }
            Err(Halt::Limit(Limit::Length)) => Graph::explore(self, usize::MAX, control)?,
            listed => listed?,
        };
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

    /// For moves that all cost 1, and can be taken back.
    pub fn hardest_by_layers(&self, control: &Control) -> Result<Report<Hardest>, Halt> {
        let Report { verdict, stats, .. } = with_words!(self, W => {
            let model = Model::<W>::new(self, Needs::Nothing, control);
            let report = model.reported(model.search(None).hardest(true))?;
            report.map(|it| (model.all_trimmed(&it.path), it.depths, it.reachable))
        });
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
        Ok(Report::new(verdict, stats))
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
