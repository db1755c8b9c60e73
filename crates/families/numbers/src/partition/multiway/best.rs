//! The best split so far, and its floor.

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;

use crate::partition::amount::Amount;
use crate::partition::instance::Items;
use crate::partition::trace;

/// The items of each heap.
pub type Heaps = Vec<Vec<usize>>;

/// The best split so far.
pub struct Best<'a> {
    pub(super) items: &'a Items<'a>,
    pub heaps: Heaps,
    /// Of the values.
    pub(super) range: BigInt,
    /// No split has a smaller true range.
    pub floor: BigInt,
    pub proved: bool,
    /// The ranges that were best in their turn.
    pub history: Vec<BigInt>,
}

impl<'a> Best<'a> {
    pub fn new(items: &'a Items<'a>, heaps: Heaps) -> Self {
        let (heaviest, lightest) = bounds(&items.values, heaps.len());
        let floor = heaviest - lightest - &items.slack;
        let range = range(items, &heaps);
        let history = vec![range.clone()];
        let mut best = Self { items, range, heaps, floor, proved: false, history };
        best.check_floor();
        best
    }

    fn check_floor(&mut self) {
        self.proved |= if self.items.has_roots() {
            self.range <= self.items.slack && self.exact_range(&self.heaps) == Amount::default()
        } else {
            self.range <= self.floor
        };
    }

    fn exact_range(&self, heaps: &[Vec<usize>]) -> Amount {
        Amount::range(&heaps.iter().map(|heap| self.items.exact(heap)).collect::<Vec<_>>())
    }

    /// Whether some or all of the heaps of a split have a smaller range than the best.
    pub fn is_beaten_by(&self, heaps: &[Vec<usize>]) -> bool {
        let exactly = || self.exact_range(heaps).cmp(&self.exact_range(&self.heaps));
        self.items.compare((&range(self.items, heaps), &self.range), 2, exactly).is_lt()
    }

    pub(super) fn offer(&mut self, heaps: Heaps) {
        if self.is_beaten_by(&heaps) {
            (self.range, self.heaps) = (range(self.items, &heaps), heaps);
            trace::note(&mut self.history, &self.range);
            self.check_floor();
        }
    }
}

fn range(items: &Items<'_>, heaps: &[Vec<usize>]) -> BigInt {
    let ends = heaps.iter().map(|heap| items.sum(heap)).minmax().into_option();
    ends.map(|(least, most)| most - least).unwrap_or_default()
}

/// What no split can beat, seen without a search: the heaviest heap weighs at least the first
/// number, and the lightest at most the second. The values fall.
pub fn bounds(values: &[BigInt], heaps: usize) -> (BigInt, BigInt) {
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
