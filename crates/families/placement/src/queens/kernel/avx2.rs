//! The vector operations of the kernel, for AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use unriddle_runtime::platform::Avx2;

use super::quadrant::{Four, PADDING};
use super::vectors::Vectors;

/// For each set of lanes, the shuffle that brings them to the front.
static PACK: [[u32; 8]; 16] = {
    let (mut shuffles, mut entry) = ([[0; 8]; 16], 0usize);
    while entry < 16 * 4 {
        let (set, lane) = (entry / 4, entry % 4);
        let place = 2 * (set & ((1 << lane) - 1)).count_ones() as usize;
        shuffles[set][place] = 2 * lane as u32;
        shuffles[set][place + 1] = 2 * lane as u32 + 1;
        entry += 1;
    }
    shuffles
};

impl Vectors for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.enable(work)
    }

    #[inline(always)]
    fn load(self, four: Four) -> __m256i {
        cast(four)
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Four {
        cast(vector)
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn any(self, vector: __m256i) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(vector, vector) == 0 }
    }

    #[inline(always)]
    fn add_ones(self, sums: __m256i, bits: __m256i) -> __m256i {
        let ones = cast([[0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2]);
        let nibble = cast([15u8; 32]);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = _mm256_shuffle_epi8(ones, self.and(bits, nibble));
            let high = self.and(_mm256_srli_epi16::<4>(bits), nibble);
            let bytes = _mm256_add_epi8(low, _mm256_shuffle_epi8(ones, high));
            _mm256_add_epi64(sums, _mm256_sad_epu8(bytes, _mm256_setzero_si256()))
        }
    }

    #[inline(always)]
    fn exchange<const SHIFT: i32>(self, [a, b]: [__m256i; 2], mask: u64) -> [__m256i; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let differing = self.and(self.xor(_mm256_srli_epi64::<SHIFT>(a), b), cast([mask; 4]));
            [self.xor(a, _mm256_slli_epi64::<SHIFT>(differing)), self.xor(b, differing)]
        }
    }

    #[inline(always)]
    fn sift<const SOUTH: bool>(self, list: &[Four], test: u64, add: u64, out: &mut [u64]) -> usize {
        assert!(out.len() >= 4 * list.len());
        let (test, add) = (cast([test | PADDING; 4]), cast([add; 4]));
        let mut len = 0;
        for &four in list {
            let mut words = self.load(four);
            // SAFETY: `self` proves AVX2. At most four words were kept of each earlier vector,
            // so by the assertion there is room for four more.
            unsafe {
                let missing = _mm256_cmpeq_epi64(self.and(words, test), _mm256_setzero_si256());
                let kept = _mm256_movemask_pd(_mm256_castsi256_pd(missing)) as usize;
                if SOUTH {
                    let even = cast([0x55u8; 32]);
                    let raised = _mm256_slli_epi64::<1>(self.and(words, even));
                    words = self.xor(raised, self.and(_mm256_srli_epi64::<1>(words), even));
                }
                let shuffle = cast(PACK[kept & 15]);
                let packed = _mm256_permutevar8x32_epi32(_mm256_or_si256(words, add), shuffle);
                _mm256_storeu_si256(out.as_mut_ptr().add(len).cast(), packed);
                len += kept.count_ones() as usize;
            }
        }
        len
    }
}
