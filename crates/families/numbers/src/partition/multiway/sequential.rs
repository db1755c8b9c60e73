//! The exact search, after Korf, Schreiber and Moffitt: one whole heap after another, each for
//! one item that is left.
//!
//! The range that is allowed starts at the floor and widens. A narrow range leaves few heaps to
//! choose from, and each search that fails raises the floor.

use num_bigint::BigInt;
use unriddle_runtime::Limit;

use super::best::{Best, Heaps, bounds};
use super::fresh::Fresh;
use super::gathering;
use super::search::{Node, Search};
use crate::partition::word::{Keys, Word};
use crate::partition::work::Work;

const BRIEF_STEPS: u64 = 50_000;
/// The lightest of some roots keeps this many bits in its key.
const ROOT_BITS: u64 = 40;

/// Proves the best split, or unless it is to be `thorough`, only if that is easy.
pub fn search(best: &mut Best<'_>, thorough: bool, work: &mut Work<'_>) -> Result<(), Limit> {
    let Some(lightest) = best.items.values.last().filter(|_| !best.proved) else { return Ok(()) };
    let headroom = u64::from(best.heaps.len().ilog2()) + 4;
    let needless = if best.items.has_roots() { lightest.bits() - ROOT_BITS } else { 0 };
    match best.items.total.bits() + headroom - needless {
        ..=63 => on_word::<i64>(best, headroom, thorough, work),
        64..=127 => on_word::<i128>(best, headroom, thorough, work),
        _ => on_word::<BigInt>(best, headroom, thorough, work),
    }
}

fn on_word<W: Word>(
    best: &mut Best<'_>,
    headroom: u64,
    thorough: bool,
    work: &mut Work<'_>,
) -> Result<(), Limit> {
    let (items, count, alone) = (best.items, best.heaps.len(), alone(best));
    if alone + 1 == count || alone == items.len() {
        let mut heaps: Heaps = (0..alone).map(|item| vec![item]).collect();
        heaps.push((alone..items.len()).collect());
        heaps.resize(count, Vec::new());
        best.offer(heaps);
        best.proved = true;
        return Ok(());
    }
    let keys = &Keys::<W>::new(items, headroom);
    let (heaviest, lightest) =
        bounds(&keys.of.iter().cloned().map(W::into).collect::<Vec<_>>(), count);
    let rest = keys.of[..alone].iter().fold(keys.total.clone(), |rest, key| rest.minus(key));
    let root = Node::new(W::from_big(&heaviest), W::from_big(&lightest), rest, count - alone);
    let floor = root.range().max(keys.key(&(&best.floor - &items.slack)).minus(&keys.loss));
    let mut search = Search { best, keys, alone, root, floor, allowed: W::default() };
    search.allow();
    let fresh = |search: &mut Search<'_, '_, W>, work: &mut Work<'_>| {
        let mut source = Fresh::new(items, keys, alone, work)?;
        while !search.best.proved {
            let range = search.next_range(&search.allowed);
            search.exhaust(&range, &mut source, work)?;
        }
        Ok(())
    };
    if !thorough {
        let ended = work.attempt(BRIEF_STEPS, |work| fresh(&mut search, work));
        return if ended == Err(Limit::Memory) { Ok(()) } else { ended };
    }
    match work.attempt(u64::MAX, |work| gathering::search(&mut search, work)) {
        Ok(()) | Err(Limit::Memory) => fresh(&mut search, work),
        stopped => stopped,
    }
}

/// An item that weighs an equal share or more may be a heap of its own: moving its companions to
/// the lightest heap does no harm. The same then holds for the rest.
pub fn alone(best: &Best<'_>) -> usize {
    let (items, count, mut rest) = (best.items, best.heaps.len(), best.items.total.clone());
    let is_alone = |&item: &usize| {
        let (heaps, value) = (count - item, &items.values[item]);
        let others = || items.exact(&(item..items.len()).collect::<Vec<_>>());
        let exactly = || items.exact(&[item]).times(heaps).cmp(&others());
        let is_heavy = items.compare((&(value * heaps), &rest), heaps, exactly).is_ge();
        rest -= value;
        is_heavy
    };
    (0..items.len().min(count - 1)).take_while(is_alone).count()
}
