//! The points of `0..n` that have not been taken, found by their place among the rest.

const WAYS: usize = 16;
const BATCH: usize = 256;
const BYTES: u64 = 0x0101_0101_0101_0101;

/// For each child, how many points remain in the children before it. A node is one cache line,
/// and is searched and updated in one pass without branches.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Node([i32; WAYS]);

/// A bit for each point, under a tree of counts.
pub struct Remaining {
    /// From the root down.
    levels: Vec<Vec<Node>>,
    words: Vec<u64>,
}

impl Remaining {
    /// `n` is below 2^31.
    pub fn all(n: usize) -> Self {
        let word = |start: usize| u64::MAX >> (64 - (n - start).min(64));
        let (mut levels, mut span) = (Vec::new(), 64);
        while span < n {
            let node = |start| Node(std::array::from_fn(|at| (at * span).min(n - start) as i32));
            levels.insert(0, (0..n).step_by(span * WAYS).map(node).collect());
            span *= WAYS;
        }
        Self { levels, words: (0..n).step_by(64).map(word).collect() }
    }

    /// For each place in turn, takes the point that has so many others before it, and writes that
    /// over the place. A batch goes down one level at a time, so that its cache misses overlap.
    pub fn take_at(&mut self, places: &mut [u32]) {
        for places in places.chunks_mut(BATCH) {
            let mut nodes = [0; BATCH];
            for level in &mut self.levels {
                for (place, at) in places.iter_mut().zip(&mut nodes) {
                    let before = &mut level[*at].0;
                    let child = WAYS - 1 - lower_those_above(before, *place as i32) as usize;
                    *place -= before[child % WAYS] as u32;
                    *at = *at * WAYS + child;
                }
            }
            for (place, at) in places.iter_mut().zip(nodes) {
                let bit = nth_bit(self.words[at], u64::from(*place));
                self.words[at] ^= 1 << bit;
                *place = at as u32 * 64 + bit;
            }
        }
    }

    /// Takes a point that remains, and returns how many were before it.
    pub fn take(&mut self, point: u32) -> u32 {
        let (mut at, bit) = (point as usize / 64, 1 << (point % 64));
        self.words[at] ^= bit;
        let mut place = (self.words[at] & (bit - 1)).count_ones();
        for level in self.levels.iter_mut().rev() {
            let (before, child) = (&mut level[at / WAYS].0, at % WAYS);
            place += before[child] as u32;
            before[child + 1..].iter_mut().for_each(|count| *count -= 1);
            at /= WAYS;
        }
        place
    }
}

/// Returns how many there were.
fn lower_those_above(counts: &mut [i32; WAYS], place: i32) -> i32 {
    let mut lowered = 0i32;
    for count in counts {
        let is_above = i32::from(*count > place);
        *count = count.wrapping_sub(is_above);
        lowered = lowered.wrapping_add(is_above);
    }
    lowered
}

/// The position of the set bit that has `n` below it: first its byte, then its place in that.
fn nth_bit(word: u64, n: u64) -> u32 {
    // How many of the eight running totals, one in each byte, are `n` at most.
    let reached = |totals: u64, n: u64| {
        let flags = ((n | 0x80) * BYTES - totals) >> 7 & BYTES;
        (flags.wrapping_mul(BYTES) >> 56) as u32
    };
    let pairs = word - (word >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    let totals = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
    let shift = 8 * reached(totals, n);
    let spread = ((word >> shift & 0xff) * BYTES) & 0x8040_2010_0804_0201;
    let bits = (spread + 0x7f * BYTES) >> 7 & BYTES;
    shift + reached(bits.wrapping_mul(BYTES), n - (totals << 8 >> shift & 0xff))
}
