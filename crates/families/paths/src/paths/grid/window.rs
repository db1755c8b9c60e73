//! Advancing the sweep over a few neighbouring cells, in place.
//!
//! After a cell, a plug that leaves it has the same count whether it goes down or right, so one entry
//! of `plain` stands for both. A new piece that goes both down and right has its count in `opened`,
//! which is indexed without that cell's column.
//!
//! A cell only mixes chunks that differ in its own column and the one before. So the chunks that
//! agree outside a window form a *group*, which takes all the window's cells while it is in cache,
//! independently of every other group.

use multiversion::multiversion;

use super::brackets::{Brackets, Pairing};
use super::chunks::{Offsets, Shared};
use super::lanes::{Lanes, add, add_along};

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
    pub fn columns(self) -> std::ops::Range<usize> {
        self.first..self.end
    }

    pub fn groups(self) -> u64 {
        1 << (self.width - (self.end - self.first))
    }
}

pub struct Sweep<'a, const L: usize> {
    plain: Shared<'a, Lanes<L>>,
    opened: Shared<'a, Lanes<L>>,
    brackets: &'a Brackets,
    moduli: Lanes<L>,
    window: Window,
}

/// The sole right to the chunks of one group.
pub struct Group<'a, const L: usize> {
    sweep: &'a Sweep<'a, L>,
    number: u64,
}

impl<'a, const L: usize> Sweep<'a, L> {
    pub fn new(
        [plain, opened]: [&'a mut [Lanes<L>]; 2],
        offsets: &'a Offsets,
        brackets: &'a Brackets,
        moduli: Lanes<L>,
        window: Window,
    ) -> Self {
        let (plain, opened) = (Shared::new(plain, offsets), Shared::new(opened, offsets));
        Self { plain, opened, brackets, moduli, window }
    }

    /// Each group from number `first` on, once. The borrow keeps a second set from being made.
    pub fn groups(&mut self, first: u64) -> impl Iterator<Item = Group<'_, L>> + Send {
        let sweep = &*self;
        (first..sweep.window.groups()).map(move |number| Group { sweep, number })
    }
}

impl<const L: usize> Group<'_, L> {
    pub fn advance(self) {
        advance(self.sweep, self.number);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+sse4.1"))]
#[allow(unsafe_code)]
fn advance<const L: usize>(sweep: &Sweep<'_, L>, group: u64) {
    let Sweep { plain, opened, brackets, moduli, window } = sweep;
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
            // this group outside the window, and a `Group` is the sole right to those. The two
            // sets of `plain` differ.
            unsafe {
                if plugs % 2 == 1 {
                    let (none, both) = (plain.chunk(in_plain), plain.chunk(in_plain | 3 << column));
                    let pairing = brackets.pairing(plugs, before.count_ones() as usize);
                    pair_up(none, both, opened.chunk(in_opened), pairing, *moduli);
                } else {
                    let behind = plain.chunk(in_plain | 1 << column);
                    let here = plain.chunk(in_plain | 2 << column);
                    pass_on(behind, here, opened.chunk(in_opened | 1 << column), *moduli);
                }
            }
        }
    }
}

/// One plug in the two columns. The brackets stay as they are, so whole chunks are added.
#[inline(always)]
fn pass_on<const L: usize>(
    behind: &mut [Lanes<L>],
    here: &mut [Lanes<L>],
    opened: &mut [Lanes<L>],
    moduli: Lanes<L>,
) {
    #[inline(always)]
    fn step<const N: usize>(
        behind: &mut [Lanes<N>],
        here: &mut [Lanes<N>],
        opened: &mut [Lanes<N>],
        moduli: Lanes<N>,
    ) {
        for ((behind, here), opened) in behind.iter_mut().zip(here).zip(opened) {
            let (old_behind, old_here, old_opened) = (*behind, *here, *opened);
            // The plug behind turns into this cell; a new piece extends the plug above this cell;
            // or the plug behind went down, and this cell opens a new piece.
            *here = add(old_here, old_behind, moduli);
            *behind = add(old_behind, old_opened, moduli);
            *opened = old_behind;
        }
    }
    /// Takes `N` lanes at a time, whole vectors of whole counts, and then the counts left over.
    #[inline(always)]
    fn in_runs<const L: usize, const N: usize>(chunks: [&mut [Lanes<L>]; 3], moduli: Lanes<L>) {
        let [behind, here, opened] =
            chunks.map(|chunk| chunk.as_flattened_mut().as_chunks_mut::<N>());
        step(behind.0, here.0, opened.0, std::array::from_fn(|lane| moduli[lane % L]));
        step(
            behind.1.as_chunks_mut().0,
            here.1.as_chunks_mut().0,
            opened.1.as_chunks_mut().0,
            moduli,
        );
    }
    match L {
        3 => in_runs::<L, 24>([behind, here, opened], moduli),
        _ => in_runs::<L, 8>([behind, here, opened], moduli),
    }
}

/// No plug or two in the two columns.
#[inline(always)]
fn pair_up<const L: usize>(
    none: &mut [Lanes<L>],
    both: &mut [Lanes<L>],
    opened: &mut [Lanes<L>],
    pairing: &Pairing,
    moduli: Lanes<L>,
) {
    // These targets are the words whose joining would close a loop, so the join does not read them.
    for ((opened, none), &target) in opened.iter_mut().zip(&*none).zip(&pairing.opened) {
        let both = &mut both[target as usize];
        *both = add(*both, std::mem::replace(opened, *none), moduli);
    }
    add_along(&pairing.joined, both, none, moduli);
}
