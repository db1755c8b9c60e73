//! Heaps drawn from a pool of subsets.
//!
//! A subset is a mask whose top bit is the heaviest item. Of equal items it has the first, and so
//! has the mask of the items that are left.

use unriddle_runtime::{Limit, Reservation};

use super::search::{Search, Source};
use crate::partition::word::{Window, Word};
use crate::partition::work::Work;

pub const MOST_ITEMS: usize = 128;
/// So few subsets are looked through one by one.
const SHORT: usize = 48;
/// In a pool no larger than this, of heaps of so few items, the next heap is that of the item with
/// fewest choices. Otherwise it is that of the heaviest, which the trie finds quickly.
const SMALL_POOL: usize = 1 << 14;
pub const FEW_PER_HEAP: usize = 4;

pub type Subset<W> = (u128, W);

pub fn bit(place: usize) -> u128 {
    1 << (MOST_ITEMS - 1 - place)
}

pub fn places(mut mask: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.leading_zeros() as usize)?;
        mask ^= bit(place);
        Some(place)
    })
}

/// The mask of `count` items from this place on.
pub fn stretch(place: usize, count: usize) -> u128 {
    let from = |place: usize| u128::MAX.unbounded_shr(place as u32);
    from(place) & !from(place + count)
}

/// The bit of the item that is in fewest of the subsets.
pub fn scarcest(among: impl Iterator<Item = usize>, subsets: impl Iterator<Item = u128>) -> u128 {
    let mut counts = [0u32; MOST_ITEMS];
    subsets.for_each(|subset| places(subset).for_each(|place| counts[place] += 1));
    among.min_by_key(|&place| counts[place]).map_or(0, bit)
}

#[derive(Default)]
struct Level {
    left: u128,
    /// Places in the pool, of which the last was chosen. `None` until the first is wanted.
    choices: Option<Vec<u32>>,
    /// In a small pool, every subset that is still possible.
    possible: Vec<u32>,
}

pub struct Pool<W> {
    /// In the order of their masks, which makes them a binary trie.
    subsets: Vec<Subset<W>>,
    first: usize,
    all: u128,
    /// The masks of the runs of several equal items.
    runs: Vec<u128>,
    is_small: bool,
    levels: Vec<Level>,
    _memory: Reservation,
}

impl<W: Word> Pool<W> {
    pub fn new(
        search: &Search<'_, '_, W>,
        subsets: &[Subset<W>],
        range: &W,
        work: &mut Work<'_>,
    ) -> Result<Self, Limit> {
        let (items, first, window) = (search.best.items, search.alone, search.root.window(range));
        let runs = items.runs().into_iter().map(|run| run.start.max(first)..run.end);
        let runs =
            runs.filter(|run| run.len() > 1).map(|run| stretch(run.start - first, run.len()));
        let subsets: Vec<_> = subsets.iter().filter(|it| window.holds(&it.1)).cloned().collect();
        let heaps = search.best.heaps.len() - first;
        let is_small = subsets.len() <= SMALL_POOL && items.len() - first <= FEW_PER_HEAP * heaps;
        Ok(Self {
            _memory: work.reserve((8 * subsets.len() * if is_small { heaps } else { 1 }) as u64)?,
            subsets,
            is_small,
            first,
            all: stretch(0, items.len() - first),
            runs: runs.collect(),
            levels: Vec::new(),
        })
    }

    fn chosen(&self, depth: usize) -> u128 {
        let choice = self.levels[depth].choices.as_ref().and_then(|choices| choices.last());
        choice.map_or(0, |&choice| self.subsets[choice as usize].0)
    }

    /// The heaps for the item that has fewest, and the steps taken.
    fn of_scarcest(&mut self, depth: usize, window: &Window<W>) -> (Vec<u32>, usize) {
        let (left, mask) = (self.levels[depth].left, |place: u32| self.subsets[place as usize].0);
        let mut possible: Vec<u32> = match depth.checked_sub(1) {
            Some(parent) => self.levels[parent].possible.clone(),
            None => (0..self.subsets.len() as u32).collect(),
        };
        let steps = 1 + possible.len() / 8;
        possible.retain(|&at| mask(at) & !left == 0 && window.holds(&self.subsets[at as usize].1));
        // Only the first of equal items is in every heap that has one of them.
        let firsts = self.runs.iter().fold(left, |firsts, run| firsts & !(run & run >> 1));
        let scarcest = scarcest(places(firsts), possible.iter().map(|&at| mask(at)));
        let choices = possible.iter().copied().filter(|&at| mask(at) & scarcest != 0).collect();
        self.levels[depth].possible = possible;
        (choices, steps)
    }

    /// The heaps for the heaviest item, and the steps taken.
    fn of_heaviest(&self, left: u128, window: &Window<W>) -> (Vec<u32>, usize) {
        let Some(top) = left.checked_ilog2() else { return (Vec::new(), 1) };
        let start = self.subsets.partition_point(|subset| subset.0 >> top == 0);
        let end = self.subsets.partition_point(|subset| subset.0 <= left);
        let mut found = Vec::new();
        let steps = self.find((start, end), left, window, &mut found);
        (found, steps)
    }

    /// Lists the subsets from `start` to `end` that lie within `left`, and returns its steps.
    fn find(
        &self,
        (start, end): (usize, usize),
        left: u128,
        window: &Window<W>,
        found: &mut Vec<u32>,
    ) -> usize {
        let subsets = &self.subsets[start..end];
        if subsets.len() <= SHORT {
            let fits =
                |(_, (mask, sum)): &(u32, &Subset<W>)| mask & !left == 0 && window.holds(sum);
            found.extend((start as u32..).zip(subsets).filter(fits).map(|(place, _)| place));
            return 1;
        }
        let (lowest, highest) = (subsets[0].0, subsets[subsets.len() - 1].0);
        let parting = (lowest ^ highest).ilog2();
        if (lowest & !left) >> parting != 0 {
            return 1;
        }
        let middle = start + subsets.partition_point(|subset| subset.0 >> parting & 1 == 0);
        let with = if left >> parting & 1 == 1 { middle } else { end };
        self.find((start, middle), left, window, found)
            + self.find((with, end), left, window, found)
    }
}

impl<W: Word> Source<W> for Pool<W> {
    fn open(&mut self, depth: usize, _: &mut Work<'_>) -> Result<Option<u128>, Limit> {
        self.levels.truncate(depth);
        let mut left =
            self.levels.last().map_or(self.all, |last| last.left & !self.chosen(depth - 1));
        for &run in &self.runs {
            left = left & !run
                | stretch(run.leading_zeros() as usize, (left & run).count_ones() as usize);
        }
        self.levels.push(Level { left, ..Level::default() });
        Ok(Some(left))
    }

    fn next(
        &mut self,
        depth: usize,
        window: &Window<W>,
        work: &mut Work<'_>,
    ) -> Result<Option<W>, Limit> {
        let (mut choices, steps) = match self.levels[depth].choices.take() {
            Some(mut choices) => {
                choices.pop();
                (choices, 1)
            }
            None if self.is_small => self.of_scarcest(depth, window),
            None => self.of_heaviest(self.levels[depth].left, window),
        };
        work.tick(steps)?;
        let sum = |choice: u32| &self.subsets[choice as usize].1;
        while choices.pop_if(|choice| !window.holds(sum(*choice))).is_some() {}
        let chosen = choices.last().map(|&choice| sum(choice).clone());
        self.levels[depth].choices = Some(choices);
        Ok(chosen)
    }

    fn heap(&self, depth: usize) -> Vec<usize> {
        places(self.chosen(depth)).map(|place| place + self.first).collect()
    }
}
