//! Binary search, what it costs, and its kin that cut in the golden ratio.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unriddle_runtime::Error;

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

/// Golden-section search on whole steps, where the ratio is that of two Fibonacci numbers. It gives
/// the best of `count` places, whose values improve and then worsen. `right_is_better` compares two
/// places, of which one won the comparison before.
pub fn golden_best(count: u128, right_is_better: &mut dyn FnMut(u128, u128) -> bool) -> u128 {
    let (mut short, mut long, mut start) = (1, 1, 0);
    while short + long <= count {
        (short, long) = (long, short + long);
    }
    // The best is among the `short + long - 1` places from `start` on.
    while short < long {
        let (left, right) = (start + short - 1, start + long - 1);
        if right < count && right_is_better(left, right) {
            start += short;
        }
        (short, long) = (long - short, short);
    }
    start
}

/// The place of the least value. Each step but the first takes one new value.
pub fn golden_least<V: PartialOrd>(count: u128, mut value: impl FnMut(u128) -> V) -> u128 {
    let mut winner: Option<(u128, V)> = None;
    golden_best(count, &mut |left, right| {
        let [left, right] = [left, right].map(|place| {
            winner.take_if(|it| it.0 == place).unwrap_or_else(|| (place, value(place)))
        });
        let right_wins = right.1 < left.1;
        winner = Some(if right_wins { right } else { left });
        right_wins
    })
}

/// Finds, to within `tolerance`, where a function that falls and then rises is least.
///
/// Rounding flattens a smooth minimum, so only about half the digits of a double can be found.
pub fn golden_section(
    mut function: impl FnMut(f64) -> f64,
    between: std::ops::RangeInclusive<f64>,
    tolerance: f64,
) -> Result<f64, Error> {
    let (low, high) = between.into_inner();
    if !((0.0..f64::INFINITY).contains(&(high - low)) && tolerance > 0.0) {
        let message = "golden-section search needs a finite, rising range and a positive tolerance";
        return Err(Error::Invalid(message.into()));
    }
    // Steps that doubles cannot tell apart would tie, and mislead the search.
    let finest = 4.0 * f64::EPSILON * low.abs().max(high.abs());
    let steps = ((high - low) / tolerance.max(finest)).ceil().max(1.0);
    let point = |step: u128| (low + (high - low) * (step as f64 / steps)).min(high);
    Ok(point(golden_least(steps as u128 + 1, |step| function(point(step)))))
}
