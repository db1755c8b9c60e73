//! Cutting the sums into slabs.

use unriddle_runtime::Limit;

use super::{Side, Sums};
use crate::partition::word::{Window, Word};
use crate::partition::work::Work;

/// The sums of one entry of an outer list with a stretch of the inner list, which is not empty.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub outer: u32,
    pub start: u32,
    pub end: u32,
}

/// The left sums of an interval, and the right sums that can bring them into the window.
pub struct Slab {
    pub(super) left: Vec<Stretch>,
    pub(super) right: Vec<Stretch>,
}

pub fn count(stretches: &[Stretch]) -> u64 {
    stretches.iter().map(|stretch| u64::from(stretch.end - stretch.start)).sum()
}

impl<W: Word> Side<W> {
    #[inline]
    pub(super) fn parts(&self, stretch: &Stretch) -> (&W, &[W]) {
        let inner = &self.inner.sums[stretch.start as usize..stretch.end as usize];
        (&self.outer.sums[stretch.outer as usize], inner)
    }

    fn all(&self) -> Vec<Stretch> {
        let end = self.inner.sums.len() as u32;
        (0..self.outer.sums.len() as u32).map(|outer| Stretch { outer, start: 0, end }).collect()
    }

    /// The least and the greatest sum.
    pub(super) fn extent(&self, stretches: &[Stretch]) -> Option<(W, W)> {
        let ends = stretches.iter().map(|stretch| {
            let (outer, inner) = self.parts(stretch);
            (outer.plus(&inner[0]), outer.plus(&inner[inner.len() - 1]))
        });
        ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Keeps the sums from `from` to `to`.
    fn narrow(&self, stretches: &mut Vec<Stretch>, from: &W, to: &W) {
        stretches.retain_mut(|stretch| {
            let (outer, inner) = self.parts(stretch);
            let (from, to) = (from.minus(outer), to.minus(outer));
            if inner[inner.len() - 1] > to {
                stretch.end = stretch.start + inner.partition_point(|sum| *sum <= to) as u32;
            }
            if inner[0] < from {
                stretch.start += inner.partition_point(|sum| *sum < from) as u32;
            }
            stretch.start < stretch.end
        });
    }

    /// The sums up to `middle`, and the others.
    fn cut(&self, stretches: &[Stretch], middle: &W) -> [Vec<Stretch>; 2] {
        let mut halves = [(); 2].map(|()| Vec::with_capacity(stretches.len()));
        for stretch in stretches {
            let (outer, inner) = self.parts(stretch);
            let middle = middle.minus(outer);
            let cut = stretch.start + inner.partition_point(|sum| *sum <= middle) as u32;
            halves[0].extend((stretch.start < cut).then_some(Stretch { end: cut, ..*stretch }));
            halves[1].extend((cut < stretch.end).then_some(Stretch { start: cut, ..*stretch }));
        }
        halves
    }
}

impl Slab {
    /// Every sum of the right side, and those of the left up to `most`.
    pub fn whole<W: Word>(sums: &Sums<W>, most: &W) -> Self {
        let mut left = sums.left.all();
        sums.left.narrow(&mut left, &W::default(), most);
        Self { left, right: sums.right.all() }
    }
}

/// Halves a slab until the pieces are small. Crowded pieces come first, as they hold most matches.
pub struct Cutter<'a, W> {
    sums: &'a Sums<W>,
    waiting: Vec<Slab>,
    size: u64,
}

impl<'a, W: Word> Cutter<'a, W> {
    pub fn new(sums: &'a Sums<W>, slab: Slab, size: u64) -> Self {
        Self { sums, waiting: vec![slab], size }
    }

    /// The window may narrow from one call to the next.
    pub fn next(&mut self, window: &Window<W>, work: &mut Work<'_>) -> Result<Option<Slab>, Limit> {
        let Sums { left, right, .. } = self.sums;
        while let Some(mut slab) = self.waiting.pop().filter(|_| !window.is_empty()) {
            work.tick(slab.left.len())?;
            let Some((from, to)) = left.extent(&slab.left) else { continue };
            right.narrow(&mut slab.right, &window.low.minus(&to), &window.high.minus(&from));
            if slab.right.is_empty() {
                continue;
            }
            if from == to || count(&slab.left) <= self.size {
                return Ok(Some(slab));
            }
            let mut halves = left.cut(&slab.left, &from.plus(&to).over(2));
            halves.sort_by_key(|half| count(half));
            let [sparse, crowded] = halves;
            self.waiting.push(Slab { left: sparse, right: slab.right.clone() });
            self.waiting.push(Slab { left: crowded, right: slab.right });
        }
        Ok(None)
    }
}
