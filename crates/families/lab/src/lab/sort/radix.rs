//! Radix sort: stable, and nearly in place.
//!
//! A list that fits the processor's cache is sorted from its lowest digit up. A longer one is first
//! split by its highest digit into parts that fit. Digits that all keys share are skipped.

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit};

use crate::lab::lists::Tally;

/// The longest list that is sorted without a split.
const CACHED_BYTES: usize = 256 << 10;
/// What a split aims at for each part.
const PART_BYTES: usize = 16 << 10;
const MOST_SPLIT_BITS: u32 = 9;
const MOST_DIGIT_BITS: u32 = 12;
const DIGITS: usize = 1 << MOST_DIGIT_BITS;
/// A split moves items in blocks of this many.
const BLOCK: usize = 256;
const SAMPLE: usize = 32;
const CACHE_LINE: usize = 64;

/// Every key is below 2^`key_bits`.
pub fn sort<T: Copy>(
    list: &mut [T],
    key: impl Fn(&T) -> u64 + Copy,
    key_bits: u32,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Result<(), Limit> {
    let Some(&filler) = list.first() else { return Ok(()) };
    let cached = list.len().min((CACHED_BYTES / size_of::<T>().max(1)).max(BLOCK));
    let _memory = control.reserve((cached * size_of::<T>()) as u64)?;
    let spare = vec![filler; cached];
    let span = Span { base: 0, low: 0, high: key_bits };
    Radix { key, spare, slots: [[0; DIGITS]; 2], tally, control }.sort(list, 0, span)
}

struct Radix<'a, T, K, P> {
    key: K,
    spare: Vec<T>,
    /// For each of two digits, where the next item with each value of that digit goes.
    slots: [[u32; DIGITS]; 2],
    tally: &'a mut P,
    control: &'a Control,
}

impl<T: Copy, K: Fn(&T) -> u64 + Copy, P: Tally<T>> Radix<'_, T, K, P> {
    /// Sorts a part that begins at `start` in the whole list.
    fn sort(&mut self, part: &mut [T], start: usize, bound: Span) -> Result<(), Limit> {
        self.control.check()?;
        let Some(span) = bound.narrowed(part, self.key) else { return Ok(()) };
        if part.len() <= self.spare.len() {
            self.sort_from_lowest_digit(part, start, span);
            return Ok(());
        }
        let parts = size_of_val(part).div_ceil(PART_BYTES).next_power_of_two();
        let width = parts.ilog2().clamp(1, MOST_SPLIT_BITS).min(span.high - span.low);
        self.split(part, start, Span { high: span.high - width, ..span }, 1 << width)
    }

    fn sort_from_lowest_digit(&mut self, part: &mut [T], start: usize, span: Span) {
        let (base, bits) = (span.base, span.low..span.high);
        // More counters than items would cost more than the passes that they save.
        let widest = (part.len().ilog2() + 1).clamp(2, MOST_DIGIT_BITS);
        let passes = (bits.len() as u32).div_ceil(widest);
        let width = (bits.len() as u32).div_ceil(passes);
        let (key, spare) = (self.key, &mut self.spare[..part.len()]);
        let mask = ((1 << width) - 1) % DIGITS;
        let digit =
            |shift: u32| move |item: &T| (key(item).wrapping_sub(base) >> shift) as usize & mask;
        let [low_slots, high_slots] = &mut self.slots;
        // Two passes take the items to the spare storage and back, and share one count.
        for shift in bits.clone().step_by(2 * width as usize) {
            let (low, high) = (digit(shift), digit((shift + width).min(63)));
            low_slots[..=mask].fill(0);
            high_slots[..=mask].fill(0);
            for item in &*part {
                low_slots[low(item)] += 1;
                high_slots[high(item)] += 1;
            }
            let mut sums = (0, 0);
            for (low, high) in low_slots[..=mask].iter_mut().zip(&mut high_slots[..=mask]) {
                (*low, *high, sums) = (sums.0, sums.1, (sums.0 + *low, sums.1 + *high));
            }
            deal(part, spare, low_slots, low);
            self.tally.wrote(start, spare);
            if shift + width < bits.end {
                deal(spare, part, high_slots, high);
                self.tally.wrote(start, part);
            } else {
                part.copy_from_slice(spare);
                self.tally.copied(part.len());
            }
        }
    }

    /// Splits by the highest digit, and sorts each part. Items gather in one buffer for each value
    /// of the digit. A full buffer goes, as a block, to the front of the list, which has been read
    /// already. So no second list is needed, whose fresh pages would cost as much as a pass.
    fn split(
        &mut self,
        list: &mut [T],
        start: usize,
        lower: Span,
        parts: usize,
    ) -> Result<(), Limit> {
        let (base, shift) = (lower.base, lower.high);
        let bytes = parts * BLOCK * size_of::<T>() + list.len() / BLOCK * 2 * size_of::<usize>();
        let _memory = self.control.reserve(bytes as u64)?;
        let mut buffers = vec![list[0]; parts * BLOCK];
        let (key, mask) = (self.key, (parts - 1) % (1 << MOST_SPLIT_BITS));
        let mut filled = [0u8; 1 << MOST_SPLIT_BITS];
        let mut owners = Vec::with_capacity(list.len() / BLOCK);
        for place in 0..list.len() {
            let item = list[place];
            let digit = (key(&item).wrapping_sub(base) >> shift) as usize & mask;
            let count = usize::from(filled[digit]);
            buffers[digit * BLOCK + count] = item;
            filled[digit] = ((count + 1) % BLOCK) as u8;
            if count + 1 == BLOCK {
                let block = &buffers[digit * BLOCK..][..BLOCK];
                list[owners.len() * BLOCK..][..BLOCK].copy_from_slice(block);
                owners.push(digit);
            }
        }
        let (first_blocks, moved) = gather_blocks(list, &owners, parts);
        self.tally.copied(list.len() + (owners.len() + moved) * BLOCK);

        // Each part moves right to make room for what is left in the buffers of those before it.
        let (mut end, mut outcome) = (list.len(), Ok(()));
        for digit in (0..parts).rev() {
            let blocks = first_blocks[digit] * BLOCK..first_blocks[digit + 1] * BLOCK;
            let rest = &buffers[digit * BLOCK..][..filled[digit].into()];
            let begin = end - rest.len() - blocks.len();
            list.copy_within(blocks, begin);
            list[end - rest.len()..end].copy_from_slice(rest);
            self.tally.wrote(start + begin, &list[begin..end]);
            outcome = outcome.and_then(|()| self.sort(&mut list[begin..end], start + begin, lower));
            end = begin;
        }
        outcome
    }
}

/// Once `base` is subtracted from them, some keys differ only in the bits `low..high`.
#[derive(Clone, Copy)]
struct Span {
    base: u64,
    low: u32,
    high: u32,
}

impl Span {
    /// A span as narrow as these items allow, or none if their keys are all equal.
    fn narrowed<T>(self, items: &[T], key: impl Fn(&T) -> u64) -> Option<Self> {
        let (base, first) = (self.base, key(items.first()?));
        let differing = |items: &[T]| {
            let relative = |key: u64| key.wrapping_sub(base);
            let bits =
                items.iter().fold(0, |bits, item| bits | (relative(key(item)) ^ relative(first)));
            Some((bits.trailing_zeros(), bits.checked_ilog2()? + 1))
        };
        // A few items usually show that there is nothing to gain.
        let (low, high) = match differing(&items[..items.len().min(SAMPLE)]) {
            Some(bits) if bits == (self.low, self.high) => bits,
            _ => differing(items)?,
        };
        if high - low <= u32::BITS {
            return Some(Self { base, low, high });
        }
        // Small numbers of both signs differ in all their bits, but not once the least is subtracted.
        let keys = items.iter().map(key);
        let (least, most) =
            keys.fold((first, first), |(least, most), key| (least.min(key), most.max(key)));
        Some(Self { base: least, low, high: (most - least).checked_ilog2()? + 1 })
    }
}

fn deal<T: Copy>(from: &[T], to: &mut [T], slots: &mut [u32; DIGITS], digit: impl Fn(&T) -> usize) {
    let mut next_place = |item: &T| {
        let slot = &mut slots[digit(item) % DIGITS];
        std::mem::replace(slot, *slot + 1) as usize
    };
    // Several places are found before any is written to, so that no load waits behind a store.
    let (fours, rest) = from.as_chunks::<4>();
    for &four in fours {
        let places = four.map(|item| next_place(&item));
        places.into_iter().zip(four).for_each(|(place, item)| to[place] = item);
    }
    for item in rest {
        to[next_place(item)] = *item;
    }
}

/// Orders the blocks by their owners, stably. Gives each owner's first block, and how many moved.
fn gather_blocks<T: Copy>(list: &mut [T], owners: &[usize], parts: usize) -> (Vec<usize>, usize) {
    let mut firsts = vec![0; parts + 1];
    for &owner in owners {
        firsts[owner + 1] += 1;
    }
    for part in 0..parts {
        firsts[part + 1] += firsts[part];
    }
    let (mut next, mut sources) = (firsts.clone(), vec![0; owners.len()]);
    for (block, &owner) in owners.iter().enumerate() {
        sources[next[owner]] = block;
        next[owner] += 1;
    }
    let (mut lifted, mut moved) = (Vec::with_capacity(BLOCK), 0);
    for start in 0..sources.len() {
        if sources[start] == start {
            continue;
        }
        list[start * BLOCK..][..BLOCK].clone_into(&mut lifted);
        let mut hole = start;
        loop {
            let source = std::mem::replace(&mut sources[hole], hole);
            moved += 1;
            if source == start {
                break;
            }
            let coming = sources[sources[source]] * BLOCK;
            let lines =
                (coming..coming + BLOCK).step_by(CACHE_LINE.div_ceil(size_of::<T>().max(1)));
            lines.for_each(|place| prefetch(list, place));
            list.copy_within(source * BLOCK..(source + 1) * BLOCK, hole * BLOCK);
            hole = source;
        }
        list[hole * BLOCK..][..BLOCK].copy_from_slice(&lifted);
        moved += 1;
    }
    (firsts, moved)
}
