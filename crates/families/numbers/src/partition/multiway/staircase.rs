//! For many heaps of few items: which stretches of the pool, in order of weight, cover the items?
//!
//! A heavier lightest heap needs a heavier heaviest one, so the shortest such stretches form a
//! staircase. Fractional covers find its steps, and prune the search for whole ones.

use std::collections::HashSet;
use std::ops::Range;

use unriddle_runtime::Limit;

use super::pool::{MOST_ITEMS, bit, places, scarcest, stretch};
use super::{Best, Heaps, fractional};
use crate::partition::work::Work;

const MOST_REMEMBERED: usize = 1 << 15;

/// The items that are left, as in a pool, and the heaps that they must fill.
type State = (u128, usize);

struct Staircase<'a, 'b> {
    best: &'a mut Best<'b>,
    /// So many of the first items are heaps of their own, and have no place in a mask.
    alone: usize,
    /// Lightest first.
    pool: Vec<u128>,
    /// For each place, the first that has an equal item.
    run_of: Vec<usize>,
    start: State,
}

/// Offers the best split that these subsets can make.
pub fn search(
    best: &mut Best<'_>,
    alone: usize,
    subsets: &[u128],
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let (items, heaps) = (best.items, best.heaps.len() - alone);
    let each = 64 + items.total.bits() / 8 + 8 * heaps as u64;
    let _memory = work.reserve(subsets.len() as u64 * each + 80 * MOST_REMEMBERED as u64)?;
    work.tick(8 * subsets.len())?;
    let mut weighed: Vec<_> =
        subsets.iter().map(|&mask| (items.sum(&members(mask, alone)), mask)).collect();
    let exact = |mask| items.exact(&members(mask, alone));
    weighed.sort_by(|a, b| items.compare((&a.0, &b.0), 1, || exact(a.1).cmp(&exact(b.1))));
    let runs = items.runs().into_iter().flat_map(|run| run.clone().map(move |_| run.start));
    let run_of = runs.skip(alone).map(|first| first.saturating_sub(alone)).collect();
    let pool = weighed.into_iter().map(|it| it.1).collect();
    let start = (stretch(0, items.len() - alone), heaps);
    Staircase { best, alone, pool, run_of, start }.climb(work)
}

fn members(mask: u128, alone: usize) -> Vec<usize> {
    places(mask).map(|place| place + alone).collect()
}

/// The first place from which on a test holds, or the end.
fn first(
    mut among: Range<usize>,
    mut holds: impl FnMut(usize) -> Result<bool, Limit>,
) -> Result<usize, Limit> {
    while !among.is_empty() {
        let middle = among.start.midpoint(among.end);
        among = if holds(middle)? { among.start..middle } else { middle + 1..among.end };
    }
    Ok(among.start)
}

impl Staircase<'_, '_> {
    /// A better split has no heap before `low`, and has one at `high` or later.
    fn climb(&mut self, work: &mut Work<'_>) -> Result<(), Limit> {
        let (mut low, mut high, end) = (0, 0, self.pool.len());
        while !self.best.proved {
            high = first(high.max(low)..end, |high| {
                let heaps = &self.pool[low..=high];
                Ok(fractional::cover(self.start, heaps, &self.run_of, work)?.is_some())
            })?;
            if high == end {
                break;
            }
            if !self.would_beat(low, high) {
                low = first(low + 1..high + 1, |low| Ok(self.would_beat(low, high)))?;
            } else if self.covers(low, high, work)? {
                low = first(low + 1..high + 1, |low| Ok(!self.covers(low, high, work)?))?;
            } else {
                high = first(high + 1..end, |high| {
                    Ok(!self.would_beat(low, high) || self.covers(low, high, work)?)
                })?;
            }
        }
        Ok(())
    }

    fn would_beat(&self, low: usize, high: usize) -> bool {
        let mut ends = [low, high].map(|at| members(self.pool[at], self.alone)).to_vec();
        ends.extend((self.alone > 0).then(|| vec![0]));
        self.best.is_beaten_by(&ends)
    }

    /// Offers a split into the heaps from `low` to `high`, if there is one.
    fn covers(&mut self, low: usize, high: usize, work: &mut Work<'_>) -> Result<bool, Limit> {
        let found = self.complete(self.start, &self.pool[low..=high], &mut HashSet::new(), work)?;
        let Some(mut heaps) = found else { return Ok(false) };
        heaps.extend((0..self.alone).map(|item| vec![item]));
        self.best.offer(heaps);
        Ok(true)
    }

    fn complete(
        &self,
        state @ (left, count): State,
        heaps: &[u128],
        failed: &mut HashSet<State>,
        work: &mut Work<'_>,
    ) -> Result<Option<Heaps>, Limit> {
        if count == 0 {
            return Ok((left == 0).then(Vec::new));
        }
        if failed.contains(&state) {
            return Ok(None);
        }
        work.tick(1 + heaps.len() / 8)?;
        let heaps: Vec<u128> = heaps.iter().copied().filter(|heap| heap & !left == 0).collect();
        if left == 0 {
            return Ok((!heaps.is_empty()).then(|| vec![Vec::new(); count]));
        }
        let firsts = places(left).filter(|&place| self.run_of[place] == place);
        let item = scarcest(firsts, heaps.iter().copied());
        let mut choices: Vec<usize> =
            (0..heaps.len()).filter(|&at| heaps[at] & item != 0).collect();
        if choices.len() > 1 {
            let shares = fractional::cover(state, &heaps, &self.run_of, work)?;
            let Some(shares) = shares else { return Ok(None) };
            let share = |at: &usize| shares.iter().find(|it| it.0 == *at).map_or(0.0, |it| it.1);
            choices.sort_by(|a, b| share(b).total_cmp(&share(a)));
        }
        for choice in choices {
            let taken = self.last_equals(heaps[choice], left);
            if let Some(mut rest) =
                self.complete((left ^ taken, count - 1), &heaps, failed, work)?
            {
                rest.push(members(taken, self.alone));
                return Ok(Some(rest));
            }
        }
        if failed.len() < MOST_REMEMBERED {
            failed.insert(state);
        }
        Ok(None)
    }

    /// The heap made of the last of equal items, so that the first are left.
    fn last_equals(&self, heap: u128, left: u128) -> u128 {
        places(heap).fold(0, |taken, place| {
            let is_equal = |at: &usize| {
                left & !taken & bit(*at) != 0 && self.run_of[*at] == self.run_of[place]
            };
            taken | (self.run_of[place]..MOST_ITEMS).take_while(is_equal).last().map_or(0, bit)
        })
    }
}
