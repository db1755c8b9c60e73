//! The compiled rules as a space to search, with nothing derived.

use itertools::Itertools;
use unriddle_engines::search::Direction;
use unriddle_runtime::{Control, Halt, Meter};
use unriddle_task::State;
use unriddle_task::search::{Budget, MOST_RANK_BITS, Searcher, Space, Successors, Worker};

use super::arena::EFFORT_OF_A_DOUBT;
use super::graph::Graph;
use super::searchable::Searchable;
use crate::rules::compile::Machine;

#[derive(Clone, Copy)]
pub struct Blind<'a> {
    pub task: &'a Searchable<'a>,
    /// Whether to use the file's `bound`.
    pub has_bound: bool,
    /// It gives the goals and the predecessors.
    pub graph: Option<&'a Graph>,
}

impl<'a> Blind<'a> {
    pub fn new(task: &'a Searchable<'a>) -> Self {
        Self { task, has_bound: false, graph: None }
    }

    pub fn searcher<'s>(
        &'s self,
        max_length: Option<u64>,
        budget: &'s Budget,
        control: &'s Control,
    ) -> Searcher<'s> {
        Searcher { space: self, max_length, budget, control }
    }
}

impl Space for Blind<'_> {
    fn start(&self) -> &[u64] {
        &self.task.start
    }

    fn worker<'a>(&'a self, control: &'a Control) -> Box<dyn Worker + 'a> {
        Box::new(Runner {
            space: *self,
            machine: self.task.program.machine(),
            meter: control.meter(),
        })
    }

    fn goals(&self) -> Option<Vec<State>> {
        self.graph.map(|graph| graph.goal_ids().map(|id| graph.states.get(id).to_vec()).collect())
    }

    fn has_predecessors(&self) -> bool {
        self.graph.is_some()
    }

    /// A state of one word is its own rank.
    fn ranks(&self) -> Option<u64> {
        let layout = &self.task.rules.puzzle.layout;
        (layout.bits() <= MOST_RANK_BITS && self.graph.is_none()).then(|| 1 << layout.bits())
    }
}

struct Runner<'a> {
    space: Blind<'a>,
    machine: Machine<'a>,
    meter: Meter<'a>,
}

impl Worker for Runner<'_> {
    fn step(
        &mut self,
        states: &[u64],
        direction: Direction,
        out: &mut Successors,
    ) -> Result<u64, Halt> {
        let Blind { task, graph, .. } = self.space;
        if let (Direction::Backward, Some(graph)) = (direction, graph) {
            out.clear();
            for (state, place) in states.chunks(self.space.start().len()).zip(0..) {
                for (source, cost) in
                    graph.states.find(state).into_iter().flat_map(|id| graph.backward.of(id))
                {
                    out.states.extend(graph.states.get(source));
                    out.parents.push(place);
                    out.costs.push(cost);
                }
            }
            return Ok(out.parents.len() as u64);
        }
        let (doubted, length) = (self.machine.doubted, task.program.length() as u64);
        self.machine.step(states, out, &mut self.meter).map_err(|stop| task.rules.halt(stop))?;
        let running = length * (4 + (states.len() / self.space.start().len()) as u64) / 48;
        Ok(running
            + 2 * out.parents.len() as u64
            + (self.machine.doubted - doubted) * EFFORT_OF_A_DOUBT)
    }

    fn goals(&mut self, states: &[u64]) -> Result<Vec<usize>, Halt> {
        let answers = self.machine.goals(states, &mut self.meter);
        let answers = answers.map_err(|stop| self.space.task.rules.halt(stop))?;
        Ok(answers.iter().positions(|&is_goal| is_goal).collect())
    }

    fn bounds(&mut self, states: &[u64], out: &mut [u64]) -> Result<(), Halt> {
        let states = states.chunks(self.space.start().len());
        for (state, out) in states.zip(out).take_while(|_| self.space.has_bound) {
            let (doubted, bound) = (self.machine.doubted, self.machine.bound(state));
            self.meter.tick(if self.machine.doubted > doubted { u16::MAX.into() } else { 1 })?;
            *out = bound.map_err(|fault| self.space.task.rules.error(fault))?;
        }
        Ok(())
    }
}
