//! The few vector operations of the kernel, and their form for any processor.

use std::array::from_fn;

use super::quadrant::{Four, PADDING, mirror_south};

pub trait Vectors: Copy + Send + Sync {
    type Vector: Copy;

    /// Runs `work`, which must be inlined, with these instructions at hand.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, four: Four) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Four;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn any(self, vector: Self::Vector) -> bool;
    /// Adds each lane's number of set bits to that lane of `sums`.
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// Exchanges the bits of `b` under `mask` with those of `a` that lie `SHIFT` higher.
    fn exchange<const SHIFT: i32>(self, pair: [Self::Vector; 2], mask: u64) -> [Self::Vector; 2];

    /// Writes out the words that are no padding and miss `test`, with `add` added, and counts
    /// them. `out` must be as long as the list.
    fn sift<const SOUTH: bool>(self, list: &[Four], test: u64, add: u64, out: &mut [u64]) -> usize;
}

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Vectors for Portable {
    type Vector = Four;

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn load(self, four: Four) -> Four {
        four
    }

    fn store(self, vector: Four) -> Four {
        vector
    }

    fn and(self, a: Four, b: Four) -> Four {
        from_fn(|lane| a[lane] & b[lane])
    }

    fn xor(self, a: Four, b: Four) -> Four {
        from_fn(|lane| a[lane] ^ b[lane])
    }

    fn any(self, vector: Four) -> bool {
        vector.iter().fold(0, |any, lane| any | lane) != 0
    }

    fn add_ones(self, sums: Four, bits: Four) -> Four {
        from_fn(|lane| sums[lane] + u64::from(bits[lane].count_ones()))
    }

    fn exchange<const SHIFT: i32>(self, [a, b]: [Four; 2], mask: u64) -> [Four; 2] {
        let differing: Four = from_fn(|lane| (a[lane] >> SHIFT ^ b[lane]) & mask);
        [self.xor(a, differing.map(|bits| bits << SHIFT)), self.xor(b, differing)]
    }

    fn sift<const SOUTH: bool>(self, list: &[Four], test: u64, add: u64, out: &mut [u64]) -> usize {
        let mut len = 0;
        for &word in list.as_flattened() {
            out[len] = add | if SOUTH { mirror_south(word) } else { word };
            len += usize::from(word & (test | PADDING) == 0);
        }
        len
    }
}
