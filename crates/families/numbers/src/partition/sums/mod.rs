//! Finding the subsets whose sums lie in a window, by meeting in the middle.
//!
//! The items are dealt to two sides. A side's sums are those of an outer and an inner sorted list,
//! as Schroeppel and Shamir have it, and are never stored. In place of their priority queues, the
//! sums are cut into slabs that fit the cache, and each slab is matched through a bit filter.

mod list;
mod matcher;
mod slabs;

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use unriddle_runtime::Limit;

pub use list::List;
pub use matcher::{Matcher, Scan, walk};
pub use slabs::{Cutter, Slab};

use super::instance::Items;
use super::word::{Keys, Word};
use super::work::{GAVE_UP, Work};

/// An inner list is this many times as long as its outer one, so that loops over it are long.
const INNER_PER_OUTER: usize = 256;
/// Beyond this length, the outer list catches up.
const LONG_INNER: u64 = 1 << 20;

/// A place in a side's outer list, and one in its inner list.
pub type Pair = (u32, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// One list a side, with one subset for each sum.
    Halves,
    /// Two lists a side, with one subset for each sum.
    Quarters,
    /// Two lists a side, with every multiset. It gives up where a side has more sums than this.
    EverySubset(u64),
}

pub struct Side<W> {
    pub outer: List<W>,
    pub inner: List<W>,
}

impl<W: Word> Side<W> {
    fn len(&self) -> u64 {
        self.outer.sums.len() as u64 * self.inner.sums.len() as u64
    }
}

pub struct Sums<W> {
    pub left: Side<W>,
    pub right: Side<W>,
    /// Of the keys that were dealt to the left.
    pub left_total: W,
}

impl<W: Word> Sums<W> {
    /// The sums up to `most` of the items from `first` on.
    pub fn new(
        (items, keys): (&Items<'_>, &Keys<W>),
        first: usize,
        most: &W,
        layout: Layout,
        work: &mut Work<'_>,
    ) -> Result<Self, Limit> {
        let mut side = || Ok::<_, Limit>(Side { outer: List::new(work)?, inner: List::new(work)? });
        let (mut sides, mut left_total) = ([side()?, side()?], W::default());
        let long = LONG_INNER.min(work.control.memory_available() / (32 * (keys.bytes + 16)));
        let distinct = !matches!(layout, Layout::EverySubset(_));
        for class in classes(items, first) {
            // Ties vanish only within a list, so a class stays in one while that seems to pay.
            let (mut side, mut outer, mut before, mut stay) = (0, false, 1, false);
            for run in class {
                if !stay {
                    side = usize::from(sides[1].len() < sides[0].len());
                    let (few, many) = (sides[side].outer.sums.len(), sides[side].inner.sums.len());
                    outer = layout != Layout::Halves
                        && (many > INNER_PER_OUTER * few || many as u64 >= long && few < many);
                    before = if outer { few } else { many };
                }
                if side == 0 {
                    left_total = left_total.plus(&keys.of[run.start].times(run.len()));
                }
                let list = if outer { &mut sides[side].outer } else { &mut sides[side].inner };
                let ties = list.add((items, keys), run, most, distinct, work)?;
                let length = list.sums.len();
                stay = (length as u64) < long
                    && (2 * ties > length || distinct && items.has_roots() && length < 64 * before);
                if matches!(layout, Layout::EverySubset(most) if sides[side].len() > most) {
                    return Err(GAVE_UP);
                }
            }
        }
        let [left, right] = sides;
        Ok(Self { left, right, left_total })
    }

    /// The items of a sum. Of equal items, they are the first.
    pub fn members(&self, left: Pair, right: Pair) -> Vec<usize> {
        let mut members = Vec::new();
        for (side, (outer, inner)) in [(&self.left, left), (&self.right, right)] {
            side.outer.push_members(outer, &mut members);
            side.inner.push_members(inner, &mut members);
        }
        members
    }

    /// How many sums of the left side make a slab.
    pub fn slab_size(&self) -> u64 {
        (128 * self.outer_length()).clamp(1 << 15, 1 << 22)
    }

    pub fn outer_length(&self) -> u64 {
        self.left.outer.sums.len().max(self.right.outer.sums.len()) as u64
    }
}

/// The runs of equal items, lightest first, for each radical. The largest class comes first.
fn classes(items: &Items<'_>, first: usize) -> Vec<Vec<Range<usize>>> {
    let mut classes: BTreeMap<u64, Vec<_>> = BTreeMap::new();
    for run in items.runs().into_iter().rev().filter(|run| run.end > first) {
        classes.entry(items.radical(run.start)).or_default().push(run.start.max(first)..run.end);
    }
    classes.into_values().sorted_by_key(|class| std::cmp::Reverse(class.len())).collect()
}
