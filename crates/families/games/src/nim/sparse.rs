//! The split of an octal game's heaps into rare and common ones.
//!
//! A heap is common if its value has an odd number of bits under a mask. Two common parts, or two
//! rare ones, then add up to a rare value, so only a split with one rare part can reach a common
//! value. With a good mask, those splits are few.
//!
//! If every take that splits has the same parity, the mask may also hold the parity of the heap's
//! distance from such a take: those of two parts add up to that of the heap they came from.

#[derive(Default)]
pub struct Sparse {
    /// The parity of every take that splits, if they agree.
    parity: Option<usize>,
    mask: usize,
    /// Each rare heap from 1 on, with its value. Complete only if `is_useful`.
    pub rare: Vec<(u32, u16)>,
    pub is_useful: bool,
    /// How many of the first `tallied` heaps have each key.
    tally: Vec<i64>,
    tallied: usize,
    /// The number of rare heaps at which the mask is chosen again.
    most_rare: usize,
}

/// With more than one rare heap in this many, vectors scan all splits faster than a list the rare.
const RARITY: usize = 32;

impl Sparse {
    pub fn new(splitting_takes: &[usize]) -> Self {
        let parity = splitting_takes.first().map(|take| take % 2);
        let parity = parity.filter(|&it| splitting_takes.iter().all(|take| take % 2 == it));
        Self { parity, tallied: 1, ..Self::default() }
    }

    fn key(&self, heap: usize, value: usize) -> usize {
        2 * value + self.parity.map_or(0, |parity| (heap + parity) % 2)
    }

    /// Whether the rare heaps are listed, and this heap with this value would not be among them.
    pub fn is_common(&self, heap: usize, value: usize) -> bool {
        self.is_useful && (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }

    /// Takes note of a new heap, and says whether the mask should now be chosen again.
    pub fn note(&mut self, heap: usize, value: u16) -> bool {
        if self.is_useful && !self.is_common(heap, value.into()) {
            self.rare.push((heap as u32, value));
        }
        self.rare.len() > self.most_rare
    }

    /// Chooses the mask that leaves the fewest rare heaps. Values lie below `width`, a power of 2.
    pub fn choose(&mut self, values: &[u16], width: usize) {
        self.tally.resize(2 * width, 0);
        for (heap, &value) in values.iter().enumerate().skip(self.tallied) {
            let key = self.key(heap, value.into());
            self.tally[key] += 1;
        }
        self.tallied = self.tallied.max(values.len());
        let surplus = walsh_hadamard(self.tally.clone());
        let mask = (0..surplus.len()).min_by_key(|&mask| surplus[mask]).unwrap_or(0);
        let rare = ((surplus[0] + surplus[mask]) / 2) as usize;
        let is_useful = rare < values.len() / RARITY;
        if (mask, is_useful) != (self.mask, self.is_useful) {
            (self.mask, self.is_useful) = (mask, is_useful);
            self.rare.clear();
            for (heap, &value) in values.iter().enumerate().skip(1) {
                self.note(heap, value);
            }
        }
        self.most_rare = rare + rare / 4 + 16;
    }
}

/// For each mask, the keys of even parity under it less those of odd parity.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for half in (0..counts.len().ilog2()).map(|bit| 1 << bit) {
        for pair in counts.chunks_exact_mut(2 * half) {
            let (lows, highs) = pair.split_at_mut(half);
            for (low, high) in lows.iter_mut().zip(highs) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
    counts
}
