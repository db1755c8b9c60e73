//! The goal, and the best subset so far, which judges each offer exactly.

use std::cmp::Ordering;
use std::ops::Range;

use num_bigint::BigInt;
use unriddle_runtime::Limit;

use super::bounds;
use crate::partition::amount::Amount;
use crate::partition::items::Items;
use crate::partition::trace;
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::GAVE_UP;

/// After so many offers in vain, the keys are too coarse, and the search starts over on wider ones.
pub const MOST_DOUBTS: u64 = 50_000;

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
        let (ceiling, heaviest) = bounds::ceiling(items, &(&target + &items.slack));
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
        if keys.shift > 0 && self.doubts > MOST_DOUBTS {
            Err(GAVE_UP)
        } else {
            Ok(self.window(keys))
        }
    }
}

/// The items that are not among the sorted `members`.
pub fn others(members: &[usize], count: usize) -> Vec<usize> {
    let mut members = members.iter().peekable();
    (0..count).filter(|item| members.next_if_eq(&item).is_none()).collect()
}
