//! Every reachable state and every move: for pictures, and for going back where the rules cannot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use unriddle_engines::states::{Ledger, Rows};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Fault, Halt, Limit, Meter, Reservation, Stats};
use unriddle_task::search::Successors;

use super::searchable::Searchable;
use crate::rules::compile::LANES;

/// The distance of a state that can reach no goal.
pub const NO_WAY: u64 = u64::MAX;

/// The moves of state i are those from `offsets[i]` up to `offsets[i + 1]`.
pub struct Edges {
    offsets: Vec<usize>,
    ends: Vec<u32>,
    /// Empty if every move costs 1.
    costs: Vec<u64>,
}

impl Edges {
    /// The state at the other end of each move, and the cost.
    pub fn of(&self, id: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        let edge = |at: usize| (self.ends[at] as usize, self.costs.get(at).copied().unwrap_or(1));
        (self.offsets[id]..self.offsets[id + 1]).map(edge)
    }

    fn reversed(&self, ledger: &mut Ledger<'_>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut offsets = ledger.filled(0, self.offsets.len())?;
        for &end in &self.ends {
            offsets[end as usize] += 1;
            meter.tick(1)?;
        }
        (1..offsets.len()).for_each(|id| offsets[id] += offsets[id - 1]);
        // Each offset is now the end of its state's room, which is filled downwards.
        let (mut ends, mut costs) =
            (ledger.filled(0, self.ends.len())?, ledger.filled(0, self.costs.len())?);
        for source in (0..offsets.len() - 1).rev() {
            for (target, cost) in self.of(source) {
                offsets[target] -= 1;
                ends[offsets[target]] = source as u32;
                if let Some(kept) = costs.get_mut(offsets[target]) {
                    *kept = cost;
                }
                meter.tick(1)?;
            }
        }
        Ok(Self { offsets, ends, costs })
    }
}

/// States are numbered breadth first, from 0. Of parallel moves, the cheapest is kept.
pub struct Graph {
    pub states: Rows<u64>,
    pub goals: Vec<bool>,
    pub forward: Edges,
    pub backward: Edges,
    /// The states that it was explored from come first, and are so many.
    pub starts: usize,
    pub stats: Stats,
    _memory: Reservation,
}

impl Graph {
    /// Stops as at the length limit if there are more than `most_states`.
    pub fn explore(
        task: &Searchable<'_>,
        most_states: usize,
        control: &Control,
    ) -> Result<Self, Halt> {
        let (mut states, mut ledger) = (Rows::default(), Ledger::new(control));
        states.add(&task.start, &mut ledger)?;
        Self::from(task, states, (most_states, usize::MAX), ledger)
    }

    /// The same from several states, which are on the ledger.
    pub fn from(
        task: &Searchable<'_>,
        mut states: Rows<u64>,
        (most_states, most_moves): (usize, usize),
        mut ledger: Ledger<'_>,
    ) -> Result<Self, Halt> {
        let (control, starts) = (ledger.control, states.count());
        let (rules, words, began) = (task.rules, task.rules.puzzle.layout.words(), Instant::now());
        let (mut goals, mut stats) = (Vec::new(), Stats::default());
        let mut forward = Edges { offsets: vec![0], ends: Vec::new(), costs: Vec::new() };
        let (mut machine, mut meter) = (task.program.machine(), control.meter());
        let (mut found, mut order, mut edges) = (Successors::default(), Vec::new(), Vec::new());
        while goals.len() < states.count() {
            let ids = goals.len()..states.count().min(goals.len() + LANES);
            let batch = states.span(ids.clone());
            let answers = machine.goals(batch, &mut meter).map_err(|stop| rules.halt(stop))?;
            answers.iter().try_for_each(|&is_goal| ledger.push(&mut goals, is_goal))?;
            machine.step(batch, &mut found, &mut meter).map_err(|stop| rules.halt(stop))?;
            // Taking the parents in turn numbers the states breadth first.
            order.clear();
            order.extend(found.parents.iter().copied().zip(0usize..));
            order.sort_unstable();
            let mut moves = order.iter().peekable();
            for parent in 0..ids.len() as u32 {
                while let Some(&(_, at)) = moves.next_if(|each| each.0 == parent) {
                    let target = states.add(&found.states[at * words..][..words], &mut ledger)?;
                    edges.push((target.id() as u32, found.costs[at]));
                }
                edges.sort_unstable();
                edges.dedup_by_key(|edge| edge.0);
                edges.iter().try_for_each(|edge| ledger.push(&mut forward.ends, edge.0))?;
                if rules.has_costs() {
                    edges.iter().try_for_each(|edge| ledger.push(&mut forward.costs, edge.1))?;
                }
                ledger.push(&mut forward.offsets, forward.ends.len())?;
                edges.clear();
            }
            if states.count() > most_states || forward.ends.len() > most_moves {
                return Err(Limit::Length.into());
            }
            stats.nodes += order.len() as u64;
            meter.tick(1 + order.len() as u64)?;
            control.progress("listing the states", states.count() as u64, None);
        }
        let backward = forward.reversed(&mut ledger, &mut meter)?;
        (stats.seconds, stats.memory_bytes) = (began.elapsed().as_secs_f64(), ledger.peak());
        Ok(Self { states, goals, forward, backward, starts, stats, _memory: ledger.hand_over()? })
    }

    pub fn goal_ids(&self) -> impl Iterator<Item = usize> + '_ {
        self.goals.iter().positions(|&is_goal| is_goal)
    }

    /// Dijkstra's algorithm, backwards from all the goals.
    pub fn distances(&self, control: &Control) -> Result<Vec<u64>, Halt> {
        let mut memory = control.reserve(24 * self.states.count() as u64)?;
        let (mut distances, mut meter) = (vec![NO_WAY; self.states.count()], control.meter());
        meter.set_stage("measuring distances");
        let mut queue: BinaryHeap<_> = self.goal_ids().map(|id| Reverse((0, id))).collect();
        self.goal_ids().for_each(|id| distances[id] = 0);
        while let Some(Reverse((distance, id))) = queue.pop() {
            meter.tick(1)?;
            if distance > distances[id] {
                continue;
            }
            for (source, cost) in self.backward.of(id) {
                let total = distance.saturating_add(cost);
                if total == NO_WAY {
                    return Err(
                        Fault::too_large("the cost of a path does not fit in 64 bits").into()
                    );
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
}
