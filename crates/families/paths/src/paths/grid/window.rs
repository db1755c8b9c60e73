//! Advancing the sweep over a few neighbouring cells, in place.
//!
//! After a cell, a plug that leaves it has the same count whether it goes down or right, so one entry
//! of `plain` stands for both. A new piece that goes both down and right has its count in `opened`,
//! which is indexed without that cell's column.
//!
//! A cell only mixes chunks that differ in its own column and the one before. So the chunks that
//! agree outside a window form a *group*, which takes all the window's cells while it is in cache,
//! independently of every other group.

use std::ops::Range;

use multiversion::multiversion;

use super::arithmetic::Arithmetic;
use super::brackets::{Brackets, Pairing};
use super::chunks::{Offsets, Shared};

/// Neighbouring groups have neighbouring chunks. Two threads that worked on those would take cache lines
/// from each other.
pub const GROUPS_PER_RUN: u64 = 8;

/// The columns `first..end`. Its cells are all but the first, which the window before has done,
/// unless it starts the row.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    first: usize,
    end: usize,
    width: usize,
}

impl Window {
    /// Cuts a row into even windows of up to `most_columns`, which is 2 or more.
    pub fn cover(width: usize, most_columns: usize) -> Vec<Self> {
        let count = (width - 1).div_ceil(most_columns - 1).max(1);
        let edge = |index: usize| ((width - 1) * index).div_ceil(count);
        (0..count)
            .map(|index| Self { first: edge(index), end: edge(index + 1) + 1, width })
            .collect()
    }

    #[cfg(feature = "gpu")]
    pub fn columns(self) -> Range<usize> {
        self.first..self.end
    }

    pub fn groups(self) -> u64 {
        1 << (self.width - (self.end - self.first))
    }
}

pub struct Sweep<'a, A: Arithmetic<N>, const N: usize> {
    plain: Shared<'a, [A::Word; N]>,
    opened: Shared<'a, [A::Word; N]>,
    brackets: &'a Brackets,
    sums: A,
    window: Window,
}

/// The sole right to the chunks of some groups.
pub struct Run<'a, A: Arithmetic<N>, const N: usize> {
    sweep: &'a Sweep<'a, A, N>,
    groups: Range<u64>,
}

impl<'a, A: Arithmetic<N>, const N: usize> Sweep<'a, A, N> {
    pub fn new(
        [plain, opened]: [&'a mut [[A::Word; N]]; 2],
        offsets: &'a Offsets,
        brackets: &'a Brackets,
        sums: A,
        window: Window,
    ) -> Self {
        let (plain, opened) = (Shared::new(plain, offsets), Shared::new(opened, offsets));
        Self { plain, opened, brackets, sums, window }
    }

    /// Each of these groups once. The borrow keeps a second set from being made.
    pub fn runs(&mut self, groups: Range<u64>) -> impl Iterator<Item = Run<'_, A, N>> + Send {
        let (sweep, end) = (&*self, groups.end.min(self.window.groups()));
        let starts = (groups.start..end).step_by(GROUPS_PER_RUN as usize);
        starts.map(move |start| Run { sweep, groups: start..end.min(start + GROUPS_PER_RUN) })
    }
}

impl<A: Arithmetic<N>, const N: usize> Run<'_, A, N> {
    pub fn advance(self) {
        self.groups.for_each(|group| advance(self.sweep, group));
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+sse4.1"))]
#[allow(unsafe_code)]
fn advance<A: Arithmetic<N>, const N: usize>(sweep: &Sweep<'_, A, N>, group: u64) {
    let Sweep { plain, opened, brackets, sums, window } = sweep;
    let Window { first, end, width } = *window;
    let below = |set: u64, column: usize| set & ((1 << column) - 1);
    let (left, right) = (below(group, first), group >> first);
    if first == 0 && width > 1 {
        let sets = (0..1 << (end - 1)).map(|inside| inside | right << (end - 1));
        for set in sets.filter(|set: &u64| set.count_ones() % 2 == 1) {
            // SAFETY: both sets are odd and in this group, and they are in different arrays.
            unsafe { opened.chunk(set).copy_from_slice(plain.chunk(set << 1)) };
        }
    }
    for cell in first + 1..end {
        let column = cell - 1;
        for inside in 0..1 << (end - first - 2) {
            let others = left | inside << first | right << (end - 2);
            let (before, after) = (below(others, column), others >> column);
            let (in_plain, in_opened) =
                (before | after << (column + 2), before | after << (column + 1));
            let plugs = others.count_ones() as usize;
            // SAFETY: each set has an odd size, by the parity that is tested. They agree with
            // this group outside the window, and a `Run` is the sole right to those. The two
            // sets of `plain` differ.
            unsafe {
                if plugs % 2 == 1 {
                    let (none, both) = (plain.chunk(in_plain), plain.chunk(in_plain | 3 << column));
                    let pairing = brackets.pairing(plugs, before.count_ones() as usize);
                    pair_up(none, both, opened.chunk(in_opened), pairing, *sums);
                } else {
                    let behind = plain.chunk(in_plain | 1 << column);
                    let here = plain.chunk(in_plain | 2 << column);
                    sums.pass_on([behind, here, opened.chunk(in_opened | 1 << column)]);
                }
            }
        }
    }
}

/// No plug or two in the two columns.
#[inline(always)]
fn pair_up<A: Arithmetic<N>, const N: usize>(
    none: &mut [[A::Word; N]],
    both: &mut [[A::Word; N]],
    opened: &mut [[A::Word; N]],
    pairing: &Pairing,
    sums: A,
) {
    // These targets are the words whose joining would close a loop, so the join does not read them.
    for ((opened, none), &target) in opened.iter_mut().zip(&*none).zip(&pairing.opened) {
        let both = &mut both[target as usize];
        *both = sums.add(*both, std::mem::replace(opened, *none));
    }
    sums.add_along(&pairing.joined, both, none);
}
