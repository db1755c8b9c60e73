//! The two scans of a table with WebAssembly's vectors, which hold four items.

use std::arch::wasm32::*;

use bytemuck::cast;
use unriddle_runtime::Limit;

use super::frame::{Frame, Shared, Tier};
use super::table::{Glance, Halves, PLACE_BITS, Table};

// A function by its name would be called through a shim, which is not inlined.
#[allow(clippy::redundant_closure)]
pub fn search<const W: usize>(
    frame: &mut Frame<W>,
    smaller: &mut [Box<dyn Tier>],
    shared: &mut Shared<'_, '_>,
) -> Result<(), Limit> {
    frame.search(
        smaller,
        shared,
        #[inline(always)]
        |table, live| glance(table, live),
        |table, live| fewest(table, live),
    )
}

/// The live options of eight items: for each four, those in the low and the high half of one word.
#[inline(always)]
fn meet(Halves(halves): &Halves, live: &u64) -> [[v128; 2]; 2] {
    let [[low, next_low], [high, next_high]]: [[v128; 2]; 2] = cast(*halves);
    let live = u64x2_splat(*live);
    let lows = u32x4_shuffle::<0, 0, 0, 0>(live, live);
    let highs = u32x4_shuffle::<1, 1, 1, 1>(live, live);
    [
        [v128_and(low, lows), v128_and(high, highs)],
        [v128_and(next_low, lows), v128_and(next_high, highs)],
    ]
}

#[inline(always)]
fn glance<const W: usize>(table: &Table<W>, live: &[u64; W]) -> Glance {
    let (zero, mut least) = (u32x4_splat(0), Least::new());
    let mut supported = zero;
    for block in &table.blocks {
        let mut anys = [zero; 2];
        for (halves, live) in block.iter().zip(live) {
            for (any, [low, high]) in anys.iter_mut().zip(meet(halves, live)) {
                *any = v128_or(*any, v128_or(low, high));
            }
        }
        for any in anys {
            let counts = least.take(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(any)));
            // A comparison gives -1 where it holds.
            supported = i32x4_sub(supported, i32x4_gt(counts, zero));
        }
    }
    Glance { supported: folded(supported, u32x4_add), scarcest: folded(least.keys, u32x4_min) }
}

#[inline(always)]
fn fewest<const W: usize>(table: &Table<W>, live: &[u64; W]) -> u32 {
    let mut least = Least::new();
    for block in &table.blocks {
        let mut sums = [u16x8_splat(0); 2];
        for (halves, live) in block.iter().zip(live) {
            for (pairs, [low, high]) in sums.iter_mut().zip(meet(halves, live)) {
                let bytes = u8x16_add(u8x16_popcnt(low), u8x16_popcnt(high));
                *pairs = u16x8_add(*pairs, u16x8_extadd_pairwise_u8x16(bytes));
            }
        }
        for pairs in sums {
            least.take(pairs);
        }
    }
    folded(least.keys, u32x4_min)
}

#[inline(always)]
fn folded(four: v128, join: fn(v128, v128) -> v128) -> u32 {
    let two = join(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
    u32x4_extract_lane::<0>(join(two, u32x4_shuffle::<1, 0, 3, 2>(two, two)))
}

/// The least key so far in each lane, and the keys that the next items have for a count of 0.
struct Least {
    keys: v128,
    places: v128,
}

impl Least {
    #[inline(always)]
    fn new() -> Self {
        let places = i32x4_sub(i32x4(0, 1, 2, 3), i32x4_splat(1 << PLACE_BITS));
        Self { keys: u32x4_splat(u32::MAX), places }
    }

    /// Takes the next four counts, each as two halves to add. Gives them, scaled.
    #[inline(always)]
    fn take(&mut self, pairs: v128) -> v128 {
        let counts = i32x4_dot_i16x8(pairs, i16x8_splat(1 << PLACE_BITS));
        self.keys = u32x4_min(self.keys, u32x4_add(counts, self.places));
        self.places = u32x4_add(self.places, u32x4_splat(4));
        counts
    }
}
