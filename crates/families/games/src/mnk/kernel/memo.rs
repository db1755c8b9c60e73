//! The transposition table. It compares whole keys, and may forget.

use std::array::from_fn;

use unriddle_math::bits::Bits;
use unriddle_runtime::{Control, Limit, Table};

use super::proof::{Proof, Rings};

const FIRST_BYTES: u64 = 1 << 14;
const MOST_BYTES: u64 = 2 << 30;
/// The entries among which a key may lie.
const BUCKET: usize = 4;

/// An entry is a header, the key's three sets and the proof's. In the header, bits 0 to 31 are the
/// key's reach, bit 32 is set for a win, and the rest is the work done, which is 0 in a free entry.
const WON: u64 = 1 << 32;
const WORK_SHIFT: u32 = 33;

/// All that still matters in a position with the attacker to move.
#[derive(Clone, Copy)]
pub struct Key<const W: usize> {
    /// The cells of the attacker's live lines, those of the defender's, and which of them are empty.
    pub sets: [Bits<W>; 3],
    pub reach: u32,
}

pub struct Memo<const W: usize> {
    table: Table,
    buckets: usize,
    filled: usize,
    most_bytes: u64,
}

impl<const W: usize> Memo<W> {
    const ENTRY: usize = 1 + 6 * W;

    pub fn new(control: &Control) -> Result<Self, Limit> {
        Self::sized(FIRST_BYTES, MOST_BYTES.min(control.memory_available() / 2), control)
    }

    fn sized(bytes: u64, most_bytes: u64, control: &Control) -> Result<Self, Limit> {
        let buckets = bytes as usize / (8 * BUCKET * Self::ENTRY);
        Ok(Self { table: Table::zeroed(bytes, control)?, buckets, filled: 0, most_bytes })
    }

    pub fn bytes(&self) -> u64 {
        self.table.bytes()
    }

    fn bucket(&self, reach: u32, sets: &[u64]) -> std::ops::Range<usize> {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = mix(sets.iter().fold(reach.into(), mix), &0);
        let bucket = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        bucket * BUCKET * Self::ENTRY..(bucket + 1) * BUCKET * Self::ENTRY
    }

    pub fn get(&self, key: &Key<W>) -> Option<Proof<W>> {
        let sets = key.sets.map(|set| set.0);
        let sets = sets.as_flattened();
        let bucket = &self.table.as_slice::<u64>()[self.bucket(key.reach, sets)];
        let entry = bucket.chunks_exact(Self::ENTRY).find(|entry| {
            entry[1] == sets[0] && entry[0] as u32 == key.reach && entry[1..=3 * W] == *sets
        })?;
        let set = |index| Bits(from_fn(|word| entry[1 + (3 + index) * W + word]));
        let is_won = entry[0] & WON != 0;
        Some(if is_won { Proof::Won(Rings(from_fn(set))) } else { Proof::Held(set(0)) })
    }

    pub fn insert(&mut self, key: &Key<W>, proof: Proof<W>, work: u64, control: &Control) {
        if self.filled > self.buckets * BUCKET / 2 && self.bytes() * 2 <= self.most_bytes {
            self.grow(control);
        }
        let (won, proof) = match proof {
            Proof::Won(rings) => (WON, rings.0),
            Proof::Held(zone) => (0, [zone; 3]),
        };
        let work = work.clamp(1, u64::MAX >> WORK_SHIFT) << WORK_SHIFT;
        let sets = [key.sets, proof].map(|sets| sets.map(|set| set.0));
        self.put(work | won | u64::from(key.reach), sets.as_flattened().as_flattened());
    }

    /// Replaces the entry that took least work.
    fn put(&mut self, header: u64, sets: &[u64]) {
        let bucket = self.bucket(header as u32, &sets[..3 * W]);
        let entries = self.table.as_mut_slice::<u64>()[bucket].chunks_exact_mut(Self::ENTRY);
        if let Some(entry) = entries.min_by_key(|entry| entry[0]) {
            self.filled += usize::from(entry[0] == 0);
            entry[0] = header;
            entry[1..].copy_from_slice(sets);
        }
    }

    #[cold]
    fn grow(&mut self, control: &Control) {
        let Ok(mut larger) = Self::sized(self.bytes() * 2, self.most_bytes, control) else {
            self.most_bytes = 0;
            return;
        };
        let entries = self.table.as_slice::<u64>().chunks_exact(Self::ENTRY);
        for (index, entry) in entries.enumerate().filter(|(_, entry)| entry[0] != 0) {
            if index.is_multiple_of(1 << 16) && control.check().is_err() {
                self.most_bytes = 0;
                return;
            }
            larger.put(entry[0], &entry[1..]);
        }
        *self = larger;
    }
}
