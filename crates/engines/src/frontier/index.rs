//! Finding states by their hashes, within the memory limit.

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Limit, Reservation};

const EMPTY: u32 = u32::MAX;

#[inline(always)]
pub fn hash<const W: usize>(key: &[u64; W], extra: u32) -> u64 {
    let fold = |word: u64, factor: u64| {
        let product = u128::from(word) * u128::from(factor);
        product as u64 ^ (product >> 64) as u64
    };
    let seed = 0x243f_6a88_85a3_08d3 ^ u64::from(extra).wrapping_mul(0xff51_afd7_ed55_8ccd);
    let mixed = key.iter().fold(seed, |sum, &word| fold(sum ^ word, 0x9e37_79b9_7f4a_7c15));
    fold(mixed, 0xd6e8_feb8_6659_fd93)
}

/// Makes room for `more` items. Growth is gentle, because levels fill most of the memory.
#[inline(always)]
pub fn make_room<T>(
    items: &mut Vec<T>,
    more: usize,
    memory: &mut Reservation,
) -> Result<(), Limit> {
    #[cold]
    fn grow<T>(items: &mut Vec<T>, more: usize, memory: &mut Reservation) -> Result<(), Limit> {
        let more = more.max(items.capacity() / 4).max(16);
        let added = items.len().saturating_add(more) - items.capacity();
        memory.grow(added.saturating_mul(size_of::<T>()) as u64)?;
        items.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }
    if items.capacity() - items.len() < more { grow(items, more, memory) } else { Ok(()) }
}

pub fn release<T>(items: &mut Vec<T>, memory: &mut Reservation) -> Result<(), Limit> {
    let bytes = (std::mem::take(items).capacity() * size_of::<T>()) as u64;
    memory.resize(memory.bytes().saturating_sub(bytes))
}

/// Open addressing over keys that are kept elsewhere. It is at most half full, so the bits of a
/// cell above the number are free to hold a part of the hash, which spares most comparisons.
#[derive(Default)]
pub struct Index {
    cells: Vec<u32>,
}

impl Index {
    /// Empties the index, and sizes it for `keys` keys.
    pub fn reset(&mut self, keys: usize, memory: &mut Reservation) -> Result<(), Limit> {
        if keys >= 1 << 30 {
            return Err(Limit::Memory);
        }
        let size = (2 * keys + 2).next_power_of_two();
        self.cells.clear();
        make_room(&mut self.cells, size, memory)?;
        self.cells.resize(size, EMPTY);
        Ok(())
    }

    pub fn release(&mut self, memory: &mut Reservation) -> Result<(), Limit> {
        release(&mut self.cells, memory)
    }

    /// Makes sure that `more` keys can join the `held` ones.
    #[inline]
    pub fn make_room(
        &mut self,
        held: usize,
        more: usize,
        hash_of: impl Fn(usize) -> u64,
        memory: &mut Reservation,
    ) -> Result<(), Limit> {
        if 2 * (held + more) >= self.cells.len() {
            self.reset(held + more, memory)?;
            for id in 0..held {
                let hash = hash_of(id);
                if let Err(place) = self.find(hash, |_| false) {
                    self.put(place, hash, id);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn mask(&self) -> usize {
        self.cells.len() - 1
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.cells, hash as usize & self.mask());
    }

    /// The number that a search will meet first, or 0. Only good for prefetching.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> usize {
        let id = (self.cells[hash as usize & self.mask()] ^ self.tag(hash)) as usize;
        if id <= self.mask() { id } else { 0 }
    }

    #[inline(always)]
    fn tag(&self, hash: u64) -> u32 {
        hash as u32 & !(self.mask() as u32)
    }

    /// The number of the key, or else the place for it.
    #[inline(always)]
    pub fn find(&self, hash: u64, matches: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let (mask, tag) = (self.mask(), self.tag(hash));
        let mut place = hash as usize & mask;
        loop {
            let cell = self.cells[place];
            if cell == EMPTY {
                return Err(place);
            }
            let id = (cell ^ tag) as usize;
            if id <= mask && matches(id) {
                return Ok(id);
            }
            place = (place + 1) & mask;
        }
    }

    #[inline(always)]
    pub fn put(&mut self, place: usize, hash: u64, id: usize) {
        self.cells[place] = self.tag(hash) | id as u32;
    }
}
