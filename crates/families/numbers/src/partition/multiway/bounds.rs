//! What no split can beat, seen without a search.

use num_bigint::BigInt;
use num_integer::Integer;

/// The heaviest heap weighs at least the first number, and the lightest at most the second.
/// The values fall.
pub fn ends(values: &[BigInt], heaps: usize) -> (BigInt, BigInt) {
    let mut before = vec![BigInt::ZERO];
    for value in values {
        before.push(&before[before.len() - 1] + value);
    }
    let (count, sum) = (values.len(), |from: usize, to: usize| &before[to] - &before[from]);
    let mut heaviest = before[count].div_ceil(&heaps.into());
    let mut lightest = &before[count] / heaps;
    // Some heaps lack all of the first few items.
    for first in 1..heaps.min(count + 1) {
        lightest = lightest.min(sum(first, count) / (heaps - first));
    }
    // Of the first `each * heaps + 1` items, some heap has more than `each`.
    for each in (0..).take_while(|each| each * heaps < count) {
        heaviest = heaviest.max(sum(each * heaps - each, each * heaps + 1));
    }
    // The `full` heaps with most items have more than `each` on average, and the others do not.
    let (each, full) = (count / heaps, count % heaps);
    if full > 0 {
        let few = (heaps - full) * each;
        heaviest = heaviest.max(sum(few, count).div_ceil(&full.into()));
        lightest = lightest.min(sum(0, few) / (heaps - full));
    }
    (heaviest, lightest)
}
