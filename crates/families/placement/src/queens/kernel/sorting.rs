//! Bringing together the words that share their busiest diagonals.

use std::cmp::Reverse;
use std::ops::Range;

use unriddle_runtime::{Control, Limit};

use super::quadrant::{PADDING, Words};

/// Neighbours often share a bucket. Counters that are used in turn do not wait for each other.
const WAYS: usize = 8;
/// A load may have to wait until earlier stores know their places. So the loads of so many words come first.
const RUN: usize = 8;
/// So many words get their buckets at once, by vectors.
const CODED: usize = 32;
/// Fewer than a byte can count.
const SAMPLE: usize = 128;

/// These bits, with those first that rule out the most pairs, as far as a sample tells.
/// Those that [`Sorter::sort`] cannot read come last.
#[inline(always)]
pub fn busiest_first(bits: &mut [u32], sides: [&[u64]; 2]) {
    let mut counts = [[0u64; 8]; 2];
    for (counts, words) in counts.iter_mut().zip(sides) {
        for word in words.iter().step_by(words.len().div_ceil(SAMPLE)) {
            (0..8).for_each(|shift| counts[shift] += word >> shift & 0x0101_0101_0101_0101);
        }
    }
    let count =
        |side: usize, bit: u32| (counts[side][bit as usize % 8] >> (bit / 8 * 8)) as u32 & 255;
    bits.iter_mut().for_each(|bit| {
        *bit |= (u32::from(*bit < 32) * (1 + count(0, *bit) * count(1, *bit))) << 8
    });
    bits.sort_unstable_by_key(|&bit| Reverse(bit));
    bits.iter_mut().for_each(|bit| *bit &= 255);
}

#[inline(always)]
fn coded(words: &[u64; CODED], codes: &[[u32; 2]]) -> [u32; CODED] {
    let (mut low, mut keys) = ([0; CODED], [0; CODED]);
    for at in 0..CODED {
        (low[at], keys[at]) = (words[at] as u32, (at % WAYS) as u32);
    }
    for &[mask, code] in codes {
        let code = WAYS as u32 * code;
        for at in 0..CODED {
            keys[at] ^= if low[at] & mask == 0 { 0 } else { code };
        }
    }
    keys
}

pub struct Sorter {
    sorted: Words,
    /// The counter of each word.
    keys: Vec<u32>,
    counters: Vec<[u32; WAYS]>,
    starts: Vec<u32>,
}

impl Sorter {
    pub fn new(control: &Control) -> Result<Self, Limit> {
        Ok(Self { sorted: Words::new(control)?, keys: vec![], counters: vec![], starts: vec![] })
    }

    /// Sorts into so many buckets, each padded to a multiple of `ALIGN` words. `codes` pairs masks of the low 32
    /// bits with numbers. A word's bucket is the exclusive or of those whose masks it meets.
    #[inline(always)]
    pub fn sort<const ALIGN: u32>(
        &mut self,
        words: &[u64],
        buckets: usize,
        codes: &[[u32; 2]],
    ) -> Result<(), Limit> {
        self.keys.resize(self.keys.len().max(words.len() + CODED), 0);
        let (runs, rest) = words.as_chunks::<CODED>();
        let mut last = [0; CODED];
        last[..rest.len()].copy_from_slice(rest);
        for (words, keys) in runs.iter().chain([&last]).zip(self.keys.as_chunks_mut().0) {
            *keys = coded(words, codes);
        }
        let keys = &self.keys[..words.len()];
        self.counters.clear();
        self.counters.resize(buckets, [0; WAYS]);
        let counters = self.counters.as_flattened_mut();
        let (runs, rest) = keys.as_chunks::<RUN>();
        runs.iter().for_each(|&run| run.into_iter().for_each(|key| counters[key as usize] += 1));
        rest.iter().for_each(|&key| counters[key as usize] += 1);

        let sorted =
            self.sorted.lengthen(words.len() + ALIGN as usize * (self.counters.len() + 1))?;
        let mut total = 0;
        self.starts.clear();
        self.starts.push(0);
        for counters in &mut self.counters {
            counters.iter_mut().for_each(|counter| total += std::mem::replace(counter, total));
            sorted[total as usize..][..ALIGN as usize - 1].fill(PADDING);
            total = total.next_multiple_of(ALIGN);
            self.starts.push(total);
        }
        let counters = self.counters.as_flattened_mut();
        let mut place = |key: u32| {
            let counter = &mut counters[key as usize];
            std::mem::replace(counter, *counter + 1) as usize
        };
        let (runs_of_words, other_words) = words.as_chunks::<RUN>();
        for (&run, words) in runs.iter().zip(runs_of_words) {
            let mut places = [0; RUN];
            places.iter_mut().zip(run).for_each(|(it, key)| *it = place(key));
            places.into_iter().zip(words).for_each(|(place, &word)| sorted[place] = word);
        }
        rest.iter().zip(other_words).for_each(|(&key, &word)| sorted[place(key)] = word);
        Ok(())
    }

    /// Where these buckets are among all the sorted words.
    #[inline(always)]
    pub fn places(&self, buckets: Range<usize>) -> Range<usize> {
        self.starts[buckets.start] as usize..self.starts[buckets.end] as usize
    }

    #[inline(always)]
    pub fn words(&self, buckets: Range<usize>) -> &[u64] {
        &self.sorted.list[self.places(buckets)]
    }
}
