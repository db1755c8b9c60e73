//! Counting the pairs of words that share no bit, 256 pairs at a time.
//!
//! A block of 256 eastern words is turned into tables. A word is cut into `C` chunks, and a table
//! gives, for each value of one chunk, the set of the block's words that miss it. A western word
//! then takes `C` lookups, and none if it has a bit that the whole block has.

use unriddle_runtime::{Limit, Meter};

use super::quadrant::Four;
use super::vectors::Vectors;

pub const BLOCK: usize = 256;
pub const WIDEST_CHUNK: u32 = 7;
const TABLE_ROWS: usize = 1 << WIDEST_CHUNK;
const GROUP: usize = 8;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Row(Four);

pub struct Matcher<const C: usize> {
    /// The words have no higher bit than these.
    bits: u32,
    /// The table of each chunk, and then a row that matches nothing.
    rows: Vec<Row>,
    /// For each chunk of eight western words, where in `rows` to look, counted in `u64`s.
    groups: Vec<[[u16; GROUP]; C]>,
    /// The low bits that all the words of a group have.
    commons: Vec<u16>,
    /// Each weight, and where its groups end.
    classes: Vec<(u64, usize)>,
    active: Vec<u32>,
}

impl<const C: usize> Matcher<C> {
    pub fn new(bits: u32) -> Self {
        assert!(bits <= WIDEST_CHUNK * C as u32 && bits < 64);
        let rows = vec![Row([0; 4]); C * TABLE_ROWS + 1];
        Self { bits, rows, groups: vec![], commons: vec![], classes: vec![], active: vec![] }
    }

    /// The first bit of a chunk, and its width.
    #[inline(always)]
    fn chunk(&self, chunk: usize) -> (u32, u32) {
        let start = |chunk| self.bits * chunk as u32 / C as u32;
        (start(chunk), start(chunk + 1) - start(chunk))
    }

    #[inline(always)]
    pub fn set_west(&mut self, classes: [&[u64]; 3], weights: [u64; 3]) {
        self.groups.clear();
        self.commons.clear();
        self.classes.clear();
        let chunks: [_; C] = std::array::from_fn(|chunk| self.chunk(chunk));
        for (words, weight) in classes.into_iter().zip(weights) {
            if weight == 0 || words.is_empty() {
                continue;
            }
            let (whole, rest) = words.as_chunks::<GROUP>();
            let mut last = [u64::MAX; GROUP];
            last[..rest.len()].copy_from_slice(rest);
            for words in whole.iter().chain([&last]) {
                let mut group = [[0; GROUP]; C];
                for (chunk, &(start, width)) in chunks.iter().enumerate() {
                    for (place, word) in group[chunk].iter_mut().zip(words) {
                        let value = (word >> start) as u16 & ((1 << width) - 1);
                        *place = 4 * ((chunk * TABLE_ROWS) as u16 + value);
                    }
                }
                self.groups.push(group);
                self.commons.push(words.iter().fold(u64::MAX, |all, word| all & word) as u16);
            }
            let end = self.groups.len();
            self.groups[end - 1][0][rest.len()..].fill((4 * C * TABLE_ROWS) as u16);
            self.classes.push((weight, end));
        }
        self.active.resize(self.active.len().max(self.groups.len()), 0);
    }

    /// The weighted number of pairs of these words with the western ones.
    #[inline(always)]
    pub fn count(
        &mut self,
        vectors: impl Vectors,
        east: &[u64],
        meter: &mut Meter<'_>,
    ) -> Result<u128, Limit> {
        let mut total = 0;
        for block in east.chunks(BLOCK) {
            self.tabulate(vectors, block);
            let common = block.iter().fold(u64::MAX, |all, word| all & word) as u16;
            let mut start = 0;
            for &(weight, end) in &self.classes {
                let mut len = 0;
                for (group, &other) in (start..end).zip(&self.commons[start..end]) {
                    self.active[len] = group as u32;
                    len += usize::from(common & other == 0);
                }
                total += u128::from(weight * self.tally(vectors, &self.active[..len]));
                start = end;
            }
            meter.tick(1)?;
        }
        Ok(total)
    }

    #[inline(always)]
    fn tabulate<V: Vectors>(&mut self, vectors: V, block: &[u64]) {
        // A word that is not there has the one bit that none other has.
        let mut words = [1 << self.bits; BLOCK];
        words[..block.len()].copy_from_slice(block);
        let clear = clear_bits(vectors, &words, self.bits as usize + 1);
        for chunk in 0..C {
            let (start, width) = self.chunk(chunk);
            let table = &mut self.rows[chunk * TABLE_ROWS..][..TABLE_ROWS];
            table[0] = Row(vectors.store(clear[self.bits as usize]));
            for bit in 0..width {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    let row = vectors.and(vectors.load(without.0), clear[(start + bit) as usize]);
                    *with = Row(vectors.store(row));
                }
            }
        }
    }

    /// Sums eight sets at a time in carry-save adders, so that only one in eight is counted.
    #[inline(always)]
    fn tally<V: Vectors>(&self, vectors: V, active: &[u32]) -> u64 {
        let zero = vectors.load([0; 4]);
        let (mut ones, mut twos, mut fours, mut eights) = (zero, zero, zero, zero);
        for &group in active {
            let group = &self.groups[group as usize];
            let mut carries = [zero; GROUP / 2];
            for (pair, carry) in carries.iter_mut().enumerate() {
                let first = self.matches(vectors, group, 2 * pair);
                let second = self.matches(vectors, group, 2 * pair + 1);
                *carry = add(vectors, &mut ones, first, second);
            }
            let first = add(vectors, &mut twos, carries[0], carries[1]);
            let second = add(vectors, &mut twos, carries[2], carries[3]);
            eights = vectors.add_ones(eights, add(vectors, &mut fours, first, second));
        }
        let mut total: u64 = vectors.store(eights).iter().sum();
        for digits in [fours, twos, ones] {
            total = 2 * total + vectors.store(vectors.add_ones(zero, digits)).iter().sum::<u64>();
        }
        total
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn matches<V: Vectors>(&self, vectors: V, group: &[[u16; GROUP]; C], word: usize) -> V::Vector {
        let mut set = vectors.load([u64::MAX; 4]);
        for places in group {
            let place = usize::from(places[word]);
            assert!(!unriddle_runtime::CHECKS || place % 4 == 0 && place / 4 < self.rows.len());
            // SAFETY: `set_west` makes each place four times the index of a row, since no chunk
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
