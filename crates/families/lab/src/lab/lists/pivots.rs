//! Pivots and three-way partition, for quicksort and for selection.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::Range;

use unriddle_runtime::Limit;

use super::{Desk, Tally};

/// From this length on, the pivot is a median of three medians of three.
const NINTHER: usize = 40;

impl<T, C: FnMut(&T, &T) -> Ordering, P: Tally<T>> Desk<'_, T, C, P> {
    /// The place of a pivot that is cheap, and nearly always good.
    pub fn sampled_pivot(&mut self, Range { start, end }: Range<usize>) -> usize {
        let (middle, last, step) = (start.midpoint(end), end - 1, (end - start) / 8);
        match end - start {
            ..=3 => middle,
            4..NINTHER => self.median_of_three([start, middle, last]),
            _ => {
                let centres = [start + step, middle, last - step];
                let medians = centres.map(|at| self.median_of_three([at - step, at, at + step]));
                self.median_of_three(medians)
            }
        }
    }

    fn median_of_three(&mut self, [a, b, c]: [usize; 3]) -> usize {
        let (low, high) = if self.compare(a, b) == Greater { (b, a) } else { (a, b) };
        if self.compare(high, c) != Greater {
            high
        } else if self.compare(low, c) == Less {
            c
        } else {
            low
        }
    }

    /// The place of the median of the medians of groups of five. About three tenths of the items
    /// at least are no larger, and as many no smaller.
    pub fn safe_pivot(&mut self, part: Range<usize>) -> Result<usize, Limit> {
        let groups = part.len() / 5;
        if groups == 0 {
            return Ok(self.sampled_pivot(part));
        }
        for group in 0..groups {
            self.tick(5)?;
            let median = self.median_of_five(part.start + 5 * group);
            self.swap(part.start + group, median);
        }
        let middle = part.start + groups / 2;
        self.select(part.start..part.start + groups, middle, 0)?;
        Ok(middle)
    }

    /// In six comparisons: twice, an item that is below three others is ruled out.
    fn median_of_five(&mut self, start: usize) -> usize {
        let mut pair = |a, b| if self.compare(a, b) == Greater { [b, a] } else { [a, b] };
        let (first, second) = (pair(start, start + 1), pair(start + 2, start + 3));
        let (left, kept) = if pair(first[0], second[0])[0] == first[0] {
            (first[1], second)
        } else {
            (second[1], first)
        };
        let third = pair(left, start + 4);
        if pair(third[0], kept[0])[0] == third[0] {
            pair(third[1], kept[0])[0]
        } else {
            pair(third[0], kept[1])[0]
        }
    }

    /// Puts what is less than the pivot first and what is greater last, and gives the places
    /// between. This is Bentley and McIlroy's way: equal items wait at the two ends, so that
    /// distinct items cost no extra swaps.
    pub fn partition(&mut self, part: Range<usize>, pivot: usize) -> Result<Range<usize>, Limit> {
        self.tick(part.len() as u64)?;
        let Range { start, end } = part;
        self.swap(start, pivot);
        // Equal: start..less. Less: less..left. Greater: right..greater. Equal: greater..end.
        let (mut less, mut left, mut right, mut greater) = (start + 1, start + 1, end, end);
        while left < right {
            match self.compare(left, start) {
                Less => left += 1,
                Equal => {
                    self.swap(less, left);
                    (less, left) = (less + 1, left + 1);
                }
                Greater => loop {
                    right -= 1;
                    if right == left {
                        break;
                    }
                    match self.compare(right, start) {
                        Greater => {}
                        Equal => {
                            greater -= 1;
                            self.swap(right, greater);
                        }
                        Less => {
                            self.swap(left, right);
                            left += 1;
                            break;
                        }
                    }
                },
            }
        }
        for offset in 0..(less - start).min(left - less) {
            self.swap(start + offset, left - 1 - offset);
        }
        for offset in 0..(end - greater).min(greater - right) {
            self.swap(right + offset, end - 1 - offset);
        }
        Ok(start + (left - less)..end - (greater - right))
    }

    /// Brings to `place` the item that sorting the part would. Pivots are sampled until the lengths
    /// partitioned add up to `allowance`, and safe from then on, so the work is linear at worst.
    pub fn select(
        &mut self,
        mut part: Range<usize>,
        place: usize,
        mut allowance: usize,
    ) -> Result<(), Limit> {
        while part.len() > 1 {
            let pivot = match allowance {
                0 => self.safe_pivot(part.clone())?,
                _ => self.sampled_pivot(part.clone()),
            };
            allowance = allowance.saturating_sub(part.len());
            let equal = self.partition(part.clone(), pivot)?;
            if equal.contains(&place) {
                break;
            }
            part = if place < equal.start { part.start..equal.start } else { equal.end..part.end };
        }
        Ok(())
    }
}
