//! The two forms of a count in the arrays: its remainders by a few moduli, or the whole number.

use bytemuck::Pod;
use num_bigint::BigUint;
use unriddle_runtime::Table;

use super::brackets::Link;

/// Moduli are at most this, so that the sum of two remainders fits 32 bits.
pub const MODULUS_LIMIT: u32 = 1 << 31;
/// Of either form. More lanes take more memory for little gain, and more limbs fit no memory.
pub const MOST_WORDS: usize = 4;

/// Sums of products, whose carries are left for the end.
pub type Columns = [u128; 2 * MOST_WORDS];

/// For counts of `N` words.
pub trait Arithmetic<const N: usize>: Copy + Send + Sync {
    type Word: Pod + Default + Send + Sync;
    /// Columns as narrow as the products of one chunk allow.
    type Column: Copy + Default + Into<u128>;

    fn add(self, a: [Self::Word; N], b: [Self::Word; N]) -> [Self::Word; N];

    fn add_product(
        sums: &mut [Self::Column; 2 * MOST_WORDS],
        a: [Self::Word; N],
        b: [Self::Word; N],
    );

    /// A number that leaves the same remainder as the columns' sum, by the modulus of this lane.
    fn total(columns: &Columns, lane: usize) -> BigUint;

    /// One plug in a cell's two columns. The brackets stay as they are, so whole chunks are added.
    #[inline(always)]
    fn pass_on(self, chunks: [&mut [[Self::Word; N]]; 3]) {
        pass_each(self, chunks);
    }

    #[inline(always)]
    fn add_along(
        self,
        links: &[Link],
        sources: &[[Self::Word; N]],
        targets: &mut [[Self::Word; N]],
    ) {
        for link in links {
            let target = &mut targets[link.target as usize];
            *target = self.add(*target, sources[link.source as usize]);
        }
    }

    fn counts(array: &mut Table) -> &mut [[Self::Word; N]] {
        array.as_mut_slice().as_chunks_mut().0
    }
}

#[inline(always)]
fn pass_each<A: Arithmetic<N>, const N: usize>(
    sums: A,
    [behind, here, opened]: [&mut [[A::Word; N]]; 3],
) {
    for ((behind, here), opened) in behind.iter_mut().zip(here).zip(opened) {
        let (old_behind, old_here, old_opened) = (*behind, *here, *opened);
        // The plug behind turns into this cell; a new piece extends the plug above this cell;
        // or the plug behind went down, and this cell opens a new piece.
        *here = sums.add(old_here, old_behind);
        *behind = sums.add(old_behind, old_opened);
        *opened = old_behind;
    }
}

/// A *lane* for each, and one vector instruction adds them all.
#[derive(Clone, Copy)]
pub struct Moduli<const N: usize>(pub [u32; N]);

impl<const N: usize> Moduli<N> {
    /// Takes `RUN` lanes at a time, whole vectors of whole counts, and then the counts left over.
    #[inline(always)]
    fn pass_in_runs<const RUN: usize>(self, chunks: [&mut [[u32; N]]; 3]) {
        let [behind, here, opened] =
            chunks.map(|chunk| chunk.as_flattened_mut().as_chunks_mut::<RUN>());
        pass_each(
            Moduli::<RUN>(std::array::from_fn(|lane| self.0[lane % N])),
            [behind.0, here.0, opened.0],
        );
        pass_each(self, [behind.1, here.1, opened.1].map(|rest| rest.as_chunks_mut().0));
    }
}

impl<const N: usize> Arithmetic<N> for Moduli<N> {
    type Word = u32;
    type Column = u64;

    #[inline(always)]
    fn add(self, a: [u32; N], b: [u32; N]) -> [u32; N] {
        let mut sums = [0; N];
        for lane in 0..N {
            let sum = a[lane].wrapping_add(b[lane]);
            // Below the modulus, the difference wraps round to more than the sum.
            sums[lane] = sum.min(sum.wrapping_sub(self.0[lane]));
        }
        sums
    }

    /// The halves of each product are summed apart. A chunk has under 2^32 words, so neither wraps.
    #[inline(always)]
    fn add_product(sums: &mut [u64; 2 * MOST_WORDS], a: [u32; N], b: [u32; N]) {
        for lane in 0..N {
            let product = u64::from(a[lane]) * u64::from(b[lane]);
            sums[lane] += product & 0xffff_ffff;
            sums[MOST_WORDS + lane] += product >> 32;
        }
    }

    fn total(columns: &Columns, lane: usize) -> BigUint {
        (BigUint::from(columns[MOST_WORDS + lane]) << 32) + columns[lane]
    }

    #[inline(always)]
    fn pass_on(self, chunks: [&mut [[u32; N]]; 3]) {
        match N {
            3 => self.pass_in_runs::<24>(chunks),
            _ => self.pass_in_runs::<8>(chunks),
        }
    }
}

/// Whole numbers in *limbs* of 64 bits, the lowest first. No sum may need more of them.
#[derive(Clone, Copy)]
pub struct Whole;

impl<const N: usize> Arithmetic<N> for Whole {
    type Word = u64;
    type Column = u128;

    #[inline(always)]
    fn add(self, a: [u64; N], b: [u64; N]) -> [u64; N] {
        let (mut sum, mut carry) = ([0; N], false);
        for limb in 0..N {
            (sum[limb], carry) = a[limb].carrying_add(b[limb], carry);
        }
        sum
    }

    #[inline(always)]
    fn add_product(sums: &mut Columns, a: [u64; N], b: [u64; N]) {
        for (low, a) in a.into_iter().enumerate() {
            for (column, b) in (low..).zip(b) {
                let product = u128::from(a) * u128::from(b);
                sums[column] += u128::from(product as u64);
                sums[column + 1] += product >> 64;
            }
        }
    }

    fn total(columns: &Columns, _: usize) -> BigUint {
        columns.iter().rfold(BigUint::ZERO, |higher, &column| (higher << 64) + column)
    }
}
