//! The store of states, as the methods of search use it.

use std::hash::Hash;

use unriddle_runtime::Limit;

use super::Problem;
use super::run::{Child, Run};
pub(super) use crate::states::{Entry, Store, hash};

impl<S: Clone + Eq + Hash> Store<S> {
    /// A store that holds the start, as id 0.
    pub(super) fn new<P: Problem<State = S>>(run: &mut Run<'_, P>) -> Result<Self, Limit> {
        let start = run.keep(run.problem.start())?;
        Self::holding(start, &mut run.ledger)
    }

    /// Hashes the children, and starts to load their slots.
    #[inline]
    pub(super) fn prepare(&self, children: &mut [Child<S>]) {
        for child in children {
            child.hash = hash(&child.state);
            self.prefetch_slot(child.hash);
        }
    }

    /// Starts to load the state that each prepared child probably equals, and calls `also` with
    /// its id.
    #[inline]
    pub(super) fn prefetch_matches(&self, children: &[Child<S>], also: impl Fn(usize)) {
        if self.is_large() {
            children.iter().filter_map(|child| self.prefetch_match(child.hash)).for_each(also);
        }
    }

    /// Stores the state, or discards it if it is known.
    #[inline]
    pub(super) fn insert<P: Problem<State = S>>(
        &mut self,
        state: S,
        hash: u64,
        run: &mut Run<'_, P>,
    ) -> Result<Entry, Limit> {
        self.add(state, hash, &mut run.ledger, |state| run.problem.heap_bytes(state))
    }

    /// Stores states that are not on the ledger yet.
    pub(super) fn extend<P: Problem<State = S>>(
        &mut self,
        states: impl IntoIterator<Item = S>,
        run: &mut Run<'_, P>,
    ) -> Result<(), Limit> {
        states.into_iter().try_for_each(|state| {
            let hash = hash(&state);
            self.insert(run.keep(state)?, hash, run)?;
            run.meter.tick(1)
        })
    }

    /// Drops the first `count` states, which lowers the other ids by as much.
    pub(super) fn forget<P: Problem<State = S>>(
        &mut self,
        count: usize,
        run: &mut Run<'_, P>,
    ) -> Result<(), Limit> {
        self.states.drain(..count).for_each(|state| run.discard(state));
        self.reindex(&mut run.ledger)
    }

    pub(super) fn free<P: Problem<State = S>>(mut self, run: &mut Run<'_, P>) {
        self.states.drain(..).for_each(|state| run.discard(state));
        self.close(&mut run.ledger);
    }

    /// The states from a root, which is its own parent, to `id`.
    pub(super) fn path<P: Problem<State = S>>(
        &self,
        parents: &[u32],
        mut id: usize,
        run: &mut Run<'_, P>,
    ) -> Result<Vec<S>, Limit> {
        let mut path = Vec::new();
        loop {
            let state = run.keep(self.states[id].clone())?;
            run.ledger.push(&mut path, state)?;
            run.meter.tick(1)?;
            if parents[id] as usize == id {
                path.reverse();
                return Ok(path);
            }
            id = parents[id] as usize;
        }
    }
}
