//! Counting the pairs of words that share no bit, 256 pairs at a time.
//!
//! A block of 256 western words is turned into tables. An eastern word's busiest bits are its *key*, and
//! the rest is cut into `C` chunks. A table gives, for each value of one chunk, the set of the block's words
//! that miss it. The word then takes `C` lookups, and none if no word of the block misses its key.

use std::ops::Range;

use unriddle_runtime::{Control, Limit, Meter};

use super::quadrant::{Four, LONG_DIAGONALS, PADDING};
use super::sorting::{Sorter, busiest_first};
use super::vectors::Vectors;

const BLOCK: usize = 256;
pub const WIDEST_CHUNK: u32 = 7;
pub const WIDEST_KEY: u32 = 12;
const TABLE_ROWS: usize = 1 << WIDEST_CHUNK;
const GROUP: usize = 8;
/// So many eastern words find their rows at once, by vectors.
const PLACED: usize = 64;
/// A key is as wide as leaves about so many eastern words with each value.
const WORDS_PER_KEY: usize = 64;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Row(Four);

pub struct Matcher<const C: usize> {
    /// The bits in which two words may clash.
    shared: Range<u32>,
    /// The same: the key's, busiest first, and then the others, rising.
    bits: Vec<u32>,
    key_width: usize,
    codes: Vec<[u32; 2]>,
    west: Sorter,
    east: Sorter,
    /// The table of each chunk, and then a row that matches nothing.
    rows: Vec<Row>,
    /// For each chunk of eight eastern words, where in `rows` to look, counted in `u64`s.
    groups: Vec<[[u16; GROUP]; C]>,
    /// The keys that some words of the block miss, and the set of those for each.
    live_keys: Vec<usize>,
    live_sets: Vec<Row>,
}

impl<const C: usize> Matcher<C> {
    pub fn new(shared: Range<u32>, control: &Control) -> Result<Self, Limit> {
        assert!(shared.len() as u32 <= WIDEST_KEY + WIDEST_CHUNK * C as u32);
        Ok(Self {
            bits: shared.clone().collect(),
            shared,
            key_width: 0,
            codes: vec![],
            west: Sorter::new(control)?,
            east: Sorter::new(control)?,
            rows: vec![Row([0; 4]); C * TABLE_ROWS + 1],
            groups: vec![],
            live_keys: vec![],
            live_sets: vec![],
        })
    }

    /// Among the bits that are not the key's.
    #[inline(always)]
    fn chunk(&self, chunk: usize) -> Range<usize> {
        let start = |chunk| (self.bits.len() - self.key_width) * chunk / C;
        start(chunk)..start(chunk + 1)
    }

    /// The pairs, each weighted by how many long diagonals its western word has. Neither side may be empty.
    #[inline(always)]
    pub fn count(
        &mut self,
        vectors: impl Vectors,
        [west, east]: [&[u64]; 2],
        weights: [u64; 3],
        meter: &mut Meter<'_>,
    ) -> Result<u128, Limit> {
        vectors.run(
            #[inline(always)]
            || self.set_east(west, east),
        )?;
        let width = self.key_width.min((2 * west.len() / BLOCK).max(1).ilog2() as usize);
        // In the order of the Gray code, a run of words loses only one common bit at the end of a bucket.
        let gray = self
            .bits
            .iter()
            .zip((1..=width).rev())
            .map(|(bit, place)| [1 << bit, (1 << place) - 1]);
        // Words that weigh nothing go to buckets of their own.
        let skipped = if weights[0] == 0 { 1 << width } else { 0 };
        self.codes.clear();
        self.codes.extend(gray.chain((skipped > 0).then_some([LONG_DIAGONALS as u32, 1 << width])));
        let buckets = skipped..skipped + (1 << width);
        vectors.run(
            #[inline(always)]
            || self.west.sort::<1>(west, buckets.end, &self.codes),
        )?;
        let mut total = 0;
        for start in (0..self.west.places(buckets.clone()).len()).step_by(BLOCK) {
            let pairs = vectors.run(
                #[inline(always)]
                || {
                    let (live, classes) = self.tabulate(vectors, buckets.clone(), start);
                    self.tally(vectors, live, classes)
                },
            );
            total += u128::from(
                pairs.into_iter().zip(weights).map(|(pairs, weight)| pairs * weight).sum::<u64>(),
            );
            meter.tick(1)?;
        }
        Ok(total)
    }

    #[inline(always)]
    fn set_east(&mut self, west: &[u64], east: &[u64]) -> Result<(), Limit> {
        let wanted = (east.len() / WORDS_PER_KEY).max(1).ilog2().min(WIDEST_KEY) as usize;
        let needed = self.bits.len().saturating_sub(WIDEST_CHUNK as usize * C);
        self.key_width = wanted.max(needed).min(self.bits.len());
        self.live_keys.resize(1 << self.key_width, 0);
        self.live_sets.resize(1 << self.key_width, Row([0; 4]));
        busiest_first(&mut self.bits, [west, east]);
        self.bits[self.key_width..].sort_unstable();
        let key = &self.bits[..self.key_width];
        self.codes.clear();
        self.codes.extend(key.iter().rev().zip(0..).map(|(&bit, place)| [1 << bit, 1 << place]));
        self.east.sort::<{ GROUP as u32 }>(east, 1 << key.len(), &self.codes)?;

        // Taking out the key's bits, from the highest down, closes the gaps between the others.
        let mut gaps = [0u64; WIDEST_KEY as usize];
        let gaps = &mut gaps[..key.len()];
        gaps.iter_mut().zip(key).for_each(|(gap, bit)| *gap = u64::MAX << bit);
        gaps.sort_unstable();
        let lowest = self.shared.start as usize;
        let chunks: [_; C] = std::array::from_fn(|chunk| self.chunk(chunk));
        let words = self.east.words(0..1 << self.key_width);
        self.groups.resize(self.groups.len().max(words.len() / GROUP), [[0; GROUP]; C]);
        for (given, groups) in words.chunks(PLACED).zip(self.groups.chunks_mut(PLACED / GROUP)) {
            let mut words = [0; PLACED];
            words[..given.len()].copy_from_slice(given);
            for gap in &*gaps {
                words.iter_mut().for_each(|word| *word ^= (*word ^ *word >> 1) & gap);
            }
            for (chunk, bits) in chunks.iter().enumerate() {
                let (mut places, mask) = ([0; PLACED], (1 << bits.len()) - 1);
                for (place, word) in places.iter_mut().zip(&words) {
                    let row = chunk as u32 * TABLE_ROWS as u32
                        + ((word >> (lowest + bits.start)) as u32 & mask);
                    *place = 4 * if chunk == 0 && word & PADDING != 0 {
                        (C * TABLE_ROWS) as u32
                    } else {
                        row
                    } as u16;
                }
                groups
                    .iter_mut()
                    .zip(places.as_chunks().0)
                    .for_each(|(group, places)| group[chunk] = *places);
            }
        }
        Ok(())
    }

    /// Makes the tables of the block at `start` in these western buckets, and counts its live keys.
    /// It also gives the sets of its words with no long diagonal, one, and two.
    #[inline(always)]
    fn tabulate<V: Vectors>(
        &mut self,
        vectors: V,
        buckets: Range<usize>,
        start: usize,
    ) -> (usize, [V::Vector; 3]) {
        let (words, mut padded) = (&self.west.words(buckets)[start..], None);
        let block = words.first_chunk().unwrap_or_else(|| {
            let padded = padded.insert([PADDING; BLOCK]);
            padded[..words.len()].copy_from_slice(words);
            padded
        });
        let (key, others) = self.bits.split_at(self.key_width);
        let clear = clear_bits(vectors, block, self.shared.end.max(4) as usize);
        for chunk in 0..C {
            let bits = &others[self.chunk(chunk)];
            let table = &mut self.rows[chunk * TABLE_ROWS..][..TABLE_ROWS];
            table[0] = Row([u64::MAX; 4]);
            for (done, &bit) in bits.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << done);
                for (with, without) in with.iter_mut().zip(without) {
                    *with =
                        Row(vectors
                            .store(vectors.and(vectors.load(without.0), clear[bit as usize])));
                }
            }
        }
        let (keys, sets, mut live) = (&mut self.live_keys[..], &mut self.live_sets[..], 1);
        // Only padding has the lowest bit.
        (keys[0], sets[0]) = (0, Row(vectors.store(clear[0])));
        for (place, &bit) in (0..key.len()).rev().zip(key) {
            let parents = 0..live;
            for parent in parents {
                let set = vectors.and(vectors.load(sets[parent].0), clear[bit as usize]);
                (keys[live], sets[live]) = (keys[parent] | 1 << place, Row(vectors.store(set)));
                live += usize::from(vectors.any(set));
            }
        }
        let (neither, one) = (vectors.and(clear[2], clear[3]), vectors.xor(clear[2], clear[3]));
        (live, [neither, one, vectors.xor(vectors.xor(neither, one), vectors.load([u64::MAX; 4]))])
    }

    /// Sums eight sets at a time in carry-save adders, for each of these classes.
    #[inline(always)]
    fn tally<V: Vectors>(&self, vectors: V, live: usize, classes: [V::Vector; 3]) -> [u64; 3] {
        let zero = vectors.load([0; 4]);
        let (mut ones, mut twos, mut fours, mut totals) = (zero, zero, zero, [zero; 3]);
        for (&key, set) in self.live_keys[..live].iter().zip(&self.live_sets) {
            let (places, set) = (self.east.places(key..key + 1), vectors.load(set.0));
            for group in &self.groups[places.start / GROUP..places.end / GROUP] {
                let mut carries = [zero; GROUP / 2];
                for (pair, carry) in carries.iter_mut().enumerate() {
                    let first = self.matches(vectors, set, group, 2 * pair);
                    let second = self.matches(vectors, set, group, 2 * pair + 1);
                    *carry = add(vectors, &mut ones, first, second);
                }
                let first = add(vectors, &mut twos, carries[0], carries[1]);
                let second = add(vectors, &mut twos, carries[2], carries[3]);
                let eights = add(vectors, &mut fours, first, second);
                if vectors.any(eights) {
                    for (total, class) in totals.iter_mut().zip(classes) {
                        *total = vectors.add_ones(*total, vectors.and(eights, class));
                    }
                }
            }
        }
        let mut pairs = [0; 3];
        for ((pairs, eights), class) in pairs.iter_mut().zip(totals).zip(classes) {
            let mut total = vectors.store(eights);
            for digits in [fours, twos, ones] {
                total = vectors.store(
                    vectors
                        .add_ones(vectors.load(total.map(|it| 2 * it)), vectors.and(digits, class)),
                );
            }
            *pairs = total.iter().sum();
        }
        pairs
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn matches<V: Vectors>(
        &self,
        vectors: V,
        mut set: V::Vector,
        group: &[[u16; GROUP]; C],
        word: usize,
    ) -> V::Vector {
        for places in group {
            let place = usize::from(places[word]);
            assert!(!unriddle_runtime::CHECKS || place % 4 == 0 && place / 4 < self.rows.len());
            // SAFETY: `set_east` makes each place four times the index of a row, since no chunk
            // is wider than its table.
            let row = unsafe { self.rows.as_ptr().cast::<u64>().add(place).cast::<Row>().read() };
            set = vectors.and(set, vectors.load(row.0));
        }
        set
    }
}

/// Adds two sets to one binary digit, and gives the carry.
#[inline(always)]
fn add<V: Vectors>(vectors: V, digit: &mut V::Vector, a: V::Vector, b: V::Vector) -> V::Vector {
    let either = vectors.xor(a, b);
    let carry = vectors.xor(vectors.and(a, b), vectors.and(either, *digit));
    *digit = vectors.xor(either, *digit);
    carry
}

/// For each of the lowest `bits`, the set of the words in which it is clear. Each lane transposes
/// a matrix of 64 by 64 bits.
#[inline(always)]
fn clear_bits<V: Vectors>(vectors: V, words: &[u64; BLOCK], bits: usize) -> [V::Vector; 64] {
    #[inline(always)]
    fn stage<V: Vectors, const SHIFT: i32>(vectors: V, rows: &mut [V::Vector; 8], gap: usize) {
        let mask = u64::MAX / ((1 << SHIFT) + 1);
        for pair in 0..4 {
            let low = pair / gap * 2 * gap + pair % gap;
            [rows[low], rows[low + gap]] =
                vectors.exchange::<SHIFT>([rows[low], rows[low + gap]], mask);
        }
    }
    let (words, all) = (words.as_chunks::<4>().0, vectors.load([u64::MAX; 4]));
    let mut sets = [all; 64];
    for first in 0..8 {
        let mut rows = [all; 8];
        for (octet, row) in rows.iter_mut().enumerate() {
            *row = vectors.xor(all, vectors.load(words[first + 8 * octet]));
        }
        stage::<V, 32>(vectors, &mut rows, 4);
        stage::<V, 16>(vectors, &mut rows, 2);
        stage::<V, 8>(vectors, &mut rows, 1);
        for (octet, row) in rows.into_iter().enumerate() {
            sets[first + 8 * octet] = row;
        }
    }
    for rows in &mut sets.as_chunks_mut::<8>().0[..bits.div_ceil(8)] {
        stage::<V, 4>(vectors, rows, 4);
        stage::<V, 2>(vectors, rows, 2);
        stage::<V, 1>(vectors, rows, 1);
    }
    sets
}
