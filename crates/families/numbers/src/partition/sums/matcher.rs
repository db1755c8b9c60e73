//! Matching the two sides of a slab.
//!
//! The left sums mark a bit filter. The few right sums that pass it mark a second filter for the
//! left sums, and only those that pass are sorted and compared.

use unriddle_runtime::Limit;

use super::slabs::{Stretch, count};
use super::{Cutter, Pair, Side, Slab, Sums};
use crate::partition::word::{Window, Word};
use crate::partition::work::Work;

const FILTER_BITS_PER_SUM: u64 = 64;
/// Sums are walked in pieces of this length, between which limits and buffers are checked.
const PIECE: usize = 4096;

/// Takes a left and a right sum that together lie in the window, and may narrow the window.
pub type Meet<'a, W> = dyn FnMut(Pair, Pair, &mut Window<W>) -> Result<(), Limit> + 'a;

/// A set of buckets of sums. Far buckets may share a bit.
#[derive(Default)]
struct Filter {
    /// A power of two of them.
    words: Vec<u64>,
    shift: u64,
}

impl Filter {
    fn reset(&mut self, bits: u64, shift: u64) {
        self.words.clear();
        self.words.resize(bits as usize / 64, 0);
        self.shift = shift;
    }

    #[inline]
    fn mark<W: Word>(&mut self, sums: impl Iterator<Item = W>) {
        let (words, shift) = (&mut self.words[..], self.shift);
        let Some(last) = words.len().checked_sub(1) else { return };
        for sum in sums {
            let bucket = sum.bucket(shift);
            words[(bucket / 64) & last] |= 1 << (bucket % 64);
        }
    }

    /// Shows `passed` the place of each sum for which one of its `probes` is marked.
    #[inline]
    fn sift<W: Word, const N: usize>(
        &self,
        sums: &[W],
        probes: impl Fn(&W) -> [W; N],
        mut passed: impl FnMut(usize),
    ) {
        let (words, shift) = (&self.words[..], self.shift);
        let Some(last) = words.len().checked_sub(1) else { return };
        for (block, sums) in sums.chunks(64).enumerate() {
            // Without a branch for each sum, many loads are in flight at once.
            let mut hits = 0u64;
            for sum in sums.iter().rev() {
                let bits = probes(sum).iter().fold(0, |bits, probe| {
                    let bucket = probe.bucket(shift);
                    bits | words[(bucket / 64) & last] >> (bucket % 64)
                });
                hits = 2 * hits + (bits & 1);
            }
            while hits != 0 {
                passed(64 * block + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
        }
    }
}

/// Which matches are wanted, and who takes them.
pub struct Scan<'a, 'w, W> {
    pub window: Window<W>,
    pub meet: &'a mut Meet<'a, W>,
    pub work: &'a mut Work<'w>,
}

pub struct Matcher<'a, W> {
    sums: &'a Sums<W>,
    of_left: Filter,
    of_right: Filter,
    lefts: Vec<(W, Pair)>,
    rights: Vec<(W, Pair)>,
}

impl<'a, W: Word> Matcher<'a, W> {
    pub fn new(sums: &'a Sums<W>) -> Self {
        let (of_left, of_right) = Default::default();
        Self { sums, of_left, of_right, lefts: Vec::new(), rights: Vec::new() }
    }

    /// The memory of a matcher at work.
    pub fn bytes(sums: &Sums<W>, word_bytes: u64) -> u64 {
        let size = sums.slab_size().min(sums.left.len().max(sums.right.len()));
        size * (FILTER_BITS_PER_SUM / 2 + word_bytes + 8) + sums.outer_length() * 512
    }

    /// Passes on every match in a slab of any size.
    pub fn scan(&mut self, slab: Slab, scan: &mut Scan<'_, '_, W>) -> Result<(), Limit> {
        let mut cutter = Cutter::new(self.sums, slab, self.sums.slab_size());
        while let Some(slab) = cutter.next(&scan.window, scan.work)? {
            self.scan_small(&slab, scan)?;
        }
        Ok(())
    }

    fn scan_small(&mut self, slab: &Slab, scan: &mut Scan<'_, '_, W>) -> Result<(), Limit> {
        let (Sums { left, right, .. }, size) = (self.sums, self.sums.slab_size());
        let Some((from, to)) = left.extent(&slab.left) else { return Ok(()) };
        let bits = (count(&slab.left).min(size) * FILTER_BITS_PER_SUM).next_power_of_two();
        // A bucket is wider than the window, so the ends of the window tell all its buckets.
        let spread = to.minus(&from).length().saturating_sub(bits.ilog2().into());
        let Window { low, high } = scan.window.clone();
        self.of_left.reset(bits, spread.max(high.minus(&low).length()));
        for (_, outer, inner) in pieces(left, &slab.left) {
            scan.work.tick(inner.len())?;
            self.of_left.mark(inner.iter().map(|sum| outer.plus(sum)));
        }
        self.rights.clear();
        for ((place, start), outer, inner) in pieces(right, &slab.right) {
            scan.work.tick(inner.len())?;
            let (least, most) = (low.minus(outer), high.minus(outer));
            self.of_left.sift(
                inner,
                |sum| [least.minus(sum), most.minus(sum)],
                |at| self.rights.push((outer.plus(&inner[at]), (place, start + at as u32))),
            );
            if self.rights.len() as u64 > size / 4 {
                self.match_rights(slab, scan)?;
                if scan.window.is_empty() {
                    break;
                }
            }
        }
        self.match_rights(slab, scan)
    }

    /// Finds the partners of the right sums that have passed, and forgets those.
    fn match_rights(&mut self, slab: &Slab, scan: &mut Scan<'_, '_, W>) -> Result<(), Limit> {
        if self.rights.is_empty() {
            return Ok(());
        }
        self.of_right.reset(64 * self.of_left.words.len() as u64, self.of_left.shift);
        for end in [&scan.window.low, &scan.window.high] {
            self.of_right.mark(self.rights.iter().map(|right| end.minus(&right.0)));
        }
        self.rights.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        self.lefts.clear();
        for ((place, start), outer, inner) in pieces(&self.sums.left, &slab.left) {
            self.of_right.sift(
                inner,
                |sum| [outer.plus(sum)],
                |at| self.lefts.push((outer.plus(&inner[at]), (place, start + at as u32))),
            );
            if self.lefts.len() as u64 > self.sums.slab_size() / 4 {
                self.match_lefts(scan)?;
            }
        }
        self.match_lefts(scan)?;
        self.rights.clear();
        Ok(())
    }

    fn match_lefts(&mut self, scan: &mut Scan<'_, '_, W>) -> Result<(), Limit> {
        self.lefts.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let (right, Scan { window, meet, work }) = (|at: usize| self.rights[at].clone(), scan);
        walk(self.lefts.drain(..), self.rights.len(), right, window, meet, work)
    }
}

/// Shows `meet` the matches between two rising lists. The right one is given by its places.
pub fn walk<W: Word>(
    lefts: impl Iterator<Item = (W, Pair)>,
    mut end: usize,
    right: impl Fn(usize) -> (W, Pair),
    window: &mut Window<W>,
    meet: &mut Meet<'_, W>,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    for (sum, left) in lefts {
        work.tick(1)?;
        while end > 0 && sum.plus(&right(end - 1).0) > window.high {
            end -= 1;
        }
        for (other, right) in (0..end).rev().map(&right) {
            let both = sum.plus(&other);
            if both < window.low || window.is_empty() {
                break;
            }
            work.tick(1)?;
            if both <= window.high {
                meet(left, right, window)?;
            }
        }
    }
    Ok(())
}

/// For each piece: where it starts, its outer sum, and its inner sums.
fn pieces<'a, W: Word>(
    side: &'a Side<W>,
    stretches: &'a [Stretch],
) -> impl Iterator<Item = (Pair, &'a W, &'a [W])> {
    stretches.iter().flat_map(move |stretch| {
        let (outer, inner) = side.parts(stretch);
        let starts = (stretch.start..).step_by(PIECE);
        inner.chunks(PIECE).zip(starts).map(move |(inner, at)| ((stretch.outer, at), outer, inner))
    })
}
