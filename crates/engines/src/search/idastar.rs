//! IDA*. When the run is not informed it is iterative deepening, where every move counts as 1.

use unriddle_runtime::{Halt, Limit};

use super::run::{Child, Found, Run, add_cost};
use super::store::hash;
use super::{Problem, bfs};
use crate::ledger::Ledger;

const NODES_BEFORE_PROBE: u64 = 100_000;
const PROBE_STATES: usize = 50_000;
const PROBE_HEAP_BYTES: usize = 256;

pub(super) fn solve<P: Problem>(run: &mut Run<'_, P>) -> Found<P> {
    let start = run.problem.start();
    let mut trail = Trail { steps: Vec::new(), heads: run.ledger.filled(NONE, 256)? };
    let mut pending = Vec::<Child<P::State>>::new();
    let mut probe_at = NODES_BEFORE_PROBE;
    run.lower_bound = run.estimate(&start);
    while !run.too_long(run.lower_bound) {
        run.forget_visits();
        // The least f that this pass has cut off.
        let mut next_bound: Option<u64> = None;
        let mut node = Some((run.keep(start.clone())?, hash(&start), 0));
        while let Some((state, hashed, g)) = node.take() {
            let depth = trail.steps.len();
            run.visit(&state, depth, depth.saturating_sub(1))?;
            trail.push(state, hashed, g, &mut run.ledger)?;
            let state = &trail.steps[depth].state;
            if run.problem.is_goal(state) {
                let mut states = Vec::new();
                run.ledger.make_room(&mut states, depth + 1)?;
                states.extend(trail.steps.into_iter().map(|step| step.state));
                return Ok(Some(states));
            }
            // Otherwise no child can be within this bound or lower the next one.
            if next_bound.is_none_or(|next| g + 1 < next) {
                let first = pending.len();
                run.expand(state, depth, &mut pending)?;
                pending[first..].reverse();
            }
            if run.nodes >= probe_at {
                probe_at = u64::MAX;
                if is_small_and_unsolvable(run, &start)? {
                    return Ok(None);
                }
            }
            while node.is_none()
                && let Some(child) = pending.pop()
            {
                trail.truncate(child.parent + 1, run);
                let cost = if run.informed { child.cost } else { 1 };
                let g = add_cost(trail.steps[child.parent].cost, cost)?;
                let f = g.saturating_add(run.estimate(&child.state));
                if next_bound.is_none_or(|next| f < next) {
                    let hashed = hash(&child.state);
                    if !trail.contains(&child.state, hashed) {
                        if f <= run.lower_bound {
                            node = Some((child.state, hashed, g));
                            break;
                        }
                        next_bound = Some(f);
                    }
                }
                run.discard(child.state);
            }
        }
        trail.truncate(0, run);
        let Some(next_bound) = next_bound else { return Ok(None) };
        run.lower_bound = next_bound;
    }
    Err(Limit::Length.into())
}

/// Even a small space has too many simple paths to exhaust, so this tries to exhaust its states.
fn is_small_and_unsolvable<P: Problem>(
    run: &mut Run<'_, P>,
    start: &P::State,
) -> Result<bool, Halt> {
    if run.problem.heap_bytes(start) > PROBE_HEAP_BYTES || run.problem.goals().is_some() {
        return Ok(false);
    }
    let mut probe = Run::new(run.problem, run.control);
    let found = bfs::solve(&mut probe, PROBE_STATES);
    run.ledger.include(&probe.ledger);
    match found {
        Ok(found) => Ok(found.is_none()),
        Err(Halt::Limit(Limit::Memory)) => Ok(false),
        Err(halt) => Err(halt),
    }
}

const NONE: usize = usize::MAX;

/// The current path, with hash chains through it. Steps leave in the reverse of the order they
/// came, so the one that leaves is always at the head of its chain.
struct Trail<S> {
    steps: Vec<Step<S>>,
    /// A power of two, and at least as many as the steps.
    heads: Vec<usize>,
}

struct Step<S> {
    state: S,
    hash: u64,
    cost: u64,
    next_in_chain: usize,
}

impl<S: Eq> Trail<S> {
    #[inline]
    fn chain(&self, hash: u64) -> usize {
        hash as usize & (self.heads.len() - 1)
    }

    #[inline]
    fn contains(&self, state: &S, hash: u64) -> bool {
        let mut at = self.heads[self.chain(hash)];
        while let Some(step) = self.steps.get(at) {
            if step.hash == hash && step.state == *state {
                return true;
            }
            at = step.next_in_chain;
        }
        false
    }

    #[inline]
    fn push(
        &mut self,
        state: S,
        hash: u64,
        cost: u64,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Limit> {
        let depth = self.steps.len();
        if depth == self.heads.len() {
            ledger.free(std::mem::take(&mut self.heads));
            self.heads = ledger.filled(NONE, 2 * depth)?;
            (0..depth).for_each(|at| self.link(at));
        }
        ledger.push(&mut self.steps, Step { state, hash, cost, next_in_chain: NONE })?;
        self.link(depth);
        Ok(())
    }

    #[inline]
    fn link(&mut self, at: usize) {
        let chain = self.chain(self.steps[at].hash);
        self.steps[at].next_in_chain = std::mem::replace(&mut self.heads[chain], at);
    }

    #[inline]
    fn truncate<P: Problem<State = S>>(&mut self, len: usize, run: &mut Run<'_, P>) {
        while self.steps.len() > len
            && let Some(step) = self.steps.pop()
        {
            let chain = self.chain(step.hash);
            self.heads[chain] = step.next_in_chain;
            run.discard(step.state);
        }
    }
}
