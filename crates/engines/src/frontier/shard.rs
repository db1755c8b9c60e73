//! The states of one level that share the top of their hashes, with their counts.

use bytemuck::{Pod, Zeroable};
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Reservation};

use super::index::{Index, hash, make_room};
use super::limbs;

/// How many children ahead the index is fetched. States are fetched half as far ahead.
const LOOKAHEAD: usize = 16;

/// The lengths at which a state is reached and can still be completed.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Window {
    /// Where its counts begin, in counts.
    pub start: u32,
    pub size: u32,
    pub shortest: u32,
    /// The longest that leaves enough edges for a completion.
    pub allowed: u32,
}

/// A state on its way to the next level.
#[derive(Clone, Copy)]
pub struct Child<const W: usize> {
    pub key: [u64; W],
    /// The low half, which is all that the index uses.
    pub hash: u32,
    /// Twice the parent's number, and one more if the edge was taken.
    pub origin: u32,
}

pub struct Shard<const W: usize> {
    pub keys: Vec<[u64; W]>,
    /// One for each key if lengths are told apart. Otherwise none, and each key has one count.
    pub windows: Vec<Window>,
    pub counts: Vec<u64>,
    /// Has every bit that is set in the top limb of any count.
    pub top: u64,
    pub index: Index,
    pub memory: Reservation,
}

impl<const W: usize> Shard<W> {
    pub fn new(control: &Control) -> Result<Self, Limit> {
        let (index, memory) = (Index::default(), control.reserve(0)?);
        Ok(Self { keys: vec![], windows: vec![], counts: vec![], top: 0, index, memory })
    }

    pub fn reset(&mut self, expected: usize) -> Result<(), Limit> {
        self.keys.clear();
        self.windows.clear();
        self.counts.clear();
        self.top = 0;
        self.index.reset(expected, &mut self.memory)
    }

    /// The counts of a state, from its shortest length on.
    pub fn counts_of(&self, id: usize, limbs: usize) -> (u32, &[u64]) {
        let (shortest, start, size) = self
            .windows
            .get(id)
            .map_or((0, id, 1), |w| (w.shortest, w.start as usize, w.size as usize));
        (shortest, &self.counts[start * limbs..][..size * limbs])
    }

    fn make_room(&mut self, more: usize) -> Result<(), Limit> {
        let keys = &self.keys;
        self.index.make_room(keys.len(), more, |id| hash(&keys[id], 0), &mut self.memory)?;
        make_room(&mut self.keys, more, &mut self.memory)
    }

    /// Adds the counts of the children's parents, which have `from` limbs, as counts of `to`.
    pub fn merge(
        &mut self,
        children: &[Child<W>],
        parents: &Self,
        from: usize,
        to: usize,
    ) -> Result<(), Limit> {
        self.make_room(children.len())?;
        make_room(&mut self.counts, children.len() * to, &mut self.memory)?;
        // Constant sizes unroll the sums.
        match (from, to) {
            (1, 1) => self.merge_sized(children, parents, 1, 1),
            (2, 2) => self.merge_sized(children, parents, 2, 2),
            (3, 3) => self.merge_sized(children, parents, 3, 3),
            (4, 4) => self.merge_sized(children, parents, 4, 4),
            _ => self.merge_sized(children, parents, from, to),
        }
        Ok(())
    }

    #[inline(always)]
    fn merge_sized(&mut self, children: &[Child<W>], parents: &Self, from: usize, to: usize) {
        children.iter().take(LOOKAHEAD).for_each(|child| self.index.prefetch(child.hash.into()));
        for (at, child) in children.iter().enumerate() {
            if let Some(id) = self.look_ahead(children, at) {
                prefetch(&self.counts, id * to);
            }
            let term = &parents.counts[child.origin as usize / 2 * from..][..from];
            match self.index.find(child.hash.into(), |id| self.keys[id] == child.key) {
                Ok(id) => {
                    let sum = &mut self.counts[id * to..][..to];
                    let carry = limbs::add(sum, term);
                    debug_assert!(!carry);
                    self.top |= sum[to - 1];
                }
                Err(place) => {
                    self.index.put(place, child.hash.into(), self.keys.len());
                    self.keys.push(child.key);
                    self.counts.extend_from_slice(term);
                    if to == from {
                        self.top |= term[to - 1];
                    } else {
                        self.counts.resize(self.keys.len() * to, 0);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn look_ahead(&self, children: &[Child<W>], at: usize) -> Option<usize> {
        if let Some(far) = children.get(at + LOOKAHEAD) {
            self.index.prefetch(far.hash.into());
        }
        let id = self.index.guess(children.get(at + LOOKAHEAD / 2)?.hash.into());
        prefetch(&self.keys, id);
        Some(id)
    }

    /// As [`Self::merge`], by length. Lengths in a window are `1 << shift` apart, and `allowed`
    /// gives the longest that a new state may have, if any, from its key, its shortest length and
    /// the longest that its parent implies.
    pub fn merge_windows(
        &mut self,
        children: &[Child<W>],
        parents: &Self,
        (from, to): (usize, usize),
        shift: u32,
        lengthens: bool,
        allowed: impl Fn(&[u64; W], u32, u32) -> Option<u32>,
    ) -> Result<(), Limit> {
        self.make_room(children.len())?;
        make_room(&mut self.windows, children.len(), &mut self.memory)?;
        children.iter().take(LOOKAHEAD).for_each(|child| self.index.prefetch(child.hash.into()));
        for (at, child) in children.iter().enumerate() {
            if let Some(id) = self.look_ahead(children, at) {
                prefetch(&self.windows, id);
            }
            let parent = parents.windows[child.origin as usize / 2];
            let added = child.origin & u32::from(lengthens);
            let shortest = parent.shortest + added;
            let id = match self.index.find(child.hash.into(), |id| self.keys[id] == child.key) {
                Ok(id) if shortest <= self.windows[id].allowed => id,
                Ok(_) => continue,
                Err(place) => {
                    let inherited = parent.allowed.saturating_add(added);
                    let allowed = allowed(&child.key, shortest, inherited);
                    let Some(allowed) = allowed.filter(|&most| shortest <= most) else {
                        continue;
                    };
                    self.index.put(place, child.hash.into(), self.keys.len());
                    self.keys.push(child.key);
                    self.windows.push(Window { start: 0, size: 0, shortest, allowed });
                    self.keys.len() - 1
                }
            };
            let size = parent.size.min(((self.windows[id].allowed - shortest) >> shift) + 1);
            let start = self.cover(id, shortest, size, shift, to)?;
            let sums = &mut self.counts[start * to..][..size as usize * to];
            let terms = &parents.counts[parent.start as usize * from..][..size as usize * from];
            self.top |= match (from, to) {
                (1, 1) => add_each(sums, terms, 1, 1),
                (2, 2) => add_each(sums, terms, 2, 2),
                _ => add_each(sums, terms, from, to),
            };
        }
        Ok(())
    }

    /// Widens a state's window to hold `size` lengths from `shortest` on, and says where they are.
    #[inline(always)]
    fn cover(
        &mut self,
        id: usize,
        shortest: u32,
        size: u32,
        shift: u32,
        limbs: usize,
    ) -> Result<usize, Limit> {
        let old = self.windows[id];
        debug_assert_eq!(old.shortest % (1 << shift), shortest % (1 << shift));
        let least = old.shortest.min(shortest);
        let (old_offset, offset) = ((old.shortest - least) >> shift, (shortest - least) >> shift);
        let whole = (old_offset + old.size).max(offset + size);
        if whole > old.size {
            let end = self.counts.len();
            let start = u32::try_from(end / limbs).map_err(|_| Limit::Memory)?;
            make_room(&mut self.counts, whole as usize * limbs, &mut self.memory)?;
            self.counts.resize(end + whole as usize * limbs, 0);
            if old.size > 0 {
                let held = old.start as usize * limbs;
                let held = held..held + old.size as usize * limbs;
                self.counts.copy_within(held, end + old_offset as usize * limbs);
            }
            self.windows[id] = Window { start, size: whole, shortest: least, ..old };
        }
        Ok(self.windows[id].start as usize + offset as usize)
    }
}

/// Returns the bits of the sums' top limbs.
#[inline(always)]
fn add_each(sums: &mut [u64], terms: &[u64], from: usize, to: usize) -> u64 {
    sums.chunks_exact_mut(to).zip(terms.chunks_exact(from)).fold(0, |top, (sum, term)| {
        let carry = limbs::add(sum, term);
        debug_assert!(!carry);
        top | sum[to - 1]
    })
}
