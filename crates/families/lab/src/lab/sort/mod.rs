//! Sorting.

mod comparing;
mod race;
mod radix;
mod requests;

use std::cmp::Ordering;

pub use requests::{VERB, answer};
use serde::{Deserialize, Serialize};
use unriddle_request::Named;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Halt, Limit, Verdict};

use super::lists::{Desk, SortKey, Tally};

/// From this length on, radix sort repays its counters.
const RADIX_LENGTH: usize = 256;

/// A way to sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SortMethod {
    /// Radix sort for a long list with keys, and otherwise merge sort.
    #[default]
    Auto,
    /// Swaps the least item of the rest into each place. Quadratic.
    Selection,
    /// Moves each item left to its place. Quadratic, but linear on a sorted list.
    Insertion,
    /// Insertion sort with the gaps …, 40, 13, 4, 1.
    Shell,
    /// Insertion sort with the gaps n/2, n/4, …, 1.
    ShellHalving,
    /// Merges sorted halves.
    Merge,
    /// Quicksort with a three-way partition, and a guard that keeps it at n log n.
    Quick,
    /// Deals the items into n buckets of equal width, and sorts each. It needs keys.
    Bucket,
    /// Deals the items by each digit of their keys, and compares none.
    Radix,
}

impl SortMethod {
    /// Whether equal items always keep their order.
    pub fn is_stable(self) -> bool {
        matches!(self, Self::Auto | Self::Insertion | Self::Merge | Self::Bucket | Self::Radix)
    }

    fn chosen_for(self, length: usize) -> Self {
        match self {
            Self::Auto if length >= RADIX_LENGTH => Self::Radix,
            Self::Auto => Self::Merge,
            method => method,
        }
    }
}

/// Sorts numbers into rising order, on this thread.
///
/// Give `&mut ()` as the tally, or [`Counts`](super::Counts) to add the comparisons and moves to.
/// A sort that is stopped leaves the same items in some order.
pub fn sort<T: SortKey>(
    list: &mut [T],
    method: SortMethod,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Verdict<()> {
    sort_by_key(list, method, T::clone, tally, control)
}

/// As [`sort`], by a number that `key` gives for each item, and gives alike each time.
pub fn sort_by_key<T: Copy, K: SortKey>(
    list: &mut [T],
    method: SortMethod,
    key: impl Fn(&T) -> K,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Verdict<()> {
    by_key(list, method, key, tally, &control.started()).into()
}

/// As [`sort`], for any items and any order. Bucket and radix sort need keys, and are refused.
pub fn sort_by<T: Clone>(
    list: &mut [T],
    method: SortMethod,
    order: impl FnMut(&T, &T) -> Ordering,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Result<Verdict<()>, Error> {
    if matches!(method, SortMethod::Bucket | SortMethod::Radix) {
        return Err(Error::Invalid(format!("{} sort needs keys; use sort_by_key", method.name())));
    }
    Ok(Desk::new(list, order, tally, &control.started()).sort(method).into())
}

pub fn by_key<T: Copy, K: SortKey>(
    list: &mut [T],
    method: SortMethod,
    key: impl Fn(&T) -> K,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Result<(), Limit> {
    let ordinal = |item: &T| key(item).ordinal();
    let order = |a: &T, b: &T| ordinal(a).cmp(&ordinal(b));
    match method.chosen_for(list.len()) {
        SortMethod::Radix => radix::sort(list, ordinal, K::BITS, tally, control),
        SortMethod::Bucket => {
            Desk::new(list, order, tally, control).bucket_sort(|item| key(item).position())
        }
        method => Desk::new(list, order, tally, control).sort(method),
    }
}

/// Runs a sort, and checks that it left the same keys in rising order. Gives the seconds it took.
/// The list is sorted in separate stretches of this `length`.
fn timed<T: SortKey>(
    list: &mut [T],
    length: usize,
    sort: &mut dyn FnMut(&mut [T]) -> Result<(), Limit>,
) -> Result<f64, Halt> {
    let mixed = |item: &T| {
        let product = item.ordinal().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 29)
    };
    let digest = |list: &[T]| list.iter().map(mixed).fold(0, u64::wrapping_add);
    let (before, clock) = (digest(list), Instant::now());
    list.chunks_mut(length).try_for_each(sort)?;
    let seconds = clock.elapsed().as_secs_f64();
    let is_sorted = |stretch: &[T]| stretch.is_sorted_by_key(|item| item.ordinal());
    if digest(list) != before || !list.chunks(length).all(is_sorted) {
        Err(Error::Failed("the sorted list failed its check; please report this".into()))?;
    }
    Ok(seconds)
}
