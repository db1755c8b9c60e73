//! Counting the disjoint pairs between two families of sets, without trying every pair.
//!
//! A pair that overlaps has a greatest shared vertex. So the overlapping pairs are, over all vertices,
//! the pairs that both hold that vertex and are disjoint after it: a smaller case of the same
//! problem. The depth is at most the size of one set.

use multiversion::multiversion;
use unriddle_math::bits::Bits;
use unriddle_runtime::{Limit, Meter, Reservation};

/// A set, and the number of half paths that have it. Those were listed one by one, so the sum over
/// a family fits a `u64`, and the product of two sums a `u128`.
pub type Item<const W: usize> = (Bits<W>, u64);

/// Trying every pair is cheaper up to about this many pairs for each set.
const PAIRS_PER_SET: usize = 24;

/// Merges equal sets.
pub fn merge<const W: usize>(family: &mut Vec<Item<W>>) {
    family.sort_unstable_by_key(|item| item.0);
    family.dedup_by(|item, kept| {
        let same = item.0 == kept.0;
        kept.1 += if same { item.1 } else { 0 };
        same
    });
}

pub struct Pairing<'a, 'b, const W: usize> {
    pub meter: &'a mut Meter<'b>,
    pub memory: &'a mut Reservation,
}

impl<const W: usize> Pairing<'_, '_, W> {
    pub fn disjoint(&mut self, left: &[Item<W>], right: &[Item<W>]) -> Result<u128, Limit> {
        let sets = left.len() + right.len();
        self.meter.tick(sets as u64)?;
        if left.len().saturating_mul(right.len()) <= PAIRS_PER_SET * sets {
            let (few, many) = if left.len() < right.len() { (left, right) } else { (right, left) };
            return Ok(try_all(few, many));
        }
        let size = |family: &[Item<W>]| u128::from(family.iter().map(|item| item.1).sum::<u64>());
        let union = |family: &[Item<W>]| family.iter().fold(Bits::EMPTY, |all, item| all | item.0);
        let (mut total, shared) = (size(left) * size(right), union(left) & union(right));
        let held = self.memory.bytes();
        self.memory.grow((2 * sets * size_of::<Item<W>>() + 3200 * W) as u64)?;
        // Each set waits at its least vertex, and then moves on to its next.
        let mut queues = [(); 2].map(|()| vec![Vec::new(); 64 * W]);
        for (queues, family) in queues.iter_mut().zip([left, right]) {
            family.iter().for_each(|&(set, count)| enqueue(queues, set & shared, count));
        }
        for vertex in shared.members() {
            let mut families = queues.each_mut().map(|queues| std::mem::take(&mut queues[vertex]));
            families.iter_mut().for_each(merge);
            total -= self.disjoint(&families[0], &families[1])?;
            for (queues, family) in queues.iter_mut().zip(families) {
                family.into_iter().for_each(|(set, count)| enqueue(queues, set, count));
            }
        }
        self.memory.resize(held)?;
        Ok(total)
    }
}

#[inline(always)]
fn enqueue<const W: usize>(queues: &mut [Vec<Item<W>>], set: Bits<W>, count: u64) {
    if let Some(least) = set.first() {
        queues[least].push((set - Bits::only(least), count));
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn try_all<const W: usize>(few: &[Item<W>], many: &[Item<W>]) -> u128 {
    let mut total = 0;
    for &(set, count) in few {
        let mut partners = 0u64;
        for &(other, count) in many {
            // It cannot wrap, and an overflow check would keep the loop scalar.
            partners = partners.wrapping_add(count * u64::from((set & other).is_empty()));
        }
        total += u128::from(count) * u128::from(partners);
    }
    total
}
