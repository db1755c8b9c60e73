//! The open list of A*: least f first, then greatest g.
//!
//! Nodes with one key share a bucket of bare ids, and the heap orders the buckets. Buckets come
//! from a small hashed pool. When costs are so varied that the pool is full, a node goes on the
//! heap by itself, and the queue becomes a plain binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_runtime::Limit;

use crate::ledger::{Ledger, growth};

const POOL_BITS: u32 = 10;
const POOL: usize = 1 << POOL_BITS;
const PROBES: usize = 4;
/// An emptied bucket keeps this much room for its next key.
const KEPT_CAPACITY: usize = 256;

#[derive(Clone, Default)]
struct Bucket {
    key: (u64, u64),
    /// Empty when the bucket is free.
    ids: Vec<u32>,
    taken: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Bucket(u32),
    Node(u32),
}

pub(super) struct BucketQueue {
    pool: Vec<Bucket>,
    heap: BinaryHeap<(Reverse<u64>, u64, Reverse<Item>)>,
}

impl BucketQueue {
    pub fn new(ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        Ok(Self { pool: ledger.filled(Bucket::default(), POOL)?, heap: BinaryHeap::new() })
    }

    #[inline]
    pub fn push(&mut self, f: u64, g: u64, id: u32, ledger: &mut Ledger<'_>) -> Result<(), Limit> {
        let mixed = (f.rotate_left(20) ^ g).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let home = (mixed >> (64 - POOL_BITS)) as usize;
        let mut item = Item::Node(id);
        for at in (home..home + PROBES).map(|at| at % POOL) {
            let bucket = &mut self.pool[at];
            if bucket.ids.is_empty() {
                bucket.key = (f, g);
                ledger.push(&mut bucket.ids, id)?;
                item = Item::Bucket(at as u32);
                break;
            }
            if bucket.key == (f, g) {
                return ledger.push(&mut bucket.ids, id);
            }
        }
        if self.heap.len() == self.heap.capacity() {
            let more = growth(self.heap.len());
            ledger.hold(more * size_of::<(u64, u64, Item)>())?;
            self.heap.try_reserve_exact(more).map_err(|_| Limit::Memory)?;
        }
        self.heap.push((Reverse(f), g, Reverse(item)));
        Ok(())
    }

    #[inline]
    pub fn least_f(&self) -> Option<u64> {
        self.heap.peek().map(|&(Reverse(f), ..)| f)
    }

    /// The first node's g and id, if its f is at most `most_f`.
    #[inline]
    pub fn pop(&mut self, most_f: u64, ledger: &mut Ledger<'_>) -> Option<(u64, usize)> {
        let &(_, g, Reverse(item)) = self.heap.peek().filter(|top| top.0.0 <= most_f)?;
        let id = match item {
            Item::Node(id) => id,
            Item::Bucket(at) => {
                let bucket = &mut self.pool[at as usize];
                let id = bucket.ids[bucket.taken];
                bucket.taken += 1;
                if bucket.taken < bucket.ids.len() {
                    return Some((g, id as usize));
                }
                bucket.taken = 0;
                bucket.ids.clear();
                if bucket.ids.capacity() > KEPT_CAPACITY {
                    ledger.free(std::mem::take(&mut bucket.ids));
                }
                id
            }
        };
        self.heap.pop();
        Some((g, id as usize))
    }

    pub fn free(self, ledger: &mut Ledger<'_>) {
        ledger.release(self.pool.iter().map(|bucket| 4 * bucket.ids.capacity()).sum());
        ledger.free(self.pool);
        ledger.free(self.heap.into_vec());
    }
}
