//! Binary search, and what it costs.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A way to narrow a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SearchMethod {
    /// Halves the places that are left, in a loop.
    #[default]
    Iterative,
    /// Halves them by calling itself, and makes the same probes.
    Recursive,
    /// Cuts them in the golden ratio.
    Golden,
}

/// Is given the places that are left and one of them, and says how that item stands to the target.
pub type Probe<'a> = dyn FnMut(Range<usize>, usize) -> Ordering + 'a;

impl SearchMethod {
    /// How many of `length` places lie before the one that is probed.
    fn before_probe(self, length: usize) -> usize {
        /// 2^64 / φ²
        const SHORTER_SECTION: u128 = 0x61c8_8646_80b5_83eb;
        match self {
            Self::Iterative | Self::Recursive => (length - 1) / 2,
            Self::Golden => ((length as u128 * SHORTER_SECTION) >> 64) as usize,
        }
    }

    pub(super) fn search(self, length: usize, probe: &mut Probe<'_>) -> Result<usize, usize> {
        if self == Self::Recursive {
            return recursive(0..length, probe);
        }
        let mut left = 0..length;
        while !left.is_empty() {
            let place = left.start + self.before_probe(left.len());
            match probe(left.clone(), place) {
                Less => left.start = place + 1,
                Equal => return Ok(place),
                Greater => left.end = place,
            }
        }
        Err(left.start)
    }
}

fn recursive(left: Range<usize>, probe: &mut Probe<'_>) -> Result<usize, usize> {
    if left.is_empty() {
        return Err(left.start);
    }
    let place = left.start.midpoint(left.end - 1);
    match probe(left.clone(), place) {
        Less => recursive(place + 1..left.end, probe),
        Equal => Ok(place),
        Greater => recursive(left.start..place, probe),
    }
}

/// Searches a sorted list, as [`slice::binary_search_by`] does: gives an index that matches, or the
/// one at which to insert. `probe` says how an item stands to the target, once for each comparison.
pub fn search_by<T>(
    list: &[T],
    method: SearchMethod,
    mut probe: impl FnMut(&T) -> Ordering,
) -> Result<usize, usize> {
    method.search(list.len(), &mut |_, place| probe(&list[place]))
}

/// The comparisons of [`search_by`] on a list of n distinct items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchCost {
    /// The most that one search makes.
    pub worst: u32,
    /// The sum over the n items; the average is this over n.
    pub found: u128,
    /// The sum over the n + 1 gaps in which an absent target may lie.
    pub absent: u128,
}

/// The exact cost of searching a list of this length.
pub fn search_cost(length: usize, method: SearchMethod) -> SearchCost {
    // The subtrees at one depth have few different sizes: each size, and how many have it.
    let (mut level, mut cost) = (HashMap::from([(length, 1u128)]), SearchCost::default());
    while level.keys().any(|&size| size > 0) {
        cost.worst += 1;
        for (size, times) in std::mem::take(&mut level).into_iter().filter(|it| it.0 > 0) {
            cost.found += times * size as u128;
            let before = method.before_probe(size);
            for side in [before, size - 1 - before] {
                *level.entry(side).or_default() += times;
            }
        }
    }
    SearchCost { absent: cost.found + length as u128, ..cost }
}
