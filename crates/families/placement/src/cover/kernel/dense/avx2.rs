//! The two scans of a table, on eight items at a time. Their plain twins are its methods.

use std::arch::x86_64::*;

use bytemuck::cast;
use unriddle_runtime::Limit;
use unriddle_runtime::platform::Avx2;

use super::frame::{Frame, Shared, Tier};
use super::table::{Glance, Halves, LANES, PLACE_BITS, Table};

/// Counts as [`Frame::search`] does, if this processor can.
#[allow(unsafe_code)]
pub fn try_search<const W: usize>(
    frame: &mut Frame<W>,
    smaller: &mut [Box<dyn Tier>],
    shared: &mut Shared<'_, '_>,
) -> Option<Result<(), Limit>> {
    // SAFETY: the token proves each feature that `search` is compiled for.
    Avx2::detect().map(|_| unsafe { search(frame, smaller, shared) })
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn search<const W: usize>(
    frame: &mut Frame<W>,
    smaller: &mut [Box<dyn Tier>],
    shared: &mut Shared<'_, '_>,
) -> Result<(), Limit> {
    frame.search(
        smaller,
        shared,
        |table, live| glance(table, live),
        |table, live| fewest(table, live),
    )
}

/// The live options of eight items, in the low and the high half of one word.
#[inline]
#[target_feature(enable = "avx2")]
fn meet(Halves(halves): &Halves, live: &u64) -> [__m256i; 2] {
    let [low, high]: &[i32; 2] = bytemuck::cast_ref(live);
    [
        _mm256_and_si256(cast(halves[0]), _mm256_set1_epi32(*low)),
        _mm256_and_si256(cast(halves[1]), _mm256_set1_epi32(*high)),
    ]
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn glance<const W: usize>(table: &Table<W>, live: &[u64; W]) -> Glance {
    let (zero, mut least) = (_mm256_setzero_si256(), Least::new());
    let mut supported = (LANES * table.blocks.len()) as u32;
    for block in &table.blocks {
        let mut any = zero;
        for (halves, live) in block.iter().zip(live) {
            let [low, high] = meet(halves, live);
            any = _mm256_or_si256(any, _mm256_or_si256(low, high));
        }
        let empty = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(any, zero)));
        supported -= empty.count_ones();
        least.take(_mm256_maddubs_epi16(byte_ones(any), _mm256_set1_epi8(1)));
    }
    Glance { supported, scarcest: least.key() }
}

#[inline]
#[target_feature(enable = "avx2")]
fn fewest<const W: usize>(table: &Table<W>, live: &[u64; W]) -> u32 {
    let mut least = Least::new();
    for block in &table.blocks {
        let mut pairs = _mm256_setzero_si256();
        // Eight words add at most 128 to a byte.
        for (block, live) in block.chunks(8).zip(live.chunks(8)) {
            let mut bytes = _mm256_setzero_si256();
            for (halves, live) in block.iter().zip(live) {
                let [low, high] = meet(halves, live);
                bytes = _mm256_add_epi8(bytes, _mm256_add_epi8(byte_ones(low), byte_ones(high)));
            }
            pairs = _mm256_add_epi16(pairs, _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)));
        }
        least.take(pairs);
    }
    least.key()
}

/// The least key so far in each lane, and the keys that the next items have for a count of 0.
struct Least {
    keys: __m256i,
    places: __m256i,
}

impl Least {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new() -> Self {
        let places = cast([0, 1, 2, 3, 4, 5, 6, 7].map(|place: i32| place - (1 << PLACE_BITS)));
        Self { keys: _mm256_set1_epi32(-1), places }
    }

    /// Takes the next eight counts, each as two halves to add.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn take(&mut self, pairs: __m256i) {
        let counts = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1 << PLACE_BITS));
        self.keys = _mm256_min_epu32(self.keys, _mm256_add_epi32(counts, self.places));
        self.places = _mm256_add_epi32(self.places, _mm256_set1_epi32(LANES as i32));
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn key(&self) -> u32 {
        let high = _mm256_extracti128_si256::<1>(self.keys);
        let four = _mm_min_epu32(_mm256_castsi256_si128(self.keys), high);
        let two = _mm_min_epu32(four, _mm_shuffle_epi32::<0b1110>(four));
        _mm_cvtsi128_si32(_mm_min_epu32(two, _mm_shuffle_epi32::<1>(two))) as u32
    }
}

/// The number of set bits in each byte.
#[inline]
#[target_feature(enable = "avx2")]
fn byte_ones(bits: __m256i) -> __m256i {
    let ones = cast([[0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2]);
    let nibble = _mm256_set1_epi8(15);
    let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(bits, nibble));
    let high = _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16::<4>(bits), nibble));
    _mm256_add_epi8(low, high)
}
