//! The sorted sums of the subsets of some items.

use std::ops::Range;

use unriddle_runtime::{Limit, Reservation};

use crate::partition::instance::Items;
use crate::partition::word::{Keys, Word};
use crate::partition::work::Work;

/// A subset: an earlier one, and `count` equal items from `first` on. Subset 0 is empty.
#[derive(Clone, Copy, Default)]
struct Subset {
    earlier: u32,
    first: u32,
    count: u32,
}

pub struct List<W> {
    pub sums: Vec<W>,
    /// For each sum, its place in `subsets`.
    names: Vec<u32>,
    subsets: Vec<Subset>,
    memory: Reservation,
}

impl<W: Word> List<W> {
    pub fn new(work: &mut Work<'_>) -> Result<Self, Limit> {
        let (sums, subsets) = (vec![W::default()], vec![Subset::default()]);
        Ok(Self { sums, names: vec![0], subsets, memory: work.reserve(0)? })
    }

    /// Adds a run of equal items, and keeps the sums up to `most`. If they are to be `distinct`,
    /// returns how many ties were dropped.
    pub fn add(
        &mut self,
        (items, keys): (&Items<'_>, &Keys<W>),
        run: Range<usize>,
        most: &W,
        distinct: bool,
        work: &mut Work<'_>,
    ) -> Result<usize, Limit> {
        let (key, first) = (&keys.of[run.start], run.start as u32);
        let fitting = |count: usize| {
            let room = most.minus(&key.times(count));
            self.sums.partition_point(|sum| *sum <= room)
        };
        let lengths: Vec<usize> = (0..=run.len()).map(fitting).collect();
        let made: usize = lengths.iter().sum();
        if made + self.subsets.len() > u32::MAX as usize {
            return Err(Limit::Memory);
        }
        let held = |list: &Self, sums: usize| {
            sums as u64 * (keys.bytes + 4) + (list.subsets.len() * size_of::<Subset>()) as u64
        };
        let bytes = held(self, self.sums.len()) + made as u64 * (2 * keys.bytes + 24);
        work.resize(&mut self.memory, bytes)?;

        let mut entries: Vec<(W, u32, u32)> = Vec::with_capacity(made);
        for (count, &length) in lengths.iter().enumerate() {
            work.tick(length)?;
            let (more, old) = (key.times(count), self.sums[..length].iter().zip(&self.names));
            entries.extend(old.map(|(sum, &name)| (sum.plus(&more), name, count as u32)));
        }
        // This sort merges the stretches that are in order already.
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        if distinct && keys.shift == 0 && !items.has_roots() {
            entries.dedup_by(|later, earlier| later.0 == earlier.0);
        } else if distinct {
            let members = |&(_, earlier, count): &(W, u32, u32)| {
                let mut members = Vec::new();
                self.unfold(Subset { earlier, first, count }, &mut members);
                members
            };
            let mut ended = Ok(());
            entries.dedup_by(|later, earlier| {
                if later.0.minus(&earlier.0) > keys.loss || ended.is_err() {
                    return false;
                }
                ended = work.tick(1);
                let (later, earlier) = (members(later), members(earlier));
                let exactly = || items.exact(&later).cmp(&items.exact(&earlier));
                items.compare((&items.sum(&later), &items.sum(&earlier)), 1, exactly).is_eq()
            });
            ended?;
        }

        let kept = entries.len();
        (self.sums, self.names) = (Vec::with_capacity(kept), Vec::with_capacity(kept));
        self.subsets.reserve_exact(entries.iter().filter(|entry| entry.2 > 0).count());
        for (sum, earlier, count) in entries {
            self.sums.push(sum);
            self.names.push(if count == 0 { earlier } else { self.subsets.len() as u32 });
            self.subsets.extend((count > 0).then_some(Subset { earlier, first, count }));
        }
        let bytes = held(self, kept);
        work.resize(&mut self.memory, bytes)?;
        Ok(made - kept)
    }

    pub fn push_members(&self, place: u32, members: &mut Vec<usize>) {
        self.unfold(self.subsets[self.names[place as usize] as usize], members);
    }

    fn unfold(&self, mut subset: Subset, members: &mut Vec<usize>) {
        loop {
            members.extend(subset.first as usize..(subset.first + subset.count) as usize);
            if subset.earlier == 0 {
                return;
            }
            subset = self.subsets[subset.earlier as usize];
        }
    }
}
