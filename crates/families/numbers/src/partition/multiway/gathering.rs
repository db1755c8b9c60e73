//! Gathering ever larger pools of the subsets that weigh nearly an equal share, as in Schreiber and
//! Korf's cached iterative weakening. They are found by meeting in the middle.

use unriddle_runtime::Limit;

use super::pool::{FEW_PER_HEAP, MOST_ITEMS, Pool, Subset, bit};
use super::search::Search;
use super::staircase;
use crate::partition::sums::{Layout, Matcher, Scan, Slab, Sums};
use crate::partition::word::{Window, Word};
use crate::partition::work::{GAVE_UP, Work};

const MOST_SUMS_A_SIDE: u64 = 1 << 36;
const FIRST_CAPACITY: usize = 1 << 12;
const MOST_CAPACITY: usize = 1 << 24;
const FIRST_TURN: u64 = 1 << 14;
/// Its steps are the cheaper ones.
const STAIRCASE_STEPS_PER_STEP: u64 = 8;
/// With fewer heaps, or more subsets, fractional covers do not repay their cost.
const MANY_HEAPS: usize = 7;
const MOST_FOR_STAIRCASE: usize = 1 << 21;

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
                take_turns(search, &subsets, &reach, work)?;
            }
        }
        capacity *= 8;
    }
    Ok(())
}

/// Offers the best split whose range is `reach` at most. Where heaps are many and small, either of
/// two methods may be far quicker than the other, so they take ever longer turns.
fn take_turns<W: Word>(
    search: &mut Search<'_, '_, W>,
    subsets: &[Subset<W>],
    reach: &W,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let (alone, mut turn) = (search.alone, FIRST_TURN);
    let (items, heaps) = (search.best.items.len() - alone, search.best.heaps.len() - alone);
    if heaps < MANY_HEAPS || items > FEW_PER_HEAP * heaps || subsets.len() > MOST_FOR_STAIRCASE {
        return widen(search, subsets, reach, work);
    }
    let is_open = |search: &Search<'_, '_, W>| !search.best.proved && search.floor <= *reach;
    while is_open(search) {
        work.attempt(turn, |work| widen(search, subsets, reach, work))?;
        if is_open(search) {
            let range = reach.min(&search.allowed).clone();
            let window = search.root.window(&range);
            let masks: Vec<_> =
                subsets.iter().filter(|it| window.holds(&it.1)).map(|it| it.0).collect();
            work.attempt(turn.saturating_mul(STAIRCASE_STEPS_PER_STEP), |work| {
                let ended = staircase::search(search.best, alone, &masks, work);
                search.allow();
                ended.map(|()| search.raise_floor(&range))
            })?;
        }
        turn = turn.saturating_mul(4);
    }
    Ok(())
}

fn widen<W: Word>(
    search: &mut Search<'_, '_, W>,
    subsets: &[Subset<W>],
    reach: &W,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    loop {
        let range = search.next_range(reach);
        let mut pool = Pool::new(search, subsets, &range, work)?;
        search.exhaust(&range, &mut pool, work)?;
        if search.best.proved || range == *reach {
            return Ok(());
        }
    }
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
    let window = root.window(reach);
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
    Matcher::new(sums).scan(slab, &mut Scan { window, meet: &mut meet, work })
}
