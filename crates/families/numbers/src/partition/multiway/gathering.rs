//! Gathering ever larger pools of the subsets that weigh nearly an equal share, as in Schreiber and
//! Korf's cached iterative weakening. They are found by meeting in the middle.

use unriddle_runtime::Limit;

use super::pool::{MOST_ITEMS, Pool, Subset, bit};
use super::sequential::Search;
use crate::partition::sums::{Layout, Matcher, Slab, Sums};
use crate::partition::word::{Window, Word};
use crate::partition::work::{GAVE_UP, Work};

const MOST_SUMS_A_SIDE: u64 = 1 << 36;
const FIRST_CAPACITY: usize = 1 << 12;
const MOST_CAPACITY: usize = 1 << 24;

/// Proves the best split, or gives up if the pool would be too large.
pub fn search<W: Word>(search: &mut Search<'_, '_, W>, work: &mut Work<'_>) -> Result<(), Limit> {
    let (items, first) = (search.best.items, search.alone);
    if items.len() - first > MOST_ITEMS {
        return Err(GAVE_UP);
    }
    let most = search.root.window(&search.allowed).high.max(W::default());
    let layout = Layout::EverySubset(MOST_SUMS_A_SIDE);
    let sums = &Sums::new((items, search.keys), first, &most, layout, work)?;
    let mut capacity = FIRST_CAPACITY;
    while !search.best.proved {
        if capacity > MOST_CAPACITY {
            return Err(GAVE_UP);
        }
        let bytes = Matcher::bytes(sums, search.keys.bytes);
        let _memory = work.reserve(bytes + 2 * capacity as u64 * (search.keys.bytes + 24))?;
        let mut subsets = Vec::new();
        let mut reach = search.allowed.clone();
        match gather(search, sums, capacity, &mut subsets, &mut reach, work) {
            Err(GAVE_UP) => work.tick(0)?,
            Err(limit) => return Err(limit),
            Ok(()) => {
                subsets.sort_unstable();
                loop {
                    let range = search.next_range(&reach);
                    let mut pool = Pool::new(search, &subsets, &range, work)?;
                    search.exhaust(&range, &mut pool, work)?;
                    if search.best.proved || range == reach {
                        break;
                    }
                }
            }
        }
        capacity *= 8;
    }
    Ok(())
}

/// Collects the heaps that splits of range `reach` can have, and lowers that so that they fit.
fn gather<W: Word>(
    search: &Search<'_, '_, W>,
    sums: &Sums<W>,
    capacity: usize,
    subsets: &mut Vec<Subset<W>>,
    reach: &mut W,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let (root, keys) = (&search.root, &search.keys.of);
    let mut window = root.window(reach);
    let slab = Slab::whole(sums, &window.high);
    let mut meet = |left, right, window: &mut Window<W>| {
        let members = sums.members(left, right);
        let sum = members.iter().fold(W::default(), |sum, &item| sum.plus(&keys[item]));
        subsets.push((members.iter().map(|item| bit(item - search.alone)).sum(), sum));
        while subsets.len() >= capacity {
            if *reach <= search.floor {
                return Err(GAVE_UP);
            }
            *reach = search.floor.plus(&reach.minus(&search.floor).over(2));
            *window = root.window(reach);
            subsets.retain(|subset| window.holds(&subset.1));
        }
        Ok(())
    };
    Matcher::new(sums).scan(slab, &mut window, &mut meet, work)
}
