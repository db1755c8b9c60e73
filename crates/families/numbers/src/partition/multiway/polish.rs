//! Improving a split by pooling a few heaps and splitting them again.

use std::collections::BTreeSet;

use itertools::Itertools;
use num_bigint::BigInt;
use unriddle_runtime::Limit;

use super::{Best, Heaps, heuristics, sequential};
use crate::partition::instance::Items;
use crate::partition::subset::{self, Goal};
use crate::partition::work::Work;

const MOST_IN_GROUP: usize = 44;
const STEPS_PER_GROUP: u64 = 20_000_000;

struct Polish<'a> {
    items: &'a Items<'a>,
    heaps: Heaps,
    /// The load of each heap, with its name.
    loads: BTreeSet<(BigInt, usize)>,
    floor: BigInt,
}

/// Evens out the heaviest or the lightest heap with another, while that helps. Each pair gets the
/// effort of an exact search of this many items.
pub fn pairs(best: &mut Best<'_>, effort: usize, work: &mut Work<'_>) -> Result<(), Limit> {
    polish(best, |polish| {
        let mut idle_ends = 0;
        for heavy in [true, false].into_iter().cycle() {
            idle_ends += 1;
            while !polish.meets_floor() && polish.improve_end(heavy, effort, work)? {
                idle_ends = 1;
            }
            if idle_ends == 2 {
                break;
            }
        }
        Ok(())
    })
}

/// The same with the heaviest, the lightest and more heaps, `size` in all.
pub fn groups(best: &mut Best<'_>, size: usize, work: &mut Work<'_>) -> Result<(), Limit> {
    polish(best, |polish| {
        while size < polish.heaps.len()
            && !polish.meets_floor()
            && polish.improve_group(size, work)?
        {}
        Ok(())
    })
}

fn polish(
    best: &mut Best<'_>,
    improve: impl FnOnce(&mut Polish<'_>) -> Result<(), Limit>,
) -> Result<(), Limit> {
    if best.proved {
        return Ok(());
    }
    let (items, heaps) = (best.items, best.heaps.clone());
    let loads = heaps.iter().map(|heap| items.sum(heap)).zip(0..).collect();
    let mut polish = Polish { items, heaps, loads, floor: best.floor.clone() };
    let ended = improve(&mut polish);
    best.offer(polish.heaps);
    ended
}

impl Polish<'_> {
    fn meets_floor(&self) -> bool {
        let ends = self.loads.last().zip(self.loads.first());
        ends.is_none_or(|(heaviest, lightest)| &heaviest.0 - &lightest.0 <= self.floor)
    }

    fn pooled(&self, names: &[usize]) -> Vec<usize> {
        names.iter().flat_map(|&name| &self.heaps[name]).copied().sorted_unstable().collect()
    }

    /// The new heaps are given as places in `members`.
    fn replace(&mut self, names: &[usize], members: &[usize], heaps: Heaps) {
        for (&name, heap) in names.iter().zip(heaps) {
            self.loads.remove(&(self.items.sum(&self.heaps[name]), name));
            self.heaps[name] = heap.into_iter().map(|place| members[place]).collect();
            self.loads.insert((self.items.sum(&self.heaps[name]), name));
        }
    }

    fn improve_end(
        &mut self,
        heavy: bool,
        effort: usize,
        work: &mut Work<'_>,
    ) -> Result<bool, Limit> {
        let mut loads = self.loads.iter();
        let end = if heavy { loads.next_back() } else { loads.next() };
        while let Some((end, other)) = end.zip(if heavy { loads.next() } else { loads.next_back() })
        {
            let (lighter, heavier) = (end.min(other), end.max(other));
            if &heavier.0 - &lighter.0 <= BigInt::from(1) {
                break;
            }
            let names = [lighter.1, heavier.1];
            let members = self.pooled(&names);
            work.tick(members.len())?;
            let items = self.items.part(&members);
            let goal = Goal::halves(&items);
            let mut half = subset::Best::first_fit(&goal);
            subset::auto::search(&mut half, effort, work)?;
            if half.sum > lighter.0 {
                let rest = subset::others(&half.members, members.len());
                self.replace(&names, &members, vec![half.members, rest]);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn improve_group(&mut self, size: usize, work: &mut Work<'_>) -> Result<bool, Limit> {
        let loads: Vec<&(BigInt, usize)> = self.loads.iter().collect();
        let [lightest, between @ .., heaviest] = &loads[..] else { return Ok(false) };
        for others in between.windows(size - 2) {
            let group = others.iter().chain([lightest, heaviest]);
            let names: Vec<usize> = group.map(|load| load.1).collect();
            let members = self.pooled(&names);
            work.tick(members.len())?;
            if members.len() > MOST_IN_GROUP {
                continue;
            }
            let items = self.items.part(&members);
            let mut group = Best::new(&items, heuristics::fill(&items, size, &0.into()));
            work.attempt(STEPS_PER_GROUP, |work| sequential::search(&mut group, true, work))?;
            let is_between =
                |heap: &Vec<usize>| (&lightest.0..=&heaviest.0).contains(&&items.sum(heap));
            if group.range < &heaviest.0 - &lightest.0 && group.heaps.iter().all(is_between) {
                self.replace(&names, &members, group.heaps);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
