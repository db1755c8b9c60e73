//! Heaps found afresh at each node, by taking or leaving each item in turn. This needs little
//! memory, and is quick where heaps abound or hold few items.

use unriddle_runtime::{Limit, Reservation};

use super::search::Source;
use crate::partition::instance::Items;
use crate::partition::word::{Keys, Window, Word};
use crate::partition::work::Work;

#[derive(Default)]
struct Level<W> {
    /// The items that are left, heaviest first.
    items: Vec<usize>,
    /// The sum of the last so many of them.
    tails: Vec<W>,
    /// The places in `items` of the heap, rising.
    taken: Vec<usize>,
    sum: W,
    /// The first place that may be taken next.
    next: usize,
}

pub struct Fresh<'a, W> {
    keys: &'a Keys<W>,
    /// For each item, the first that is lighter.
    lighter: Vec<usize>,
    first: usize,
    levels: Vec<Level<W>>,
    memory: Reservation,
}

impl<'a, W: Word> Fresh<'a, W> {
    /// The heaps are made of the items from `first` on.
    pub fn new(
        items: &Items<'_>,
        keys: &'a Keys<W>,
        first: usize,
        work: &mut Work<'_>,
    ) -> Result<Self, Limit> {
        let lighter = items.runs().into_iter().flat_map(|run| run.clone().map(move |_| run.end));
        let memory = work.reserve(0)?;
        Ok(Self { keys, lighter: lighter.collect(), first, levels: Vec::new(), memory })
    }
}

impl<W: Word> Source<W> for Fresh<'_, W> {
    fn open(&mut self, depth: usize, work: &mut Work<'_>) -> Result<Option<u128>, Limit> {
        let count = self.keys.of.len();
        if depth == self.levels.len() {
            work.resize(&mut self.memory, ((depth + 1) * count) as u64 * (self.keys.bytes + 8))?;
            let (items, tails) = (Vec::with_capacity(count), Vec::with_capacity(count + 1));
            self.levels.push(Level { items, tails, ..Level::default() });
        }
        let (earlier, later) = self.levels.split_at_mut(depth);
        let level = &mut later[0];
        level.items.clear();
        match earlier.last() {
            None => level.items.extend(self.first..count),
            Some(parent) => {
                let mut taken = parent.taken.iter().peekable();
                let left = (0..parent.items.len()).filter(|at| taken.next_if_eq(&at).is_none());
                level.items.extend(left.map(|place| parent.items[place]));
            }
        }
        level.tails.clear();
        level.tails.push(W::default());
        for (count, &item) in level.items.iter().rev().enumerate() {
            level.tails.push(level.tails[count].plus(&self.keys.of[item]));
        }
        level.taken.clear();
        (level.sum, level.next) = (W::default(), 0);
        work.tick(level.items.len()).map(|()| None)
    }

    fn next(
        &mut self,
        depth: usize,
        window: &Window<W>,
        work: &mut Work<'_>,
    ) -> Result<Option<W>, Limit> {
        let (keys, Level { items, tails, taken, sum, next }) =
            (&self.keys.of, &mut self.levels[depth]);
        loop {
            work.tick(1)?;
            let room = window.high.minus(sum);
            let place = *next + items[*next..].partition_point(|&item| keys[item] > room);
            if place < items.len()
                && (place == 0 || !taken.is_empty())
                && sum.plus(&tails[items.len() - place]) >= window.low
            {
                taken.push(place);
                (*sum, *next) = (sum.plus(&keys[items[place]]), place + 1);
                if *sum >= window.low {
                    return Ok(Some(sum.clone()));
                }
                continue;
            }
            // The heaviest item stays, and an item is not replaced by its equal.
            let Some(place) = taken.pop().filter(|&place| place > 0) else { return Ok(None) };
            let lighter = self.lighter[items[place]];
            *sum = sum.minus(&keys[items[place]]);
            *next = place + items[place..].iter().take_while(|&&item| item < lighter).count();
        }
    }

    fn heap(&self, depth: usize) -> Vec<usize> {
        let level = &self.levels[depth];
        level.taken.iter().map(|&place| level.items[place]).collect()
    }
}
