//! A cube in one vector, and the few operations on it, for AVX2 and for any processor.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::array::from_fn;

#[cfg(target_arch = "x86_64")]
use bytemuck::cast;
#[cfg(target_arch = "x86_64")]
pub use unriddle_runtime::platform::Avx2;

use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;

/// The edges and then the corners, a byte for each place: the piece, plus 16 times its flip or twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Packed(pub [[u8; 16]; 2]);

impl From<&Cubies> for Packed {
    fn from(cube: &Cubies) -> Self {
        let half = |pieces: &[u8], turns: &[u8]| {
            from_fn(|place| {
                pieces.get(place).map_or(place as u8, |piece| piece | turns[place] << 4)
            })
        };
        Self([half(&cube.edges, &cube.flips), half(&cube.corners, &cube.twists)])
    }
}

/// What a symmetry does to edges: `before`, then a cube, then `after` make the cube's image.
#[derive(Clone, Copy, Debug)]
pub struct EdgeSymmetry {
    before: [u8; 16],
    after: [u8; 16],
}

impl From<&Symmetry> for EdgeSymmetry {
    fn from(symmetry: &Symmetry) -> Self {
        let [mut before, mut after] = [from_fn(|place| place as u8); 2];
        for (from, &(to, flip)) in symmetry.edges.iter().enumerate() {
            (before[from], after[to]) = (to as u8 | flip << 4, from as u8 | flip << 4);
        }
        Self { before, after }
    }
}

pub trait Instructions: Copy + Send + Sync {
    /// Runs `work`, which must be inlined, with these instructions at hand.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
    /// As [`Cubies::then`].
    fn then(self, first: &Packed, second: &Packed) -> Packed;
    /// For each of the five bits of a byte, the places that have it in the image of these edges.
    fn edge_planes(self, edges: [u8; 16], symmetry: &EdgeSymmetry) -> [u32; 5];
    /// The bits under the mask, moved together.
    fn extract(self, bits: u32, mask: u32) -> u32;
    /// Bit `i` of the result is bit `sources[i]` of `bits`.
    fn gather(self, bits: u16, sources: [u8; 16]) -> u16;
}

#[derive(Clone, Copy, Debug)]
pub struct Portable;

fn compose(first: [u8; 16], second: [u8; 16], turns: u8) -> [u8; 16] {
    second.map(|byte| {
        let sum = first[usize::from(byte & 15)] + (byte & 0x30);
        sum.min(sum.wrapping_sub(turns << 4))
    })
}

impl Instructions for Portable {
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn then(self, first: &Packed, second: &Packed) -> Packed {
        Packed([compose(first.0[0], second.0[0], 2), compose(first.0[1], second.0[1], 3)])
    }

    fn edge_planes(self, edges: [u8; 16], symmetry: &EdgeSymmetry) -> [u32; 5] {
        let image = compose(compose(symmetry.before, edges, 2), symmetry.after, 2);
        from_fn(|bit| image.iter().rfold(0, |plane, byte| plane << 1 | u32::from(byte >> bit & 1)))
    }

    fn extract(self, bits: u32, mask: u32) -> u32 {
        let places = unriddle_math::ranking::members(mask.into());
        places.enumerate().map(|(to, from)| (bits >> from & 1) << to).sum()
    }

    fn gather(self, bits: u16, sources: [u8; 16]) -> u16 {
        sources.iter().rfold(0, |gathered, source| gathered << 1 | bits >> source & 1)
    }
}

/// Evaluates the body with the best instructions that the processor has.
#[macro_export]
macro_rules! with_best {
    (|$instructions:ident| $body:expr) => {
        match () {
            #[cfg(target_arch = "x86_64")]
            () if let Some($instructions) = $crate::cube::optimal::packed::Avx2::detect() => $body,
            () => {
                let $instructions = $crate::cube::optimal::packed::Portable;
                $body
            }
        }
    };
}
pub use with_best;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
impl Instructions for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.enable(work)
    }

    #[inline(always)]
    fn then(self, first: &Packed, second: &Packed) -> Packed {
        let (first, second) = (cast(first.0), cast(second.0));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let turns = _mm256_and_si256(second, cast([0x30u8; 32]));
            let sums = _mm256_add_epi8(_mm256_shuffle_epi8(first, second), turns);
            let wrapped = _mm256_sub_epi8(sums, cast([[0x20u8; 16], [0x30; 16]]));
            Packed(cast(_mm256_min_epu8(sums, wrapped)))
        }
    }

    #[inline(always)]
    fn edge_planes(self, edges: [u8; 16], symmetry: &EdgeSymmetry) -> [u32; 5] {
        let (edges, before, after) = (cast(edges), cast(symmetry.before), cast(symmetry.after));
        // SAFETY: `self` proves AVX2.
        unsafe {
            let moved = _mm_shuffle_epi8(edges, after);
            let pieces = _mm_shuffle_epi8(before, moved);
            let flips = _mm_xor_si128(_mm_xor_si128(moved, after), pieces);
            [
                _mm_movemask_epi8(_mm_slli_epi16::<7>(pieces)) as u32,
                _mm_movemask_epi8(_mm_slli_epi16::<6>(pieces)) as u32,
                _mm_movemask_epi8(_mm_slli_epi16::<5>(pieces)) as u32,
                _mm_movemask_epi8(_mm_slli_epi16::<4>(pieces)) as u32,
                _mm_movemask_epi8(_mm_slli_epi16::<3>(flips)) as u32,
            ]
        }
    }

    #[inline(always)]
    fn extract(self, bits: u32, mask: u32) -> u32 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pext_u32(bits, mask) }
    }

    #[inline(always)]
    fn gather(self, bits: u16, sources: [u8; 16]) -> u16 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let bytes = _mm_shuffle_epi8(cast([[0u8; 8], [1; 8]]), cast(sources));
            let masks = _mm_shuffle_epi8(cast([0x8040_2010_0804_0201u64; 2]), cast(sources));
            let spread = _mm_shuffle_epi8(_mm_cvtsi32_si128(bits.into()), bytes);
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(spread, masks), masks)) as u16
        }
    }
}
