//! The states at one length, each with the number of paths that reach it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use hashbrown::hash_table::{Entry, HashTable, IntoIter};
use unriddle_runtime::{Control, Limit, Reservation};

use super::step::State;
use super::weight::{Stop, Weight};

type Item<const W: usize, N> = (State<W>, N);

/// A level that threads are adding to.
pub struct Filling<const W: usize, N> {
    shards: Vec<Mutex<(HashTable<Item<W, N>>, Reservation)>>,
    bytes: AtomicU64,
    slot_bytes: u64,
}

/// A level that is being used up, and gives its memory back as it goes.
pub struct Draining<const W: usize, N> {
    shards: Vec<(IntoIter<Item<W, N>>, Reservation)>,
}

impl<const W: usize, N: Weight> Filling<W, N> {
    /// `shards` is a power of two, and `digit_bytes` what a weight holds on the heap.
    pub fn new(shards: usize, digit_bytes: u64, control: &Control) -> Result<Self, Limit> {
        let shards = (0..shards).map(|_| Ok(Mutex::new((HashTable::new(), control.reserve(0)?))));
        let slot_bytes = (size_of::<Item<W, N>>() as u64 + 1) * 8 / 7 + digit_bytes;
        Ok(Self { shards: shards.collect::<Result<_, _>>()?, bytes: AtomicU64::new(0), slot_bytes })
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// Moves the items in. `sorted` is scratch space, so that each lock is taken once.
    pub fn absorb(
        &self,
        items: &mut Vec<Item<W, N>>,
        sorted: &mut Vec<Vec<(u64, Item<W, N>)>>,
    ) -> Result<(), Stop> {
        sorted.resize_with(self.shards.len(), Vec::new);
        for item in items.drain(..) {
            let hash = item.0.hash();
            // The tables use the lowest and the highest bits.
            sorted[(hash >> 36) as usize & (self.shards.len() - 1)].push((hash, item));
        }
        let rehash = |item: &Item<W, N>| item.0.hash();
        for (shard, items) in self.shards.iter().zip(sorted).filter(|pair| !pair.1.is_empty()) {
            let (table, memory) = &mut *shard.lock().unwrap_or_else(PoisonError::into_inner);
            if table.len() + items.len() > table.capacity() {
                let before = memory.bytes();
                memory.grow(2 * (table.len() + items.len()) as u64 * self.slot_bytes)?;
                table.reserve(items.len(), rehash);
                memory.resize(table.capacity() as u64 * self.slot_bytes)?;
                self.bytes.fetch_add(memory.bytes() - before, Relaxed);
            }
            for (hash, item) in items.drain(..) {
                match table.entry(hash, |other| other.0 == item.0, rehash) {
                    Entry::Occupied(mut entry) => entry.get_mut().1.add(&item.1)?,
                    Entry::Vacant(entry) => drop(entry.insert(item)),
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Draining<W, N> {
        let shards = self.shards.into_iter().map(|shard| {
            let (table, memory) = shard.into_inner().unwrap_or_else(PoisonError::into_inner);
            (table.into_iter(), memory)
        });
        Draining { shards: shards.collect() }
    }
}

impl<const W: usize, N> Draining<W, N> {
    pub fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.0.len()).sum()
    }

    pub fn bytes(&self) -> u64 {
        self.shards.iter().map(|shard| shard.1.bytes()).sum()
    }

    pub fn take(&mut self, most: usize) -> Vec<Item<W, N>> {
        let mut batch = Vec::new();
        while let Some((items, _)) = self.shards.last_mut().filter(|_| batch.len() < most) {
            batch.extend(items.take(most - batch.len()));
            if items.len() == 0 {
                self.shards.pop();
            }
        }
        batch
    }
}
