//! One problem, prepared once and asked many times with other options given or banned.
//!
//! The problem is *narrow*: an item's options fit the bits of a word. So the whole state is one
//! word for each item, and a fork copies it where other structures would undo. An option is live
//! in all its items or in none. The top bit is set while the item is uncovered.

use std::ops::ControlFlow;

use multiversion::multiversion;
use num_traits::{PrimInt, WrappingSub};
use unriddle_runtime::{Limit, Meter};

use crate::cover::Problem;

pub const MOST_OPTIONS: u32 = u32::BITS - 1;
/// So many items are scanned at once.
const BLOCK: usize = 32;
/// A table of what each option leaves is only quick while it stays in the processor's cache.
const MOST_TABLE_BYTES: usize = 1 << 20;

/// Options by their numbers in the problem.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question<'a> {
    pub given: &'a [u32],
    pub banned: &'a [u32],
    /// The search stops with [`Limit::Heuristic`] after so many.
    pub most_forks: Option<u64>,
}

type Visit<'a> = dyn FnMut(&[u32]) -> ControlFlow<()> + 'a;

#[derive(Debug)]
pub struct Narrow(Width);

#[derive(Debug)]
enum Width {
    Short(Masks<u16>),
    Long(Masks<u32>),
}

impl Narrow {
    /// `None` if the problem has a colour, a multiplicity, or an item with too many options.
    pub fn new(problem: &Problem) -> Option<Self> {
        let short = Masks::new(problem).map(Width::Short);
        short.or_else(|| Masks::new(problem).map(Width::Long)).map(Self)
    }

    /// The most memory that one question takes.
    pub fn search_bytes(&self) -> u64 {
        match &self.0 {
            Width::Short(masks) => masks.search_bytes(),
            Width::Long(masks) => masks.search_bytes(),
        }
    }

    /// Sends each cover that has all the given options and no banned one, until `visit` breaks.
    /// The meter counts the forks.
    pub fn search(
        &self,
        question: Question<'_>,
        meter: &mut Meter<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Limit> {
        match &self.0 {
            Width::Short(masks) => search(masks, question, meter, visit),
            Width::Long(masks) => search(masks, question, meter, visit),
        }
    }
}

trait Word: PrimInt + WrappingSub {
    const OPEN: Self;
}

impl Word for u16 {
    const OPEN: Self = 1 << 15;
}

impl Word for u32 {
    const OPEN: Self = 1 << 31;
}

/// An option's bit in one of its items.
#[derive(Clone, Copy, Debug)]
struct Spot<W> {
    item: u32,
    bit: W,
}

/// The primary item that has no option left.
struct DeadEnd(usize);

#[derive(Debug)]
struct Masks<W> {
    /// The primary items come first. Covered ones fill their last block, and that of the others.
    primaries: usize,
    /// The state before any question.
    root: Vec<W>,
    /// For each item, the option of each bit.
    options: Vec<u32>,
    spots: Vec<Spot<W>>,
    /// Where each option starts in `spots`, and where the last ends.
    starts: Vec<u32>,
    /// In a small problem, what each option leaves of the root. To make it is then one `and`.
    table: Vec<W>,
    /// The most options in a cover.
    depth: usize,
}

impl<W: Word> Masks<W> {
    const BITS: usize = 8 * size_of::<W>();

    fn new(problem: &Problem) -> Option<Self> {
        if problem.has_multiplicities() {
            return None;
        }
        let (mut places, mut root) = (vec![0; problem.item_count()], Vec::new());
        let [primaries, items] = [true, false].map(|are_primary| {
            for item in problem.items(are_primary) {
                places[item as usize] = root.len();
                root.push(W::OPEN);
            }
            root.resize(root.len().next_multiple_of(BLOCK), W::zero());
            root.len()
        });
        let (mut options, mut spots) = (vec![0; items * Self::BITS], Vec::new());
        let (mut starts, mut shortest) = (vec![0], usize::MAX);
        for option in 0..problem.option_count() {
            let entries = if problem.is_usable(option) { problem.entries(option) } else { &[] };
            for entry in entries {
                let item = places[entry.item as usize];
                let slot = root[item].trailing_ones() as usize;
                if slot == Self::BITS || entry.colour != 0 {
                    return None;
                }
                let bit = W::one() << slot;
                (root[item], options[item * Self::BITS + slot]) = (root[item] | bit, option as u32);
                spots.push(Spot { item: item as u32, bit });
                shortest = shortest.min(entries.len());
            }
            starts.push(spots.len() as u32);
        }
        let depth = primaries.min(places.len() / shortest);
        let mut masks = Self { primaries, root, options, spots, starts, table: Vec::new(), depth };
        let count = problem.option_count();
        if count.saturating_mul(size_of_val(&masks.root[..])) <= MOST_TABLE_BYTES {
            let mut table = masks.root.repeat(count);
            for (live, option) in table.chunks_mut(items.max(1)).zip(0..) {
                masks.remove_rivals(live, option);
            }
            masks.table = table;
        }
        Some(masks)
    }

    fn search_bytes(&self) -> u64 {
        // The stack of frames doubles as it grows.
        (2 * (self.depth + 4) * size_of_val(&self.root[..])) as u64
    }

    #[inline(always)]
    fn spots(&self, option: u32) -> &[Spot<W>] {
        let option = option as usize;
        &self.spots[self.starts[option] as usize..self.starts[option + 1] as usize]
    }

    #[inline(always)]
    fn is_live(&self, live: &[W], option: u32) -> bool {
        matches!(self.spots(option), [spot, ..] if live[spot.item as usize] & spot.bit != W::zero())
    }

    #[inline(always)]
    fn first_option(&self, item: usize, bits: W) -> u32 {
        self.options[item * Self::BITS + bits.trailing_zeros() as usize]
    }

    #[inline(always)]
    fn remove(&self, live: &mut [W], option: u32) {
        for &Spot { item, bit } in self.spots(option) {
            live[item as usize] = live[item as usize] ^ bit;
        }
    }

    /// Also covers the option's items.
    #[inline(always)]
    fn remove_rivals(&self, live: &mut [W], option: u32) {
        for own in self.spots(option) {
            let item = own.item as usize;
            let mut rivals = live[item] ^ own.bit ^ W::OPEN;
            while rivals != W::zero() {
                self.remove(live, self.first_option(item, rivals));
                rivals = rivals & (rivals - W::one());
            }
            live[item] = W::zero();
        }
    }

    #[inline(always)]
    fn make(&self, live: &mut [W], option: u32, chosen: &mut Vec<u32>) {
        chosen.push(option);
        if self.table.is_empty() {
            return self.remove_rivals(live, option);
        }
        let left = self.table[option as usize * live.len()..].as_chunks::<BLOCK>().0;
        for (block, &left) in live.as_chunks_mut::<BLOCK>().0.iter_mut().zip(left) {
            for at in 0..BLOCK {
                block[at] = block[at] & left[at];
            }
        }
    }

    /// Fails if a given option is banned, or clashes with another.
    #[inline(always)]
    fn pose(&self, question: Question<'_>, live: &mut [W], chosen: &mut Vec<u32>) -> bool {
        for &option in question.banned {
            if self.is_live(live, option) {
                self.remove(live, option);
            }
        }
        for &option in question.given {
            if self.is_live(live, option) {
                self.make(live, option, chosen);
            } else if !chosen.contains(&option) {
                return false;
            }
        }
        true
    }

    /// Makes the last option of each primary item that has only one, until there is no such item.
    /// Scanning for them by vectors costs less than noting each as it arises.
    #[inline(always)]
    fn settle(&self, live: &mut [W], chosen: &mut Vec<u32>) -> Result<(), DeadEnd> {
        let (blocks, mut block, mut calm) = (self.primaries / BLOCK, 0, 0);
        // It ends after a whole round with no move, wherever that began.
        while calm < blocks {
            let mut forced = forced(&live.as_chunks().0[block]);
            calm = if forced == 0 { calm + 1 } else { 0 };
            while forced != 0 {
                let item = block * BLOCK + forced.trailing_zeros() as usize;
                if live[item] == W::OPEN {
                    return Err(DeadEnd(item));
                } else if live[item] != W::zero() {
                    self.make(live, self.first_option(item, live[item]), chosen);
                }
                forced &= forced - 1;
            }
            block = if block + 1 == blocks { 0 } else { block + 1 };
        }
        Ok(())
    }
}

/// A bit for each uncovered item that has one option or none.
#[inline(always)]
fn forced<W: Word>(block: &[W; BLOCK]) -> u32 {
    let mut flags = [0u8; BLOCK];
    for (flag, &word) in flags.iter_mut().zip(block) {
        // Without its lowest bit, such a word is `OPEN`, unless it was that already.
        *flag = u8::from((word & word.wrapping_sub(&W::one()) == W::OPEN) | (word == W::OPEN));
    }
    // The product gathers the lowest bits of eight bytes in the highest byte.
    let gather =
        |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |all, flags| all << 8 | gather(flags) as u32)
}

/// The uncovered item with the fewest options for its share of the dead ends so far. That keeps
/// the search at the part of a large problem that has no cover.
#[inline(always)]
fn tightest<W: Word>(live: &[W], trust: &[f32]) -> Option<usize> {
    // Positive floats sort as their bits do, and the lowest bits give way to the item's number.
    let number = live.len().next_power_of_two() as u32 - 1;
    let mut least = u32::MAX;
    for (at, (&word, trust)) in live.iter().zip(trust).enumerate() {
        let share = (word & !W::OPEN).count_ones() as i32 as f32 * trust;
        least = least.min(if word == W::zero() {
            u32::MAX
        } else {
            share.to_bits() & !number | at as u32
        });
    }
    (least != u32::MAX).then_some((least & number) as usize)
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn search<W: Word>(
    masks: &Masks<W>,
    question: Question<'_>,
    meter: &mut Meter<'_>,
    visit: &mut Visit<'_>,
) -> Result<(), Limit> {
    let (items, primaries) = (masks.root.len(), masks.primaries);
    // The state at each open fork, and last at this node.
    let (mut frames, mut chosen) = (Vec::with_capacity(4 * items), Vec::with_capacity(masks.depth));
    frames.extend_from_slice(&masks.root);
    if !masks.pose(question, &mut frames, &mut chosen) {
        return Ok(());
    }
    // Each fork's option, and how many were chosen before it.
    let mut forks: Vec<(u32, usize)> = Vec::new();
    // For each item, one over one more than its dead ends.
    let mut trust = vec![1.0f32; primaries];
    let mut forks_left = question.most_forks.unwrap_or(u64::MAX);
    loop {
        let top = frames.len() - items;
        let live = &mut frames[top..];
        if let Err(DeadEnd(item)) = masks.settle(live, &mut chosen) {
            trust[item] /= 1.0 + trust[item];
        } else if let Some(item) = tightest(&live[..primaries], &trust) {
            meter.tick(1)?;
            forks_left = forks_left.checked_sub(1).ok_or(Limit::Heuristic)?;
            let option = masks.first_option(item, live[item]);
            forks.push((option, chosen.len()));
            frames.extend_from_within(top..);
            masks.make(&mut frames[top + items..], option, &mut chosen);
            continue;
        } else if visit(&chosen).is_break() {
            return Ok(());
        }
        let Some((option, before)) = forks.pop() else { return Ok(()) };
        frames.truncate(top);
        chosen.truncate(before);
        masks.remove(&mut frames[top - items..], option);
    }
}
