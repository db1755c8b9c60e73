//! Counts that are known already, shared by the threads.

use std::sync::{Mutex, PoisonError};

use bytemuck::{Pod, Zeroable};
use unriddle_runtime::Table;

use super::super::board::Board;

const SHARDS: usize = 4096;

/// The key is whole, so a count is never taken for another's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    pieces: u64,
    kings: u32,
    depth: u32,
    count: [u64; 2],
}

/// One line of the cache. The first entry is the deeper, and the second the newer.
type Bucket = [Entry; 2];

pub struct Memory<'a> {
    shards: Vec<Mutex<&'a mut [Bucket]>>,
    shard_bits: u32,
    buckets: usize,
}

impl<'a> Memory<'a> {
    pub const BUCKET_BYTES: u64 = size_of::<Bucket>() as u64;

    /// The table must hold a bucket at least.
    pub fn new(table: &'a mut Table) -> Self {
        let all = table.as_mut_slice::<Bucket>();
        let (buckets, shard) = (all.len(), all.len().div_ceil(SHARDS).next_power_of_two());
        let shards = all.chunks_mut(shard).map(Mutex::new).collect();
        Self { shards, shard_bits: shard.trailing_zeros(), buckets }
    }

    fn with_bucket<T>(&self, board: Board, work: impl FnOnce(&mut Bucket) -> T) -> T {
        let slot = board.slot(self.buckets);
        let shard = self.shards[slot >> self.shard_bits].lock();
        work(&mut shard.unwrap_or_else(PoisonError::into_inner)[slot % (1 << self.shard_bits)])
    }

    pub fn get(&self, board: Board, depth: u32) -> Option<u128> {
        let (pieces, kings) = board.key();
        self.with_bucket(board, |bucket| {
            let is_it = |it: &&Entry| (it.pieces, it.kings, it.depth) == (pieces, kings, depth);
            bucket.iter().find(is_it).map(|entry| bytemuck::cast(entry.count))
        })
    }

    pub fn insert(&self, board: Board, depth: u32, count: u128) {
        let (pieces, kings) = board.key();
        let entry = Entry { pieces, kings, depth, count: bytemuck::cast(count) };
        self.with_bucket(board, |[deeper, newer]| {
            *newer = if depth >= deeper.depth { std::mem::replace(deeper, entry) } else { entry };
        });
    }
}
