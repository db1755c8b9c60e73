//! A compact set of states, numbered in the order they came.

use std::hash::{BuildHasher, Hash};

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Limit, Table};

use crate::ledger::Ledger;

const FEWEST_SLOTS: usize = 1 << 10;
/// Below this the index and the states are in the cache anyway.
const FEWEST_SLOTS_TO_PREFETCH: usize = 1 << 15;

/// The seed is fixed so that runs repeat. Linear probing needs the better mixing of `quality`.
#[inline]
pub(crate) fn hash<S: Hash>(state: &S) -> u64 {
    foldhash::quality::FixedState::with_seed(0).hash_one(state)
}

/// An arena with an open-addressing index.
///
/// With 2^k slots, a slot is 0 when empty. Otherwise its low k bits are the id plus one, and the
/// rest are the same bits of the hash, which spare nearly all reads of states that do not match.
/// The high half of the hash picks the first slot.
///
/// After an error the store must not be used again.
pub(crate) struct Store<S> {
    pub states: Vec<S>,
    /// `None` only during a rebuild.
    index: Option<Table>,
    mask: usize,
}

pub(crate) enum Entry {
    New(usize),
    Known(usize),
}

impl<S: Clone + Eq + Hash> Store<S> {
    /// A store that holds `first`, as id 0.
    pub fn holding(first: S, ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let mut store = Self { states: Vec::new(), index: None, mask: 0 };
        ledger.push(&mut store.states, first)?;
        store.rebuild(FEWEST_SLOTS, ledger)?;
        Ok(store)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    fn slots(&self) -> &[u32] {
        self.index.as_ref().map_or(&[], Table::as_slice)
    }

    /// Starts to load the slot where a search for this hash begins.
    #[inline]
    pub fn prefetch_slot(&self, hash: u64) {
        prefetch(self.slots(), home(hash, self.mask));
    }

    /// Whether the store has outgrown the processor's cache.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.mask >= FEWEST_SLOTS_TO_PREFETCH
    }

    /// Starts to load the state that probably has this hash, and gives its id.
    #[inline]
    pub fn prefetch_match(&self, hash: u64) -> Option<usize> {
        self.probe(hash, |_| true).ok().inspect(|&id| prefetch(&self.states, id))
    }

    /// The first id with this hash's tag that is accepted, or else the empty slot that ends the run.
    #[inline]
    fn probe(&self, hash: u64, accept: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let (slots, tag) = (self.slots(), tag(hash, self.mask));
        let mut at = home(hash, self.mask);
        while slots[at] != 0 {
            let untagged = (slots[at] ^ tag) as usize;
            if untagged <= self.mask && accept(untagged - 1) {
                return Ok(untagged - 1);
            }
            at = (at + 1) & self.mask;
        }
        Err(at)
    }

    #[inline]
    pub fn find(&self, state: &S, hash: u64) -> Option<usize> {
        self.probe(hash, |id| self.states[id] == *state).ok()
    }

    /// Stores the state, unless it is known. Then its `heap_bytes` come off the ledger.
    #[inline]
    pub fn add(
        &mut self,
        state: S,
        hash: u64,
        ledger: &mut Ledger<'_>,
        heap_bytes: impl FnOnce(&S) -> usize,
    ) -> Result<Entry, Limit> {
        let at = match self.probe(hash, |id| self.states[id] == state) {
            Ok(id) => {
                ledger.release(heap_bytes(&state));
                return Ok(Entry::Known(id));
            }
            Err(at) => at,
        };
        let (id, slots) = (self.len(), self.mask + 1);
        ledger.push(&mut self.states, state)?;
        match &mut self.index {
            Some(index) if id < slots - slots / 4 => {
                index.as_mut_slice()[at] = tag(hash, self.mask) | (id as u32 + 1);
            }
            _ => self.rebuild(slots.checked_mul(2).ok_or(Limit::Memory)?, ledger)?,
        }
        Ok(Entry::New(id))
    }

    /// Indexes the states afresh, after some were taken out.
    pub fn reindex(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let ample = (4 * self.len()).next_power_of_two();
        self.rebuild(ample.clamp(FEWEST_SLOTS, self.mask + 1), ledger)
    }

    /// Takes the arena and the index off the ledger, but not what the states own.
    pub fn close(self, ledger: &mut Ledger<'_>) {
        ledger.free(self.states);
        if let Some(index) = self.index {
            ledger.free_table(index);
        }
    }

    #[cold]
    fn rebuild(&mut self, size: usize, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let mask = size - 1;
        u32::try_from(mask).map_err(|_| Limit::Memory)?;
        // The arena has all that is needed, so the two indexes never coexist.
        if let Some(old) = self.index.take() {
            ledger.free_table(old);
        }
        let mut index = ledger.table(4 * size as u64)?;
        let slots = index.as_mut_slice::<u32>();
        let (mut hashes, mut stored) = ([0; 64], 0);
        let mut meter = ledger.control.meter();
        for states in self.states.chunks(hashes.len()) {
            for (hashed, state) in hashes.iter_mut().zip(states) {
                *hashed = hash(state);
                prefetch(slots, home(*hashed, mask));
            }
            for &hash in &hashes[..states.len()] {
                let mut at = home(hash, mask);
                while slots[at] != 0 {
                    at = (at + 1) & mask;
                }
                stored += 1;
                slots[at] = tag(hash, mask) | stored;
            }
            meter.tick(states.len() as u64)?;
        }
        (self.index, self.mask) = (Some(index), mask);
        Ok(())
    }
}

#[inline]
fn home(hash: u64, mask: usize) -> usize {
    (hash >> 32) as usize & mask
}

#[inline]
fn tag(hash: u64, mask: usize) -> u32 {
    hash as u32 & !(mask as u32)
}
