//! The store of states as the methods of search use it, and the tree of the ways to them.

use std::hash::Hash;

use unriddle_runtime::Limit;

use super::Problem;
use super::narrow::Narrow;
use super::run::{Child, Run, Tree};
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

impl<P: Problem> Tree<P> {
    pub fn new(run: &mut Run<'_, P>) -> Result<Self, Limit> {
        let (store, parents) = (Store::new(run)?, run.ledger.filled(0, 1)?);
        Ok(Self { store, parents, costs: Narrow::U8(run.ledger.filled(0, 1)?), goal: 0 })
    }

    /// Notes a way to the child at this cost from the start. Gives its id if it is new, or if the
    /// way is cheaper and the method `reopens` states.
    #[inline(always)]
    pub fn reach(
        &mut self,
        child: Child<P::State>,
        cost: u64,
        reopens: bool,
        run: &mut Run<'_, P>,
    ) -> Result<Option<usize>, Limit> {
        match self.store.insert(child.state, child.hash, run)? {
            Entry::New(id) => {
                run.ledger.push(&mut self.parents, child.parent as u32)?;
                self.costs.push(cost, &mut run.ledger)?;
                Ok(Some(id))
            }
            Entry::Known(id) if reopens && cost < self.costs.get(id) => {
                self.parents[id] = child.parent as u32;
                self.costs.lower(id, cost);
                Ok(Some(id))
            }
            Entry::Known(_) => Ok(None),
        }
    }
}
