//! Trying every split of a range, with heaps from any source.

use std::collections::HashSet;

use num_bigint::BigInt;
use unriddle_runtime::Limit;

use super::{Best, Heaps};
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::Work;

const MOST_REMEMBERED: usize = 1 << 21;

/// Supplies the heaps that hold some one of the items that earlier heaps leave.
pub trait Source<W> {
    /// Starts on the heap at this depth. May name the items that are left.
    fn open(&mut self, depth: usize, work: &mut Work<'_>) -> Result<Option<u128>, Limit>;
    /// Moves to its next choice, and gives the sum. The window may narrow between calls.
    fn next(
        &mut self,
        depth: usize,
        window: &Window<W>,
        work: &mut Work<'_>,
    ) -> Result<Option<W>, Limit>;
    /// The present choice. Any item may stand for one that equals it.
    fn heap(&self, depth: usize) -> Vec<usize>;
}

/// What is known once some heaps are chosen.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Node<W> {
    /// The heaviest heap of the whole split weighs this at least, and the lightest that at most.
    heaviest: W,
    lightest: W,
    /// The sum of the items that are left, and the heaps that they must fill.
    rest: W,
    heaps: usize,
}

impl<W: Word> Node<W> {
    pub fn new(heaviest: W, lightest: W, rest: W, heaps: usize) -> Self {
        let heaviest = heaviest.max(rest.plus(&W::from(heaps as i64 - 1)).over(heaps));
        Self { heaviest, lightest: lightest.min(rest.over(heaps)), rest, heaps }
    }

    fn after(&self, sum: &W) -> Self {
        let (heaviest, lightest) = (sum.max(&self.heaviest), sum.min(&self.lightest));
        Self::new(heaviest.clone(), lightest.clone(), self.rest.minus(sum), self.heaps - 1)
    }

    pub fn range(&self) -> W {
        self.heaviest.minus(&self.lightest)
    }

    /// The sums that a further heap can have in a split of this range.
    pub fn window(&self, range: &W) -> Window<W> {
        let (least, most) = (self.heaviest.minus(range), self.lightest.plus(range));
        let (others, rest) = (self.heaps - 1, &self.rest);
        let low = rest.minus(&range.times(others)).plus(&W::from(others as i64)).over(self.heaps);
        let high = rest.plus(&range.times(others)).over(self.heaps);
        Window {
            low: low.max(rest.minus(&most.times(others))).max(least.clone()),
            high: high.min(rest.minus(&least.times(others))).min(most),
        }
    }
}

pub struct Search<'a, 'b, W> {
    pub best: &'a mut Best<'b>,
    pub keys: &'a Keys<W>,
    /// So many of the first items are heaps of their own.
    pub alone: usize,
    pub root: Node<W>,
    /// No split whose keys have a smaller range beats the best.
    pub floor: W,
    /// Every split that beats the best has keys of this range at most.
    pub allowed: W,
}

impl<W: Word> Search<'_, '_, W> {
    pub fn allow(&mut self) {
        let (best, keys) = (&*self.best, self.keys);
        self.allowed = keys.key(&(&best.range - 1 + &best.items.slack * 2)).plus(&keys.loss);
    }

    /// The next range to try, up to `most`.
    pub fn next_range(&self, most: &W) -> W {
        let (least, most) = (self.root.range(), most.min(&self.allowed));
        let wider = self.floor.plus(&self.floor.minus(&least).over(3));
        wider.max(least.plus(&most.minus(&least).over(32))).min(most.clone())
    }

    /// Offers every split of this range that may beat the best.
    pub fn exhaust(
        &mut self,
        range: &W,
        source: &mut dyn Source<W>,
        work: &mut Work<'_>,
    ) -> Result<(), Limit> {
        let (mut path, mut seen) = (vec![self.root.clone()], HashSet::new());
        let mut memory = work.reserve(0)?;
        source.open(0, work)?;
        while let Some(node) = path.last().filter(|_| !self.best.proved) {
            let (depth, range) = (path.len() - 1, range.min(&self.allowed).clone());
            let is_lost = node.range() > range || self.only_ties(node, source, depth);
            let sum =
                if is_lost { None } else { source.next(depth, &node.window(&range), work)? };
            let Some(child) = sum.map(|sum| node.after(&sum)) else {
                path.pop();
                continue;
            };
            if child.range() > range {
                continue;
            }
            if child.heaps == 1 {
                self.best.offer(self.split(source, depth + 1));
                self.allow();
                continue;
            }
            // With roots, nodes whose keys agree may still differ.
            let left = source.open(depth + 1, work)?.filter(|_| !self.best.items.has_roots());
            if let Some(state) = left.filter(|_| child.heaps > 2).map(|left| (left, child.clone()))
            {
                if seen.contains(&state) {
                    continue;
                }
                let bytes =
                    (seen.len() as u64 + 1).next_power_of_two() * (9 * self.keys.bytes + 96);
                if seen.len() < MOST_REMEMBERED
                    && (bytes <= memory.bytes()
                        || 2 * bytes < work.control.memory_available()
                            && work.resize(&mut memory, bytes).is_ok())
                {
                    seen.insert(state);
                }
            }
            path.push(child);
        }
        self.raise_floor(range);
        Ok(())
    }

    /// Notes that no split of this range beats the best.
    pub fn raise_floor(&mut self, exhausted: &W) {
        self.floor = exhausted.plus(&1.into());
        self.best.proved |= self.floor > self.allowed;
        let floor: BigInt = self.floor.minus(&self.keys.loss).into();
        let floor =
            (floor << self.keys.shift).min(self.best.range.clone()) - &self.best.items.slack;
        self.best.floor = floor.max(self.best.floor.clone());
    }

    /// Whether the heaps so far are exactly as uneven as the best split, which keys cannot show.
    fn only_ties(&self, node: &Node<W>, source: &dyn Source<W>, depth: usize) -> bool {
        let (items, keys) = (self.best.items, self.keys);
        if !items.has_roots() || depth == 0 {
            return false;
        }
        let error = keys.loss.plus(&keys.key(&items.slack)).plus(&1.into());
        node.range().plus(&error.times(4)) >= self.allowed
            && !self.best.is_beaten_by(&self.chosen(source, depth))
    }

    fn chosen(&self, source: &dyn Source<W>, depth: usize) -> Heaps {
        let alone = (0..self.alone).map(|item| vec![item]);
        alone.chain((0..depth).map(|depth| source.heap(depth))).collect()
    }

    /// The chosen heaps, with no item twice, and a last heap of the rest.
    fn split(&self, source: &dyn Source<W>, depth: usize) -> Heaps {
        let (mut heaps, mut runs) = (self.chosen(source, depth), self.best.items.runs());
        for item in heaps.iter_mut().flatten() {
            let run = runs.partition_point(|run| run.end <= *item);
            *item = runs[run].start;
            runs[run].start += 1;
        }
        heaps.push(runs.into_iter().flatten().collect());
        heaps
    }
}
