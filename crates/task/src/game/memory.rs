//! The transposition table: what is proved of each state, shared by all threads without a lock.
//!
//! An entry is a word of facts, and then the whole state. The facts count their changes, so a reader
//! sees when an entry has changed under it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use unriddle_runtime::platform::{SharedWords, prefetch};
use unriddle_runtime::{Control, Limit, Outcome, Reservation};

use super::Mirror;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 12;
const MARKS: usize = 1 << 12;
const BEING_WRITTEN: u64 = 1 << 16;
const OUTCOMES: [Outcome; 4] = [Outcome::Loss, Outcome::Draw, Outcome::Win, Outcome::Win];

#[derive(Clone, Copy)]
pub struct Known {
    pub least: Outcome,
    pub most: Outcome,
    /// The bits in the number of nodes that the proof took.
    pub work: u8,
}

impl Known {
    pub const NOTHING: Self = Self { least: Outcome::Loss, most: Outcome::Win, work: 0 };

    /// The bound that answers whether the outcome is `least` or better.
    #[inline]
    pub fn bound(self, least: Outcome) -> Option<Outcome> {
        if self.least >= least {
            Some(self.least)
        } else {
            Some(self.most).filter(|&most| most < least)
        }
    }

    #[inline]
    fn unpack(facts: u64) -> Self {
        let (least, most) = (OUTCOMES[facts as usize >> 8 & 3], OUTCOMES[facts as usize >> 10 & 3]);
        Self { least, most, work: facts as u8 }
    }
}

#[inline]
pub fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash: u64, word| {
        let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
    })
}

pub struct Memory {
    entries: SharedWords,
    buckets: usize,
    words: usize,
    may_grow: bool,
    /// The hashes of some states that threads are searching. They only change the order of moves.
    marks: Vec<AtomicU64>,
    reservation: Reservation,
}

impl Memory {
    pub fn new(words: usize, control: &Control) -> Result<Self, Limit> {
        Self::of(FIRST_BUCKETS / words, words, control)
    }

    fn of(buckets: usize, words: usize, control: &Control) -> Result<Self, Limit> {
        let len = buckets * WAYS * (words + 1);
        let reservation = control.reserve(8 * len as u64)?;
        let entries = SharedWords::zeroed(len).ok_or(Limit::Memory)?;
        let marks = Vec::from_iter((0..MARKS).map(|_| AtomicU64::new(0)));
        Ok(Self { entries, buckets, words, may_grow: true, marks, reservation })
    }

    pub fn bytes(&self) -> u64 {
        self.reservation.bytes()
    }

    /// The count of nodes at which it is due to grow.
    pub fn next_growth(&self) -> u64 {
        if self.may_grow { (self.buckets * WAYS) as u64 * 3 / 4 } else { u64::MAX }
    }

    /// It stays as it is once memory is short.
    pub fn grow_for(&mut self, nodes: u64, control: &Control) {
        while nodes >= self.next_growth() {
            let room = control.memory_available() / 4 * 3 / (8 * WAYS * (self.words + 1)) as u64;
            let buckets = room.min(4 * self.buckets as u64) as usize;
            let larger =
                (buckets > self.buckets * 3 / 2).then(|| Self::of(buckets, self.words, control));
            let Some(Ok(larger)) = larger else { return self.may_grow = false };
            let mut key = Vec::new();
            for entry in self.entries.chunks_exact(self.words + 1) {
                let known = Known::unpack(entry[0].load(Relaxed));
                if known.work > 0 {
                    key.clear();
                    key.extend(entry[1..].iter().map(|word| word.load(Relaxed)));
                    larger.learn(&key, hash(&key), known);
                }
            }
            *self = larger;
        }
    }

    #[inline]
    fn bucket(&self, hash: u64, words: usize) -> &[AtomicU64] {
        let (bucket, len) =
            (((u128::from(hash) * self.buckets as u128) >> 64) as usize, WAYS * (words + 1));
        &self.entries[bucket * len..][..len]
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        let bucket = self.bucket(hash, self.words);
        (0..bucket.len()).step_by(8).for_each(|at| prefetch(bucket, at));
    }

    #[inline]
    pub fn get(&self, key: &[u64], hash: u64) -> Known {
        for entry in self.bucket(hash, key.len()).chunks_exact(key.len() + 1) {
            let facts = entry[0].load(Acquire);
            if holds(entry, key) && facts as u8 > 0 && facts & BEING_WRITTEN == 0 {
                fence(Acquire);
                if entry[0].load(Relaxed) == facts {
                    return Known::unpack(facts);
                }
            }
        }
        Known::NOTHING
    }

    pub fn recall(&self, state: &[u64], mirrors: &[Mirror]) -> Known {
        let mut key = Vec::new();
        Mirror::push_key(mirrors, state, &mut key);
        self.get(&key, hash(&key))
    }

    /// It takes the place of the entry that took least work, and is dropped if another thread is there.
    #[inline]
    pub fn learn(&self, key: &[u64], hash: u64, mut known: Known) {
        let mut chosen = None::<(&[AtomicU64], u64)>;
        for entry in self.bucket(hash, key.len()).chunks_exact(key.len() + 1) {
            let facts = entry[0].load(Acquire);
            if facts as u8 > 0 && holds(entry, key) {
                let Known { least, most, work } = Known::unpack(facts);
                known = Known {
                    least: least.max(known.least),
                    most: most.min(known.most),
                    work: work.max(known.work),
                };
                chosen = Some((entry, facts));
                break;
            }
            chosen = chosen.filter(|it| it.1 as u8 <= facts as u8).or(Some((entry, facts)));
        }
        let Some((entry, old)) = chosen.filter(|it| it.1 & BEING_WRITTEN == 0) else { return };
        fence(Acquire);
        if entry[0].compare_exchange(old, old | BEING_WRITTEN, Acquire, Relaxed).is_ok() {
            fence(Release);
            entry[1..].iter().zip(key).for_each(|(kept, &word)| kept.store(word, Relaxed));
            let facts =
                u64::from(known.work) | (known.least as u64) << 8 | (known.most as u64) << 10;
            entry[0].store(
                (old & !(BEING_WRITTEN - 1)).wrapping_add(2 * BEING_WRITTEN) | facts,
                Release,
            );
        }
    }

    #[inline]
    pub fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.marks[hash as usize % MARKS]
    }
}

#[inline]
fn holds(entry: &[AtomicU64], key: &[u64]) -> bool {
    entry[1..].iter().zip(key).all(|(kept, &word)| kept.load(Relaxed) == word)
}
