//! The values of a subtraction game, heap by heap.

use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::sequence::{Cycle, Sequence, repeat};
use super::takes::Takes;

/// A range of takes this long is cheaper to slide than to scan.
const LONG_RANGE: usize = 6;

pub struct Subtraction {
    singles: Vec<u32>,
    ranges: Vec<(usize, usize)>,
    least: usize,
    /// The largest take, if there is one and no heap of the table lies below it.
    largest: Option<usize>,
    misere: bool,
    values: Vec<u32>,
    /// For each value, the last heap that reached it by a single take.
    reached_by: Vec<u32>,
    /// For each value, how many takes within the ranges reach it from the present heap.
    counts: Vec<u32>,
    /// A bit for each value whose count is not 0.
    counted: Vec<u64>,
    reservation: Reservation,
}

impl Subtraction {
    /// For the heaps up to `upto`.
    pub fn new(takes: &Takes, misere: bool, upto: usize, control: &Control) -> Result<Self, Limit> {
        let (mut singles, mut ranges) = (Vec::new(), Vec::new());
        let (mut reservation, mut largest) = (control.reserve(0)?, None);
        if takes.is_finite() {
            for (least, most) in takes.ranges_upto(upto) {
                match most - least >= LONG_RANGE {
                    true => ranges.push((least, most)),
                    false => singles.extend(least as u32..=most as u32),
                }
            }
            largest = takes.ranges.last().and_then(|(_, most)| usize::try_from(most).ok());
        } else {
            let bits = takes.bits(upto, control)?;
            reservation.grow(4 * bits.bytes.count_ones() as u64)?;
            singles.reserve_exact(bits.bytes.count_ones());
            singles.extend(bits.bytes.ones().map(|take| take as u32));
        }
        let firsts = [singles.first().map(|&take| take as usize), ranges.first().map(|it| it.0)];
        Ok(Self {
            least: firsts.into_iter().flatten().min().unwrap_or(usize::MAX),
            largest: largest.filter(|&largest| largest <= upto),
            singles,
            ranges,
            misere,
            values: Vec::new(),
            reached_by: Vec::new(),
            counts: Vec::new(),
            counted: Vec::new(),
            reservation,
        })
    }

    /// Moves the ranges on from the heap before this one.
    fn slide(&mut self, heap: usize) {
        for &(least, most) in self.ranges.iter().take_while(|(least, _)| *least <= heap) {
            let entering = self.values[heap - least] as usize;
            self.counts[entering] += 1;
            self.counted[entering / 64] |= 1 << (entering % 64);
            if heap > most {
                let leaving = self.values[heap - most - 1] as usize;
                self.counts[leaving] -= 1;
                self.counted[leaving / 64] ^=
                    u64::from(self.counts[leaving] == 0) << (leaving % 64);
            }
        }
    }

    fn least_unreached(&self, heap: usize) -> usize {
        for (index, &word) in self.counted.iter().enumerate() {
            let mut free = !word;
            while free != 0 {
                let value = index * 64 + free.trailing_zeros() as usize;
                if self.reached_by[value] != heap as u32 {
                    return value;
                }
                free &= free - 1;
            }
        }
        self.counts.len()
    }
}

impl Sequence for Subtraction {
    fn known(&self) -> usize {
        self.values.len()
    }

    fn value(&self, heap: usize) -> u32 {
        self.values[heap]
    }

    fn extend_to(&mut self, length: usize, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let more = length - self.values.len();
        self.reservation.grow(4 * more as u64)?;
        self.values.reserve_exact(more);
        let mut usable = 0;
        for heap in self.values.len()..length {
            while self.singles.get(usable).is_some_and(|&take| take as usize <= heap) {
                usable += 1;
            }
            meter.tick((4 + usable + self.ranges.len() + self.counted.len()) as u64)?;
            for &take in &self.singles[..usable] {
                self.reached_by[self.values[heap - take as usize] as usize] = heap as u32;
            }
            self.slide(heap);
            let value = match self.misere {
                true if heap < self.least => 1,
                true => self.least_unreached(heap).min(1),
                false => self.least_unreached(heap),
            };
            if value >= self.counts.len() {
                self.reservation.grow(2 * (64 * 8 + 8))?;
                self.reached_by.extend([u32::MAX; 64]);
                self.counts.extend([0; 64]);
                self.counted.push(0);
            }
            self.values.push(value as u32);
        }
        Ok(())
    }

    /// From the largest take on, each value follows from that many before it, by the same rule.
    fn cycle(&self, control: &Control) -> Result<Option<Cycle>, Limit> {
        self.largest.map_or(Ok(None), |window| repeat(&self.values, window, control))
    }
}
