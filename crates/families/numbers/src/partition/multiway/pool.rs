//! Heaps drawn from a pool of all the subsets that weigh nearly an equal share, as in Schreiber and
//! Korf's cached iterative weakening. The pool is found by meeting in the middle.
//!
//! A subset is a mask whose top bit is the heaviest item. Of equal items it has the first, and so
//! has the mask of the items that are left.

use unriddle_runtime::{Limit, Reservation};

use super::sequential::{Search, Source};
use crate::partition::sums::{Layout, Matcher, Slab, Sums};
use crate::partition::word::{Window, Word};
use crate::partition::work::{GAVE_UP, Work};

const MOST_ITEMS: usize = 128;
const MOST_SUMS_A_SIDE: u64 = 1 << 36;
const FIRST_CAPACITY: usize = 1 << 12;
const MOST_CAPACITY: usize = 1 << 24;
/// So few subsets are looked through one by one.
const SHORT: usize = 48;

type Subset<W> = (u128, W);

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

fn bit(place: usize) -> u128 {
    1 << (MOST_ITEMS - 1 - place)
}

/// The mask of `count` items from this place on.
fn stretch(place: usize, count: usize) -> u128 {
    let from = |place: usize| u128::MAX.unbounded_shr(place as u32);
    from(place) & !from(place + count)
}

#[derive(Default)]
struct Level {
    left: u128,
    /// Places in the pool, of which the last was chosen. `None` until the first is wanted.
    choices: Option<Vec<u32>>,
}

struct Pool<W> {
    /// In the order of their masks, which makes them a binary trie.
    subsets: Vec<Subset<W>>,
    first: usize,
    all: u128,
    /// The masks of the runs of several equal items.
    runs: Vec<u128>,
    levels: Vec<Level>,
    _memory: Reservation,
}

impl<W: Word> Pool<W> {
    fn new(
        search: &Search<'_, '_, W>,
        subsets: &[Subset<W>],
        range: &W,
        work: &mut Work<'_>,
    ) -> Result<Self, Limit> {
        let (items, first, window) = (search.best.items, search.alone, search.root.window(range));
        let runs = items.runs().into_iter().map(|run| run.start.max(first)..run.end);
        let runs =
            runs.filter(|run| run.len() > 1).map(|run| stretch(run.start - first, run.len()));
        Ok(Self {
            // The choices of a path have different top bits, so none is listed twice.
            _memory: work.reserve(8 * subsets.len() as u64)?,
            subsets: subsets.iter().filter(|subset| window.holds(&subset.1)).cloned().collect(),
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
        self.levels.push(Level { left, choices: None });
        Ok(Some(left))
    }

    fn next(
        &mut self,
        depth: usize,
        window: &Window<W>,
        work: &mut Work<'_>,
    ) -> Result<Option<W>, Limit> {
        let left = self.levels[depth].left;
        let mut choices = self.levels[depth].choices.take();
        choices.as_mut().map(Vec::pop);
        let mut steps = 1;
        let mut choices = choices.unwrap_or_else(|| {
            let mut found = Vec::new();
            if let Some(top) = left.checked_ilog2() {
                let start = self.subsets.partition_point(|subset| subset.0 >> top == 0);
                let end = self.subsets.partition_point(|subset| subset.0 <= left);
                steps += self.find((start, end), left, window, &mut found);
            }
            found
        });
        work.tick(steps)?;
        let sum = |choice: u32| &self.subsets[choice as usize].1;
        while choices.pop_if(|choice| !window.holds(sum(*choice))).is_some() {}
        let chosen = choices.last().map(|&choice| sum(choice).clone());
        self.levels[depth].choices = Some(choices);
        Ok(chosen)
    }

    fn heap(&self, depth: usize) -> Vec<usize> {
        let mask = self.chosen(depth);
        (0..MOST_ITEMS).filter(|&place| mask & bit(place) != 0).map(|at| at + self.first).collect()
    }
}
