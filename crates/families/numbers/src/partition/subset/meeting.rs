//! Meeting in the middle, with two lists or with four.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use unriddle_runtime::Limit;

use super::Best;
use crate::partition::sums::{Cutter, Layout, Matcher, Scan, Slab, Sums, walk};
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::{GAVE_UP, Work};

const SLABS_PER_UNIT: u64 = 16;
const MOST_UNITS_PER_ROUND: u64 = 256;

/// Horowitz and Sahni's method: the sums of each half, walked from opposite ends.
pub fn two_lists<W: Word>(
    best: &mut Best<'_>,
    keys: &Keys<W>,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let mut window = best.window(keys);
    let sums = Sums::new((best.goal.items, keys), 0, &window.high, Layout::Halves, work)?;
    let (left, right) = (&sums.left.inner.sums, &sums.right.inner.sums);
    let mut meet = |left, right, window: &mut Window<W>| {
        best.take(sums.members(left, right), keys).map(|narrower| *window = narrower)
    };
    let lefts = left.iter().cloned().zip((0..).map(|place| (0, place)));
    walk(lefts, right.len(), |at| (right[at].clone(), (0, at as u32)), &mut window, &mut meet, work)
}

/// Schroeppel and Shamir's method. Threads share the units of a round, which all start from the
/// same best subset and are merged in order, so the answer is the same on any number of threads.
pub fn four_lists<W: Word>(
    best: &mut Best<'_>,
    keys: &Keys<W>,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let mut most = best.window(keys).high;
    let sums = &Sums::new((best.goal.items, keys), 0, &most, Layout::Quarters, work)?;
    if best.goal.halves {
        // One of the two heaps has no more than half of the left side.
        most = sums.left_total.over(2).plus(&keys.loss.times(2));
    }
    let most_units = ((1 << 18) / sums.outer_length()).clamp(16, MOST_UNITS_PER_ROUND);
    let (mut size, mut memory) = (1, work.reserve(0)?);
    let mut cutter = Cutter::new(sums, Slab::whole(sums, &most), SLABS_PER_UNIT * sums.slab_size());
    loop {
        let (window, mut units) = (best.window(keys), Vec::new());
        let bytes =
            |threads| threads * Matcher::bytes(sums, keys.bytes) + size * sums.outer_length() * 24;
        let threads = size.min(work.control.thread_count() as u64);
        let shared = threads > 1 && work.resize(&mut memory, bytes(threads)).is_ok();
        if !shared {
            work.resize(&mut memory, bytes(1))?;
        }
        while (units.len() as u64) < size
            && let Some(unit) = cutter.next(&window, work)?
        {
            units.push(unit);
        }
        if units.is_empty() {
            return Ok(());
        }
        round(best, (sums, keys), units, shared, work)?;
        size = most_units.min(2 * size);
    }
}

fn round<W: Word>(
    best: &mut Best<'_>,
    (sums, keys): (&Sums<W>, &Keys<W>),
    units: Vec<Slab>,
    shared: bool,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    // A unit that is proved or gives up ends the round, and those after it do not count.
    let (control, last_unit) = (work.control, AtomicUsize::new(usize::MAX));
    let start = Best { doubts: 0, ..best.clone() };
    let new_state = || (Matcher::new(sums), Work::new(control), Vec::new());
    let scan = |(matcher, work, found): &mut (Matcher<'_, W>, Work<'_>, Vec<_>), (place, unit)| {
        if place > last_unit.load(Relaxed) {
            return Ok(());
        }
        let (mut own, window) = (start.clone(), start.window(keys));
        let mut meet = |left, right, window: &mut Window<W>| {
            own.take(sums.members(left, right), keys).map(|narrower| *window = narrower)
        };
        let ended = matcher.scan(unit, &mut Scan { window, meet: &mut meet, work });
        if own.proved || ended == Err(GAVE_UP) {
            last_unit.fetch_min(place, Relaxed);
        }
        found.push((place, own.members, own.doubts));
        if ended == Err(GAVE_UP) { Ok(()) } else { ended }
    };
    let mut units = units.into_iter().enumerate();
    let (states, ended) = if shared {
        control.for_each_unit(units, new_state, scan)
    } else {
        let mut state = new_state();
        let ended = units.try_for_each(|unit| scan(&mut state, unit));
        (vec![state], ended)
    };
    let steps: u64 = states.iter().map(|state| state.1.steps()).sum();
    let mut found: Vec<_> = states.into_iter().flat_map(|state| state.2).collect();
    found.retain(|unit| unit.0 <= last_unit.load(Relaxed));
    found.sort_unstable();
    for (_, members, doubts) in found {
        best.doubts += doubts;
        if members != start.members {
            best.offer(members);
        }
    }
    let ticked = work.tick(steps.try_into().unwrap_or(usize::MAX));
    match ended.and(ticked) {
        _ if best.proved => Ok(()),
        Ok(()) if best.is_misled(keys) => Err(GAVE_UP),
        ended => ended,
    }
}
