//! Every reachable state and every move, for the questions that must go backwards.

use std::hash::BuildHasher;
use unriddle_runtime::platform::Instant;

use hashbrown::HashTable;
use unriddle_runtime::{Control, Halt, Limit, Meter, Reservation, Stats};

use super::task::Task;
use crate::rules::compile::{LANES, Successors};

/// The moves of state i are those from `offsets[i]` up to `offsets[i + 1]`.
#[derive(Default)]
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

    fn bytes(&self) -> u64 {
        (8 * self.offsets.len() + 4 * self.ends.len() + 8 * self.costs.len()) as u64
    }

    fn reversed(&self, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut offsets = vec![0; self.offsets.len()];
        for &end in &self.ends {
            offsets[end as usize] += 1;
            meter.tick(1)?;
        }
        (1..offsets.len()).for_each(|id| offsets[id] += offsets[id - 1]);
        // Each offset is now the end of its state's room, which is filled downwards.
        let (mut ends, mut costs) = (vec![0; self.ends.len()], vec![0; self.costs.len()]);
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

/// States are numbered breadth first, from 0 at the start. Of parallel moves, the cheapest is kept.
pub struct Graph {
    words: usize,
    states: Vec<u64>,
    index: HashTable<u32>,
    pub goals: Vec<bool>,
    pub forward: Edges,
    pub backward: Edges,
    pub stats: Stats,
    memory: Reservation,
}

fn hash(state: &[u64]) -> u64 {
    foldhash::quality::FixedState::with_seed(0).hash_one(state)
}

impl Graph {
    /// Stops as at the length limit if there are more than `most_states`.
    pub fn explore(task: &Task<'_>, most_states: usize, control: &Control) -> Result<Self, Halt> {
        let (rules, words, began) = (task.rules, task.words(), Instant::now());
        let mut graph = Self {
            words,
            states: Vec::new(),
            index: HashTable::new(),
            goals: Vec::new(),
            forward: Edges { offsets: vec![0], ..Edges::default() },
            backward: Edges::default(),
            stats: Stats::default(),
            memory: control.reserve(0)?,
        };
        let start = &rules.puzzle.start;
        graph.insert(start, rules.puzzle.is_goal(start).map_err(|fault| rules.error(fault))?)?;
        let (mut machine, mut meter) = (task.program.machine(), control.meter());
        let (mut found, mut moves, mut next) = (Successors::default(), Vec::new(), 0);
        while next < graph.len() {
            let end = graph.len().min(next + LANES);
            let batch = &graph.states[next * words..end * words];
            machine.expand(batch, true, &mut found, &mut meter).map_err(|stop| rules.halt(stop))?;
            graph.reserve(found.costs.len())?;
            moves.clear();
            moves.extend(found.parents.iter().zip(0usize..).map(|(&parent, at)| (parent, at)));
            // Taking the parents in turn numbers the states breadth first.
            moves.sort_unstable();
            let (mut rest, mut edges) = (&moves[..], Vec::new());
            for parent in 0..(end - next) as u32 {
                let own;
                (own, rest) = rest.split_at(rest.partition_point(|each| each.0 == parent));
                edges.clear();
                for &(_, at) in own {
                    let target =
                        graph.insert(&found.states[at * words..][..words], found.goals[at])?;
                    edges.push((target, found.costs[at]));
                }
                edges.sort_unstable();
                edges.dedup_by_key(|edge| edge.0);
                graph.forward.ends.extend(edges.iter().map(|edge| edge.0));
                if rules.has_costs() {
                    graph.forward.costs.extend(edges.iter().map(|edge| edge.1));
                }
                graph.forward.offsets.push(graph.forward.ends.len());
            }
            if graph.len() > most_states {
                return Err(Limit::Length.into());
            }
            graph.stats.nodes += moves.len() as u64;
            meter.tick(1 + moves.len() as u64)?;
            control.progress("listing the states", graph.len() as u64, None);
            next = end;
        }
        graph.backward = graph.forward.reversed(&mut meter)?;
        graph.stats.seconds = began.elapsed().as_secs_f64();
        graph.stats.memory_bytes = graph.memory.peak();
        Ok(graph)
    }

    /// Makes sure of the room for so many more moves and states, and for the backward edges.
    fn reserve(&mut self, more: usize) -> Result<(), Limit> {
        // The index takes 5 bytes a slot, and up to 3.5 slots a state while it grows.
        let states = (self.len() + more) * (8 * self.words + 1 + 18);
        self.memory.resize(states as u64 + 2 * (self.forward.bytes() + 20 * more as u64))
    }

    fn insert(&mut self, state: &[u64], is_goal: bool) -> Result<u32, Limit> {
        let (states, words) = (&self.states, self.words);
        let stored = |&id: &u32| &states[id as usize * words..][..words];
        let is_same = |id: &u32| stored(id).iter().eq(state);
        let fresh = u32::try_from(self.goals.len()).map_err(|_| Limit::Memory)?;
        let id =
            *self.index.entry(hash(state), is_same, |id| hash(stored(id))).or_insert(fresh).get();
        if id == fresh {
            self.states.extend_from_slice(state);
            self.goals.push(is_goal);
        }
        Ok(id)
    }

    #[expect(clippy::len_without_is_empty, reason = "it always holds the start")]
    pub fn len(&self) -> usize {
        self.goals.len()
    }

    pub fn state(&self, id: usize) -> &[u64] {
        &self.states[id * self.words..][..self.words]
    }

    pub fn find(&self, state: &[u64]) -> Option<usize> {
        let found = self.index.find(hash(state), |&id| self.state(id as usize) == state);
        found.map(|&id| id as usize)
    }

    pub fn goal_ids(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len()).filter(|&id| self.goals[id])
    }
}
