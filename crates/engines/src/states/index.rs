//! From the hash of a state to its number, by open addressing.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use unriddle_runtime::platform::{prefetch, shared_quads};
use unriddle_runtime::{Limit, Table};

use crate::ledger::Ledger;

const FEWEST_SLOTS: usize = 1 << 6;
/// A smaller index is not worth pages of its own.
const FEWEST_SLOTS_ON_PAGES: usize = 1 << 14;
/// Below this the index and the states are in the cache anyway.
const FEWEST_SLOTS_TO_PREFETCH: usize = 1 << 15;

/// A thread indexes so many states at a time, and has the slots of some on their way to the cache.
const IDS_PER_UNIT: usize = 1 << 12;
const AHEAD: usize = 32;

/// The seed is fixed so that runs repeat. Linear probing needs the better mixing of `quality`.
#[inline]
pub fn hash<S: Hash + ?Sized>(state: &S) -> u64 {
    foldhash::quality::FixedState::with_seed(0).hash_one(state)
}

/// With 2^k slots, a slot is 0 when empty. Otherwise its low k bits are the id plus one, and the
/// rest are the same bits of the hash, which spare nearly all reads of states that do not match.
/// The high half of the hash picks the first slot.
#[derive(Debug, Default)]
pub(super) struct Index {
    small: Vec<u32>,
    table: Option<Table>,
    pub mask: usize,
}

impl Index {
    #[inline]
    fn slots(&self) -> &[u32] {
        self.table.as_ref().map_or(&self.small, Table::as_slice)
    }

    #[inline]
    fn slots_mut(&mut self) -> &mut [u32] {
        self.table.as_mut().map_or(&mut self.small, Table::as_mut_slice)
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.slots(), home(hash, self.mask));
    }

    #[inline]
    pub fn is_large(&self) -> bool {
        self.mask >= FEWEST_SLOTS_TO_PREFETCH
    }

    /// The first id with this hash's tag that is accepted, or else the empty slot that ends the run.
    #[inline]
    pub fn probe(&self, hash: u64, accept: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let (slots, tag) = (self.slots(), tag(hash, self.mask));
        let mut at = home(hash, self.mask);
        while let Some(&slot @ 1..) = slots.get(at) {
            let untagged = (slot ^ tag) as usize;
            if untagged <= self.mask && accept(untagged - 1) {
                return Ok(untagged - 1);
            }
            at = (at + 1) & self.mask;
        }
        Err(at)
    }

    /// Puts the next id in the slot that `probe` gave. `hash_of` knows every id, this one too.
    #[inline]
    pub fn fill(
        &mut self,
        (at, hash, id): (usize, u64, usize),
        hash_of: impl Fn(usize) -> u64,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Limit> {
        let slots = self.mask + 1;
        if id >= slots / 4 * 3 {
            let size = slots.checked_mul(2).ok_or(Limit::Memory)?;
            return self.rebuild(size, id + 1, hash_of, ledger);
        }
        self.slots_mut()[at] = tag(hash, self.mask) | (id as u32 + 1);
        Ok(())
    }

    pub fn close(&mut self, ledger: &mut Ledger<'_>) {
        ledger.free(std::mem::take(&mut self.small));
        self.table.take().into_iter().for_each(|table| ledger.free_table(table));
    }

    fn clear(&mut self, size: usize, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let mask = size.max(FEWEST_SLOTS) - 1;
        u32::try_from(mask).map_err(|_| Limit::Memory)?;
        // The states have all that is needed, so the two tables never coexist.
        self.close(ledger);
        match mask + 1 {
            size @ ..FEWEST_SLOTS_ON_PAGES => self.small = ledger.filled(0, size)?,
            size => self.table = Some(ledger.table(4 * size as u64)?),
        }
        self.mask = mask;
        Ok(())
    }

    pub fn shared(&mut self) -> Slots<'_> {
        Slots { mask: self.mask, slots: shared_quads(self.slots_mut()) }
    }

    /// Makes room for `more` ids after the first `len`, on all threads. `hashes` appends theirs.
    pub fn make_room(
        &mut self,
        len: usize,
        more: usize,
        hashes: &(dyn Fn(Range<usize>, &mut Vec<u64>) + Sync),
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Limit> {
        if len + more < (self.mask + 1) / 4 * 3 {
            return Ok(());
        }
        self.clear(((len + more) / 3 * 4 + 4).next_power_of_two(), ledger)?;
        let (slots, control) = (self.shared(), ledger.control);
        let index = |hashed: &mut Vec<u64>, first: usize| {
            hashed.clear();
            hashes(first..len.min(first + IDS_PER_UNIT), hashed);
            for (at, &hash) in hashed.iter().enumerate() {
                hashed.get(at + AHEAD).inspect(|&&later| slots.prefetch(later));
                let mut slot = slots.home(hash);
                while slots.claim(&mut slot, hash, first + at).is_some() {
                    slot += 1;
                }
            }
            control.check()
        };
        control.for_each_unit((0..len).step_by(IDS_PER_UNIT), Vec::new, index).1
    }

    #[cold]
    pub fn rebuild(
        &mut self,
        size: usize,
        len: usize,
        hash_of: impl Fn(usize) -> u64,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Limit> {
        self.clear(size, ledger)?;
        let (mask, slots) = (self.mask, self.slots_mut());
        let (mut hashes, mut meter) = ([0; 64], ledger.control.meter());
        for first in (0..len).step_by(hashes.len()) {
            for (hash, id) in hashes.iter_mut().zip(first..len) {
                *hash = hash_of(id);
                prefetch(slots, home(*hash, mask));
            }
            for (&hash, id) in hashes.iter().zip(first..len) {
                let mut at = home(hash, mask);
                while slots[at] != 0 {
                    at = (at + 1) & mask;
                }
                slots[at] = tag(hash, mask) | (id as u32 + 1);
            }
            meter.tick(hashes.len() as u64)?;
        }
        Ok(())
    }
}

/// An index that threads fill together. No slot is emptied, so equal hashes meet in the same run.
pub(super) struct Slots<'a> {
    slots: &'a [AtomicU32],
    mask: usize,
}

impl Slots<'_> {
    #[inline]
    pub fn home(&self, hash: u64) -> usize {
        home(hash, self.mask)
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.slots, self.home(hash));
    }

    #[inline]
    fn entry(&self, hash: u64, id: usize) -> u32 {
        tag(hash, self.mask) | (id as u32 + 1)
    }

    /// Moves `at` on to a slot with this hash's tag, and gives its id, or to an empty one, and takes it.
    #[inline]
    pub fn claim(&self, at: &mut usize, hash: u64, id: usize) -> Option<usize> {
        loop {
            *at &= self.mask;
            let slot = match self.slots[*at].load(Relaxed) {
                0 => self.slots[*at]
                    .compare_exchange(0, self.entry(hash, id), Relaxed, Relaxed)
                    .err()?,
                slot => slot,
            };
            let untagged = (slot ^ tag(hash, self.mask)) as usize;
            if untagged <= self.mask {
                return Some(untagged - 1);
            }
            *at += 1;
        }
    }

    /// Gives false if the slot no longer has the old id.
    #[inline]
    pub fn replace(&self, at: usize, hash: u64, old: usize, new: usize) -> bool {
        let [old, new] = [old, new].map(|id| self.entry(hash, id));
        self.slots[at].compare_exchange(old, new, Relaxed, Relaxed).is_ok()
    }

    #[inline]
    pub fn set(&self, at: usize, hash: u64, id: usize) {
        self.slots[at].store(self.entry(hash, id), Relaxed);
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
