//! The counts of subproblems already solved, shared by all threads.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Reservation};

const MOST_SHARDS: u64 = 64;
const LEAST_SHARD_BYTES: u64 = 4 << 20;
/// A slot in a table that has just doubled, and the allocator's share.
const BYTES_PER_RECORD: usize = 200;

/// What is known of the tree below a position.
#[derive(Clone, Debug, Default)]
pub struct Subtree {
    pub covers: BigUint,
    /// About how many nodes it would have with no memo. It only guides the choice of methods.
    pub nodes: f32,
}

type Key<'a> = (u32, &'a [u64]);

struct Record {
    hash: u64,
    start: u32,
    words: Box<[u64]>,
    subtree: Subtree,
}

/// When the young records fill half of the room, the old ones are forgotten.
struct Shard {
    young: HashTable<Record>,
    old: HashTable<Record>,
    young_bytes: u64,
    memory: Reservation,
}

pub struct Memo {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: u64,
}

impl Memo {
    /// A memo that grows to `bytes` at most.
    pub fn new(bytes: u64, control: &Control) -> Result<Self, Limit> {
        let count = (bytes / LEAST_SHARD_BYTES).clamp(1, MOST_SHARDS);
        let shard = |_| {
            let (young, old, memory) = (HashTable::new(), HashTable::new(), control.reserve(0)?);
            Ok(Mutex::new(Shard { young, old, young_bytes: 0, memory }))
        };
        Ok(Self {
            shards: (0..count).map(shard).collect::<Result<_, _>>()?,
            shard_bytes: bytes / count,
        })
    }

    fn shard(&self, key: Key<'_>) -> (u64, MutexGuard<'_, Shard>) {
        let hash = FixedState::default().hash_one(key);
        let shard = &self.shards[(hash >> 32) as usize % self.shards.len()];
        (hash, shard.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn get(&self, key: Key<'_>) -> Option<Subtree> {
        let (hash, shard) = self.shard(key);
        let matches = |record: &Record| (record.start, &*record.words) == key;
        let record = shard.young.find(hash, matches).or_else(|| shard.old.find(hash, matches));
        record.map(|record| record.subtree.clone())
    }

    /// Keeps a result if there is room for it. It fails only where the memory limit refused.
    pub fn insert(&self, key: Key<'_>, subtree: &Subtree) -> Result<(), Limit> {
        let bytes = (BYTES_PER_RECORD + size_of_val(key.1)) as u64 + subtree.covers.bits() / 8;
        if bytes > self.shard_bytes / 2 {
            return Ok(());
        }
        let (hash, mut shard) = self.shard(key);
        if shard.young_bytes + bytes > self.shard_bytes / 2 {
            shard.old = std::mem::take(&mut shard.young);
            let kept = std::mem::take(&mut shard.young_bytes);
            shard.memory.resize(kept)?;
        }
        shard.memory.grow(bytes)?;
        shard.young_bytes += bytes;
        let record = Record { hash, start: key.0, words: key.1.into(), subtree: subtree.clone() };
        shard.young.insert_unique(hash, record, |record| record.hash);
        Ok(())
    }

    pub fn peak_bytes(&self) -> u64 {
        self.shards.iter().filter_map(|shard| Some(shard.lock().ok()?.memory.peak())).sum()
    }
}
