//! A problem as a tree for IDA*. When the run is not informed it is iterative deepening, where every
//! move counts as 1.

use std::sync::{Mutex, PoisonError};

use unriddle_runtime::{Halt, Limit};

use super::Problem;
use super::breadth::{self, Ends};
use super::run::{Child, Found, Run, add_cost, failed};
use super::trail::Trail;
use crate::deepen::{Deepening, Stack, Step, Subtree, Tree, Want};
use crate::states::hash;

const NODES_BEFORE_PROBE: u64 = 100_000;
const PROBE_STATES: usize = 50_000;
const PROBE_HEAP_BYTES: usize = 256;

/// The steps of a round's first solution, each a move's place among the successors.
pub(super) type First = Result<Option<Vec<Step>>, Halt>;

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let mut deepening = Deepening::new(run.max_length, run.control);
    deepening.lower_bound = run.estimate(&run.problem.start());
    while !deepening.is_exhausted {
        run.lower_bound = deepening.lower_bound;
        let (length, may_probe) = (deepening.length(0)?, run.nodes < NODES_BEFORE_PROBE);
        let first = match run.threads.filter(|_| !may_probe && run.max_visits == 0) {
            Some(threads) => threads.deepen(run, &mut deepening)?,
            None => {
                while let Some(visit) = run.visits.pop() {
                    run.discard(visit.state);
                }
                let root = Node::new(run.problem.start(), 0, 0);
                deepening
                    .round_alone(&Subtree::whole(root), Paths::new(run, length, may_probe))?
                    .first
            }
        };
        if let Some(steps) = first {
            return states_along(&steps, run).map(Some);
        }
    }
    Ok(None)
}

/// A round on all threads, which finds the solution that one thread would.
pub(super) fn shared_round<P>(run: &mut Run<'_, P>, deepening: &mut Deepening<'_>) -> First
where
    P: Problem<State: Send + Sync> + Sync,
{
    let (problem, control, length) = (run.problem, run.control, deepening.lower_bound);
    let mut runs = Vec::from_iter((0..control.thread_count()).map(|_| Run::new(problem, control)));
    runs.iter_mut().for_each(|own| own.informed = run.informed);
    let unused = Mutex::new(runs.iter_mut());
    let tree = || {
        let own = unused.lock().unwrap_or_else(PoisonError::into_inner).next();
        Paths::new(own.expect("each thread takes one"), length, false)
    };
    let whole = vec![Subtree::whole(Node::new(problem.start(), 0, 0))];
    let first = deepening.round(whole, tree, &mut Want::First).map(|round| round.first);
    run.nodes += deepening.last_nodes();
    first
}

fn states_along<P: Problem>(steps: &[Step], run: &mut Run<'_, P>) -> Result<Vec<P::State>, Halt> {
    let mut states = Vec::new();
    run.ledger.make_room(&mut states, steps.len() + 1)?;
    states.push(run.keep(run.problem.start())?);
    for (at, &step) in steps.iter().enumerate() {
        let (mut places, mut next) = (0.., None);
        run.problem.successors_of_all(&states[at..], |_, state, _| {
            next = next.take().or((places.next() == Some(step)).then_some(state));
        })?;
        states.push(run.keep(next.ok_or_else(|| failed("a state's moves have changed"))?)?);
    }
    Ok(states)
}

#[derive(Clone)]
struct Node<S> {
    state: S,
    hash: u64,
    cost: u64,
    depth: usize,
}

impl<S: std::hash::Hash> Node<S> {
    #[inline]
    fn new(state: S, cost: u64, depth: usize) -> Self {
        Self { hash: hash(&state), state, cost, depth }
    }
}

/// The paths that repeat no state. They are taken one at a time, as textbooks do.
struct Paths<'r, 'a, P: Problem> {
    run: &'r mut Run<'a, P>,
    length: u64,
    /// The least length that was cut off.
    next: Option<u64>,
    may_probe: bool,
    is_hopeless: bool,
    trail: Trail<P::State>,
    children: Vec<Child<P::State>>,
}

impl<'r, 'a, P: Problem> Paths<'r, 'a, P> {
    fn new(run: &'r mut Run<'a, P>, length: u64, may_probe: bool) -> Self {
        let (trail, children) = (Trail::new(), Vec::new());
        Self { run, length, next: None, may_probe, is_hopeless: false, trail, children }
    }
}

impl<P: Problem> Tree for Paths<'_, '_, P> {
    type Node = Node<P::State>;

    const WIDTH: usize = 1;

    #[inline]
    fn expand(
        &mut self,
        parents: &mut Vec<Self::Node>,
        stack: &mut Stack<Self::Node>,
    ) -> Result<u64, Halt> {
        let Self { run, trail, children, next, .. } = self;
        let Some(Node { state, hash, cost, depth }) = parents.pop() else { return Ok(0) };
        trail.truncate(depth, run);
        run.visit(&state, depth, depth.saturating_sub(1))?;
        trail.push(state, hash, &mut run.ledger)?;
        // Then no child can be within this length or lower the next one.
        if self.is_hopeless || next.is_some_and(|next| cost + 1 >= next) {
            return Ok(0);
        }
        run.expand(trail.state(depth), depth, children)?;
        let tried = children.len();
        while let Some(child) = children.pop() {
            let cost = add_cost(cost, if run.informed { child.cost } else { 1 })?;
            let least = cost.saturating_add(run.estimate(&child.state));
            if next.is_some_and(|next| least >= next) {
                run.discard(child.state);
                continue;
            }
            let node = Node::new(child.state, cost, depth + 1);
            if !trail.contains(&node.state, node.hash) {
                if least <= self.length {
                    stack.push(0, children.len() as Step, node);
                    continue;
                }
                *next = Some(least);
            }
            run.discard(node.state);
        }
        if run.nodes >= NODES_BEFORE_PROBE && std::mem::take(&mut self.may_probe) {
            self.is_hopeless = is_small_and_unsolvable(run)?;
        }
        Ok(tried as u64)
    }

    #[inline]
    fn is_leaf(&self, node: &Self::Node) -> bool {
        self.run.problem.is_goal(&node.state)
    }

    fn accepts(&mut self, leaf: &Self::Node, _: &[Step]) -> Result<bool, Halt> {
        self.run.visit(&leaf.state, leaf.depth, leaf.depth.saturating_sub(1)).map(|()| true)
    }

    fn next_length(&self) -> Option<u64> {
        self.next.filter(|_| !self.is_hopeless)
    }

    fn enter(&mut self, subtree: &Subtree<Self::Node>) -> Result<(), Halt> {
        self.trail.truncate(0, self.run);
        // The last of these stands for the root on the ledger.
        let mut states = states_along(&subtree.path, self.run)?;
        for state in states.drain(..).take(subtree.path.len()) {
            let hashed = hash(&state);
            self.trail.push(state, hashed, &mut self.run.ledger)?;
        }
        self.run.ledger.free(states);
        Ok(())
    }
}

impl<P: Problem> Drop for Paths<'_, '_, P> {
    fn drop(&mut self) {
        self.trail.free(self.run);
        self.run.ledger.free(std::mem::take(&mut self.children));
    }
}

/// Even a small space has too many simple paths to exhaust, so this tries to exhaust its states.
fn is_small_and_unsolvable<P: Problem>(run: &mut Run<'_, P>) -> Result<bool, Halt> {
    let problem = run.problem;
    if problem.heap_bytes(&problem.start()) > PROBE_HEAP_BYTES || problem.goals().is_some() {
        return Ok(false);
    }
    let mut probe = Run::new(run.problem, run.control);
    let found = breadth::solve(&mut probe, Ends::One(PROBE_STATES));
    run.ledger.include(&probe.ledger);
    match found {
        Ok(found) => Ok(found.is_none()),
        Err(Halt::Limit(Limit::Memory)) => Ok(false),
        Err(halt) => Err(halt),
    }
}
