//! The values of an octal game, heap by heap.
//!
//! A heap has too many splits to try them all. Those with a small or a [rare](super::sparse) part
//! are marked first, and reach most values. A value that is still missing is the answer if it is
//! common. If it is rare, vectors scan the other splits for it, and seldom have far to go.

use multiversion::multiversion;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::rules::{NOTHING, ONE_HEAP, TWO_HEAPS};
use super::sequence::{Cycle, Sequence, repeat};
use super::sparse::Sparse;

/// A scan tests this many splits at a time.
const CHUNK: usize = 64;
const VALUES: usize = 1 << u16::BITS;

pub struct Octal {
    digits: Vec<u8>,
    /// The takes that may leave one heap, and those that may leave two.
    shrinking: Vec<usize>,
    splitting: Vec<usize>,
    /// Only for a game without splits.
    misere: bool,
    values: Vec<u16>,
    /// The values from heap 1 on, each chunk reversed, so that it lines up with the larger parts.
    mirror: Vec<[u16; CHUNK]>,
    /// A power of two above every value. Splits with a part up to this size count as small.
    width: usize,
    /// A ring with a row of `width` bits for each recent size: values that its splits are known to
    /// reach. The takes that split share these.
    rows: Vec<u64>,
    marks: Box<[u8; VALUES]>,
    options: Vec<u64>,
    sparse: Sparse,
    /// No value so far has depended on a split whose parts both exceed this, and no rare heap does.
    reach: usize,
    reservation: Reservation,
}

impl Octal {
    pub fn new(digits: &[u8], misere: bool, control: &Control) -> Result<Self, Limit> {
        let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
        let splitting: Vec<usize> = with(TWO_HEAPS);
        let mut game = Self {
            digits: digits.to_vec(),
            shrinking: with(ONE_HEAP),
            sparse: Sparse::new(&splitting),
            splitting,
            misere,
            values: Vec::new(),
            mirror: Vec::new(),
            width: 64,
            rows: Vec::new(),
            marks: Box::new([0; VALUES]),
            options: Vec::new(),
            reach: 0,
            reservation: control.reserve(VALUES as u64)?,
        };
        game.refresh();
        Ok(game)
    }

    fn row_start(&self, size: usize) -> usize {
        (size & (self.digits.len().next_power_of_two() - 1)) * (self.width / 64)
    }

    /// Chooses the mask again, and makes the rows agree with it and with the width.
    fn refresh(&mut self) {
        self.options.resize(self.width / 64, 0);
        self.rows.resize(self.digits.len().next_power_of_two() * self.options.len(), 0);
        if !self.splitting.is_empty() {
            self.sparse.choose(&self.values, self.width);
            let known = self.values.len();
            (known.saturating_sub(self.digits.len())..known).for_each(|size| self.mark(size));
        }
    }

    /// Fills the row of a size from its splits with a small or a rare part.
    fn mark(&mut self, size: usize) {
        let (start, depth) = (self.row_start(size), self.width.min(size / 2));
        let (parts, marks) = (&self.values[..size], &mut *self.marks);
        if depth > 0 {
            for (small, large) in parts[1..=depth].iter().zip(parts[size - depth..].iter().rev()) {
                marks[usize::from(small ^ large)] = 1;
            }
        }
        // Splits with a rare part up to the depth are marked already.
        let rare = &self.sparse.rare;
        for &(part, value) in &rare[rare.partition_point(|it| it.0 as usize <= depth)..] {
            if let Some(other) =
                parts.get(size.wrapping_sub(part as usize)).filter(|_| (part as usize) < size)
            {
                marks[usize::from(value ^ other)] = 1;
            }
        }
        let words = marks[..self.width].as_chunks_mut::<64>().0;
        for (word, bytes) in self.rows[start..].iter_mut().zip(words) {
            // The product gathers the low bits of eight bytes into its top byte.
            let gather =
                |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *word = bytes.as_chunks().0.iter().rfold(0, |word, &eight| word << 8 | gather(eight));
            bytes.fill(0);
        }
        self.reach = self.reach.max(depth).max(rare.last().map_or(0, |it| it.0 as usize));
    }

    /// The value of the next heap. Adds the work that it took to `steps`.
    fn next_value(&mut self, steps: &mut usize) -> usize {
        let heap = self.values.len();
        self.options.fill(0);
        if self.digits.get(heap).is_some_and(|digit| digit & NOTHING != 0) {
            self.options[0] = 1 << self.values[0];
        }
        for &take in self.shrinking.iter().take_while(|&&take| take < heap) {
            let value = usize::from(self.values[heap - take]);
            self.options[value / 64] |= 1 << (value % 64);
        }
        if self.misere {
            // It loses if it has moves, and all lead to a win.
            return usize::from(self.options[0] != 0b10);
        }
        if !self.splitting.is_empty() {
            self.mark(heap);
            *steps += self.width + self.sparse.rare.len();
        }
        for &take in self.splitting.iter().take_while(|&&take| take < heap) {
            let row = &self.rows[self.row_start(heap - take)..];
            self.options.iter_mut().zip(row).for_each(|(options, row)| *options |= row);
        }
        for index in 0..self.options.len() {
            let mut missing = !self.options[index];
            while missing != 0 {
                let value = index * 64 + missing.trailing_zeros() as usize;
                if self.sparse.is_common(heap, value) || !self.is_split_value(value, steps) {
                    return value;
                }
                missing &= missing - 1;
            }
        }
        self.width
    }

    /// Whether one of the next heap's unmarked splits reaches the value.
    fn is_split_value(&mut self, value: usize, steps: &mut usize) -> bool {
        let (heap, first) = (self.values.len(), self.width / CHUNK);
        if self.splitting.is_empty() || heap / 2 <= self.width {
            return false;
        }
        while self.mirror.len() * CHUNK < heap / 2 {
            let end = (self.mirror.len() + 1) * CHUNK;
            self.mirror.push(std::array::from_fn(|back| self.values[end - back]));
        }
        let found = scan(&self.values, &self.mirror, first, &self.splitting, value as u16);
        let chunks = found.map_or(self.mirror.len(), |(chunk, _)| chunk + 1);
        *steps += 4 * (chunks - first) * self.splitting.len();
        if let Some((_, size)) = found {
            self.reach = self.reach.max(chunks * CHUNK);
            let word = self.row_start(size) + value / 64;
            self.rows[word] |= 1 << (value % 64);
        }
        found.is_some()
    }
}

/// The first chunk of smaller parts from `first` on, and the size that is split, by which the next
/// heap reaches `wanted`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn scan(
    values: &[u16],
    mirror: &[[u16; CHUNK]],
    first: usize,
    takes: &[usize],
    wanted: u16,
) -> Option<(usize, usize)> {
    for (chunk, smaller) in mirror.iter().enumerate().skip(first) {
        for take in takes {
            let size = values.len().saturating_sub(*take);
            if chunk * CHUNK >= size / 2 {
                break;
            }
            let larger = values[..size - chunk * CHUNK].last_chunk::<CHUNK>()?;
            let mut hit = false;
            for (small, large) in smaller.iter().zip(larger) {
                hit |= small ^ large == wanted;
            }
            if hit {
                return Some((chunk, size));
            }
        }
    }
    None
}

impl Sequence for Octal {
    fn known(&self) -> usize {
        self.values.len()
    }

    fn value(&self, heap: usize) -> u32 {
        self.values[heap].into()
    }

    fn extend_to(&mut self, length: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let more = length - self.values.len();
        // Two bytes a heap for the values, and up to two for the mirror and the rare heaps.
        self.reservation.grow(4 * more as u64)?;
        self.values.reserve_exact(more);
        self.refresh();
        for heap in self.values.len()..length {
            let mut steps = 8 + self.digits.len();
            let value = u16::try_from(self.next_value(&mut steps)).map_err(|_| Limit::Length)?;
            self.values.push(value);
            let is_wider = usize::from(value) == self.width;
            if is_wider {
                self.width *= 2;
            }
            if self.sparse.note(heap, value) || is_wider {
                self.refresh();
            }
            meter.tick(steps as u64)?;
        }
        Ok(())
    }

    /// Either of two proofs will do, and each asks that a window of the last values came before.
    ///
    /// By Guy and Smith, if no take exceeds `t`, and G(n + p) = G(n) for `s <= n < 2s + p + t`,
    /// where `s >= 1`, then that holds for every `n >= s`.
    ///
    /// Or the window is longer than `t + reach`, so that the heaps of its last period are common.
    /// Each of those reaches all lower values by splits with a part within the reach, and only such
    /// a split could reach its own. The heap one period later has splits with the same values.
    fn cycle(&self, control: &Control) -> Result<Option<Cycle>, Limit> {
        let (known, largest_take) = (self.values.len(), self.digits.len() - 1);
        let mut window = known - known.saturating_sub(largest_take) / 2;
        if self.sparse.is_useful || self.splitting.is_empty() {
            let last_rare = self.sparse.rare.last().map_or(0, |it| it.0 as usize);
            window = window.min(largest_take + self.reach.max(last_rare) + 1);
        }
        // Heap 0 is no part of a split, so both proofs leave it out.
        Ok(repeat(&self.values[1..], window, control)?.map(|Cycle { start, length }| {
            let from_zero = start == 0 && self.values[0] == self.values[length];
            Cycle { start: if from_zero { 0 } else { start + 1 }, length }
        }))
    }
}
