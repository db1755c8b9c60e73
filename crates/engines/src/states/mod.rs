//! The state set: whole states, numbered in the order they came, with an index by their hashes.
//!
//! After an error a set must not be used again.

mod index;
mod shared;

use std::hash::Hash;
use std::ops::Range;

use unriddle_runtime::Limit;
use unriddle_runtime::platform::prefetch;

use self::index::Index;
pub use self::index::hash;
pub(crate) use self::shared::{Candidate, Entries};
pub use crate::ledger::Ledger;

pub enum Entry {
    New(usize),
    Known(usize),
}

impl Entry {
    pub fn id(self) -> usize {
        let (Self::New(id) | Self::Known(id)) = self;
        id
    }
}

/// A set of states of any one type.
pub struct Store<S> {
    pub states: Vec<S>,
    index: Index,
}

impl<S> Default for Store<S> {
    fn default() -> Self {
        Self { states: Vec::new(), index: Index::default() }
    }
}

impl<S: Eq + Hash> Store<S> {
    /// An empty store whose index need not grow before it has `states`.
    pub fn with_room(states: usize, ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let mut store = Self::default();
        store.index.rebuild((states + states / 3).next_power_of_two(), 0, |_| 0, ledger)?;
        Ok(store)
    }

    /// A store that holds `first`, as id 0.
    pub fn holding(first: S, ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let (mut store, hash) = (Self::default(), hash(&first));
        store.add(first, hash, ledger, |_| 0)?;
        Ok(store)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// Starts to load the slot where a search for this hash begins.
    #[inline]
    pub fn prefetch_slot(&self, hash: u64) {
        self.index.prefetch(hash);
    }

    /// Whether the store has outgrown the processor's cache.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.index.is_large()
    }

    /// Starts to load the state that probably has this hash, and gives its id.
    #[inline]
    pub fn prefetch_match(&self, hash: u64) -> Option<usize> {
        self.index.probe(hash, |_| true).ok().inspect(|&id| prefetch(&self.states, id))
    }

    #[inline]
    pub fn find(&self, state: &S, hash: u64) -> Option<usize> {
        self.index.probe(hash, |id| self.states[id] == *state).ok()
    }

    /// Stores the state, unless it is known. Then its `heap_bytes` come off the ledger.
    #[inline]
    pub fn add(
        &mut self,
        state: S,
        hashed: u64,
        ledger: &mut Ledger<'_>,
        heap_bytes: impl FnOnce(&S) -> usize,
    ) -> Result<Entry, Limit> {
        match self.index.probe(hashed, |id| self.states[id] == state) {
            Ok(id) => {
                ledger.release(heap_bytes(&state));
                Ok(Entry::Known(id))
            }
            Err(at) => {
                let id = self.len();
                ledger.push(&mut self.states, state)?;
                self.index.fill((at, hashed, id), |id| hash(&self.states[id]), ledger)?;
                Ok(Entry::New(id))
            }
        }
    }

    /// Indexes the states afresh, after some were taken out.
    pub(crate) fn reindex(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let size = (4 * self.len()).next_power_of_two().min(self.index.mask + 1);
        self.index.rebuild(size, self.len(), |id| hash(&self.states[id]), ledger)
    }

    /// Takes the states and the index off the ledger, but not what the states own.
    pub fn close(mut self, ledger: &mut Ledger<'_>) {
        self.index.close(ledger);
        ledger.free(self.states);
    }
}

/// A set of states that are slices, laid end to end so that none has an allocation of its own.
#[derive(Debug, Default)]
pub struct Rows<T> {
    items: Vec<T>,
    ends: Vec<usize>,
    index: Index,
}

#[inline]
fn start(ends: &[usize], id: usize) -> usize {
    id.checked_sub(1).map_or(0, |before| ends[before])
}

impl<T: Copy + Eq + Hash> Rows<T> {
    pub fn free(mut self, ledger: &mut Ledger<'_>) {
        self.index.close(ledger);
        ledger.free(self.items);
        ledger.free(self.ends);
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, id: usize) -> &[T] {
        self.span(id..id + 1)
    }

    /// These states, end to end.
    #[inline]
    pub fn span(&self, ids: Range<usize>) -> &[T] {
        &self.items[start(&self.ends, ids.start)..start(&self.ends, ids.end)]
    }

    #[inline]
    pub fn find(&self, state: &[T]) -> Option<usize> {
        self.index.probe(hash(state), |id| self.get(id) == state).ok()
    }

    #[inline]
    pub fn add(&mut self, state: &[T], ledger: &mut Ledger<'_>) -> Result<Entry, Limit> {
        let (hashed, id) = (hash(state), self.count());
        let at = match self.index.probe(hashed, |id| self.get(id) == state) {
            Ok(known) => return Ok(Entry::Known(known)),
            Err(at) => at,
        };
        state.iter().try_for_each(|&item| ledger.push(&mut self.items, item))?;
        ledger.push(&mut self.ends, self.items.len())?;
        let hash_of = |id| hash(&self.items[start(&self.ends, id)..self.ends[id]]);
        self.index.fill((at, hashed, id), hash_of, ledger)?;
        Ok(Entry::New(id))
    }
}
