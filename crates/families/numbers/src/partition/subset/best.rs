//! The goal, what no subset can beat, and the best so far, which judges each offer exactly.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use unriddle_runtime::Limit;

use crate::partition::amount::Amount;
use crate::partition::instance::Items;
use crate::partition::trace;
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::GAVE_UP;

/// After so many offers in vain, the keys are too coarse, and the search starts over on wider ones.
const MOST_DOUBTS: u64 = 50_000;
/// So many neighbours share a divisor only by design.
const BLOCK: usize = 12;
const MOST_BLOCKS: usize = 8;
const MOST_RESIDUES: usize = 1024;

pub struct Goal<'a> {
    pub items: &'a Items<'a>,
    pub(super) target: BigInt,
    /// Twice the true target. Only for roots.
    doubled: Amount,
    /// Whether a subset and the rest are one answer.
    pub(super) halves: bool,
    /// No subset that fits has a greater sum of values.
    pub ceiling: BigInt,
    /// Nor does one weigh more than these items.
    pub(super) heaviest: Range<usize>,
}

impl<'a> Goal<'a> {
    pub fn halves(items: &'a Items<'a>) -> Self {
        let all = || items.exact(&(0..items.len()).collect::<Vec<_>>());
        let doubled = items.has_roots().then(all).unwrap_or_default();
        Self { halves: true, ..Self::new(items, &items.total / 2, doubled) }
    }

    /// `target` must not be negative.
    pub fn new(items: &'a Items<'a>, target: BigInt, doubled: Amount) -> Self {
        let (ceiling, heaviest) = ceiling(items, &(&target + &items.slack));
        Self { items, target, doubled, halves: false, ceiling, heaviest }
    }

    pub(super) fn compare_with_target(&self, members: &[usize], sum: &BigInt) -> Ordering {
        let exactly = || self.items.exact(members).times(2).cmp(&self.doubled);
        self.items.compare((sum, &self.target), 1, exactly)
    }
}

/// The best subset so far.
#[derive(Clone)]
pub struct Best<'a> {
    pub goal: &'a Goal<'a>,
    /// In order.
    pub members: Vec<usize>,
    pub sum: BigInt,
    pub proved: bool,
    /// The sums that were best in their turn.
    pub history: Vec<BigInt>,
    pub(super) doubts: u64,
}

impl<'a> Best<'a> {
    /// Takes each item that still fits, heaviest first.
    pub fn first_fit(goal: &'a Goal<'a>) -> Self {
        let (mut best, Items { values, slack, .. }) = (Self::empty(goal), goal.items);
        // For roots, the first subset is sure to fit, and the second is lost if it does not.
        for mut room in [&goal.target - slack, &goal.target + slack] {
            let fits =
                |&item: &usize| (values[item] <= room).then(|| room -= &values[item]).is_some();
            best.offer((0..values.len()).filter(fits).collect());
        }
        best
    }

    pub fn empty(goal: &'a Goal<'a>) -> Self {
        let (members, history) = (Vec::new(), Vec::new());
        let mut best = Self { goal, members, sum: BigInt::ZERO, proved: false, history, doubts: 0 };
        best.proved = best.meets_bound();
        best
    }

    pub fn offer(&mut self, mut members: Vec<usize>) {
        let (goal, items) = (self.goal, self.goal.items);
        members.sort_unstable();
        let mut sum = items.sum(&members);
        if goal.compare_with_target(&members, &sum).is_gt() {
            if !goal.halves {
                self.doubts += 1;
                return;
            }
            (members, sum) = (others(&members, items.len()), &items.total - sum);
        }
        let exactly = || items.exact(&members).cmp(&items.exact(&self.members));
        if items.compare((&sum, &self.sum), 1, exactly).is_gt() {
            trace::note(&mut self.history, &sum);
            (self.members, self.sum) = (members, sum);
            self.proved = self.meets_bound();
        } else {
            self.doubts += 1;
        }
    }

    fn meets_bound(&self) -> bool {
        if !self.goal.items.has_roots() {
            return self.sum == self.goal.ceiling;
        }
        self.members.iter().copied().eq(self.goal.heaviest.clone())
            || self.goal.compare_with_target(&self.members, &self.sum).is_eq()
    }

    /// It holds the keys of every better subset, and for two heaps, of the rest too.
    pub(super) fn window<W: Word>(&self, keys: &Keys<W>) -> Window<W> {
        if self.proved {
            return Window { low: 1.into(), high: 0.into() };
        }
        let (goal, items) = (self.goal, self.goal.items);
        let low = &self.sum + 1 - &items.slack;
        let high = if goal.halves { &items.total - &low } else { goal.ceiling.clone() };
        Window { low: keys.key(&low).minus(&keys.loss), high: keys.key(&high) }
    }

    /// Offers a subset whose keys are in the window, and gives the new window.
    pub(super) fn take<W: Word>(
        &mut self,
        members: Vec<usize>,
        keys: &Keys<W>,
    ) -> Result<Window<W>, Limit> {
        self.offer(members);
        if self.is_misled(keys) { Err(GAVE_UP) } else { Ok(self.window(keys)) }
    }

    pub(super) fn is_misled<W>(&self, keys: &Keys<W>) -> bool {
        keys.shift > 0 && self.doubts > MOST_DOUBTS
    }
}

/// The items that are not among the sorted `members`.
pub fn others(members: &[usize], count: usize) -> Vec<usize> {
    let mut members = members.iter().peekable();
    (0..count).filter(|item| members.next_if_eq(&item).is_none()).collect()
}

/// A bound on the sums up to `target`, and items that together weigh as much as any such subset.
fn ceiling(items: &Items<'_>, target: &BigInt) -> (BigInt, Range<usize>) {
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
