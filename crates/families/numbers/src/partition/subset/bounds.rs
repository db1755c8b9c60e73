//! What no subset can beat, seen without a search.

use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::partition::items::Items;

/// So many neighbours share a divisor only by design.
const BLOCK: usize = 12;
const MOST_BLOCKS: usize = 8;
const MOST_RESIDUES: usize = 1024;

/// A bound on the sums up to `target`, and items that together weigh as much as any such subset.
pub fn ceiling(items: &Items<'_>, target: &BigInt) -> (BigInt, Range<usize>) {
    let first = items.values.partition_point(|value| value > target);
    let (light, mut sum) = (&items.values[first..], BigInt::ZERO);
    let fits = |value: &&BigInt| {
        sum += *value;
        sum <= *target
    };
    let most_items = light.iter().rev().take_while(fits).count();
    let mut ceiling = light[..most_items].iter().sum::<BigInt>().min(target.clone());
    if !items.has_roots() {
        let blocks = light.chunks_exact(BLOCK).step_by(light.len() / BLOCK / MOST_BLOCKS + 1);
        let divisor = |block: &[BigInt]| block.iter().fold(BigInt::ZERO, |all, it| all.gcd(it));
        let divisors: BTreeSet<BigInt> = blocks.map(divisor).filter(|it| !it.is_one()).collect();
        let shared = divisors.iter().fold(BigInt::ZERO, |all, it| all.gcd(it));
        for divisor in divisors.iter().chain([&shared]).filter(|it| **it > BigInt::one()) {
            ceiling -= shortfall(light, &ceiling, divisor);
        }
    }
    (ceiling, first..first + most_items)
}

/// Where all but a few values are multiples of `divisor`, sums have few residues, and so may have
/// to fall short of `target`.
fn shortfall(values: &[BigInt], target: &BigInt, divisor: &BigInt) -> BigInt {
    let mut gaps = BTreeSet::from([target % divisor]);
    let odd = values.iter().map(|value| value % divisor).filter(|rest| !rest.is_zero());
    for (seen, rest) in odd.enumerate() {
        if gaps.len().max(seen) > MOST_RESIDUES || gaps.contains(&BigInt::ZERO) {
            return BigInt::ZERO;
        }
        let more: Vec<BigInt> = gaps.iter().map(|gap| (gap - &rest).mod_floor(divisor)).collect();
        gaps.extend(more);
    }
    gaps.pop_first().unwrap_or_default()
}
