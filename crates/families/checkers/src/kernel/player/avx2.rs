//! The network's second layer, for AVX2. A compiler takes three times the instructions.

use std::arch::x86_64::*;

use bytemuck::cast;
use unriddle_runtime::platform::Avx2;

use super::network::{FIRST, SECOND};

#[inline(always)]
#[allow(unsafe_code)]
pub fn products(_: Avx2, first: &[i16; FIRST], weights: &[[i16; FIRST]; SECOND]) -> [i32; SECOND] {
    let (first, mut products): ([__m256i; FIRST / 16], _) = (cast(*first), [0; SECOND]);
    for (products, weights) in
        products.as_chunks_mut::<8>().0.iter_mut().zip(weights.as_chunks::<8>().0)
    {
        // SAFETY: the token proves AVX2.
        unsafe {
            let mut sums = [_mm256_setzero_si256(); 8];
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                for (first, weights) in
                    first.into_iter().zip(cast::<_, [__m256i; FIRST / 16]>(weights))
                {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(first, weights));
                }
            }
            let [a, b, c, d, e, f, g, h] = sums;
            let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
            let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
            let halves = [
                _mm256_permute2x128_si256::<0x20>(low, high),
                _mm256_permute2x128_si256::<0x31>(low, high),
            ];
            *products = cast(_mm256_add_epi32(halves[0], halves[1]));
        }
    }
    products
}
