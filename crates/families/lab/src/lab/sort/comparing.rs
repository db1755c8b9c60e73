//! The sorts that compare items: selection, insertion, Shell, merge, quick and bucket.

use std::cmp::Ordering::{self, Greater, Less};
use std::iter::successors;
use std::ops::Range;

use unriddle_runtime::Limit;

use super::SortMethod;
use crate::lab::lists::{Desk, Tally};

/// A fuller bucket is merge sorted, so that skewed values do not make the sort quadratic.
const MOST_INSERTED: usize = 32;

impl<T: Clone, C: FnMut(&T, &T) -> Ordering, P: Tally<T>> Desk<'_, T, C, P> {
    /// Any method that needs keys stands for merge sort here.
    pub fn sort(&mut self, method: SortMethod) -> Result<(), Limit> {
        let length = self.list.len();
        match method {
            SortMethod::Selection => self.selection_sort(),
            SortMethod::Insertion => self.insertion_sort(0..length, 1),
            SortMethod::Shell => {
                let gaps = successors(Some(1usize), |gap| gap.checked_mul(3)?.checked_add(1));
                self.shell_sort(gaps.take_while(|&gap| gap <= length / 3).last().unwrap_or(1), 3)
            }
            SortMethod::ShellHalving => self.shell_sort(length / 2, 2),
            SortMethod::Quick => self.quick_sort(0..length, 2 * length.max(1).ilog2()),
            SortMethod::Merge | SortMethod::Auto | SortMethod::Bucket | SortMethod::Radix => {
                let _memory = self.control.reserve(size_of_val(self.list) as u64 / 2)?;
                self.merge_sort(0..length, &mut Vec::with_capacity(length / 2))
            }
        }
    }

    fn selection_sort(&mut self) -> Result<(), Limit> {
        let length = self.list.len();
        for place in 0..length {
            self.tick((length - place) as u64)?;
            let mut least = place;
            for other in place + 1..length {
                if self.compare(other, least) == Less {
                    least = other;
                }
            }
            self.swap(place, least);
        }
        Ok(())
    }

    /// Sorts each set of items that lie `gap` apart.
    fn insertion_sort(&mut self, part: Range<usize>, gap: usize) -> Result<(), Limit> {
        for place in part.start + gap..part.end {
            let mut hole = place;
            if self.compare(place, place - gap) == Less {
                let lifted = self.list[place].clone();
                self.tally.copied(1);
                loop {
                    self.write(hole, self.list[hole - gap].clone());
                    hole -= gap;
                    if hole < part.start + gap
                        || self.compare_lifted(&lifted, hole, hole - gap) != Less
                    {
                        break;
                    }
                }
                self.write(hole, lifted);
            }
            self.tick((place - hole) as u64 + 1)?;
        }
        Ok(())
    }

    fn shell_sort(&mut self, mut gap: usize, divisor: usize) -> Result<(), Limit> {
        while gap > 0 {
            self.insertion_sort(0..self.list.len(), gap)?;
            gap /= divisor;
        }
        Ok(())
    }

    fn merge_sort(&mut self, part: Range<usize>, spare: &mut Vec<T>) -> Result<(), Limit> {
        if part.len() < 2 {
            return Ok(());
        }
        let middle = part.start.midpoint(part.end);
        self.merge_sort(part.start..middle, spare)?;
        self.merge_sort(middle..part.end, spare)?;
        self.tick(part.len() as u64)?;
        spare.extend_from_slice(&self.list[part.start..middle]);
        self.tally.copied(spare.len());
        let (mut place, mut right) = (part.start, middle);
        for (left, from) in spare.drain(..).zip(part.start..) {
            while right < part.end && self.compare_lifted(&left, from, right) == Greater {
                self.write(place, self.list[right].clone());
                (place, right) = (place + 1, right + 1);
            }
            self.write(place, left);
            place += 1;
        }
        Ok(())
    }

    /// Past `depth` levels the pivots are safe ones, so no input is quadratic. Only the shorter
    /// side is a recursive call, so the stack stays logarithmic.
    fn quick_sort(&mut self, mut part: Range<usize>, mut depth: u32) -> Result<(), Limit> {
        while part.len() > 1 {
            let pivot = match depth {
                0 => self.safe_pivot(part.clone())?,
                _ => self.sampled_pivot(part.clone()),
            };
            depth = depth.saturating_sub(1);
            let equal = self.partition(part.clone(), pivot)?;
            let (left, right) = (part.start..equal.start, equal.end..part.end);
            let (shorter, longer) =
                if left.len() <= right.len() { (left, right) } else { (right, left) };
            self.quick_sort(shorter, depth)?;
            part = longer;
        }
        Ok(())
    }
}

impl<T: Copy, C: FnMut(&T, &T) -> Ordering, P: Tally<T>> Desk<'_, T, C, P> {
    /// As many buckets of equal width as there are items.
    pub fn bucket_sort(&mut self, position: impl Fn(&T) -> f64) -> Result<(), Limit> {
        let length = self.list.len();
        let _memory =
            self.control.reserve((length * (size_of::<T>() + size_of::<usize>())) as u64)?;
        // Halves of two doubles have a finite difference.
        let half = |item: &T| position(item) / 2.0;
        let finite = self.list.iter().map(half).filter(|half| half.is_finite());
        let (low, high) =
            finite.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let scale = if low < high { (length as f64 / (high - low)).min(f64::MAX) } else { 1.0 };
        // Each operation rounds without reversing any two values, and the cast saturates.
        let bucket = |item: &T| (((half(item) - low) * scale) as usize).min(length - 1);

        let mut ends = vec![0; length];
        for place in 0..length {
            self.tick(1)?;
            ends[bucket(&self.list[place])] += 1;
        }
        let mut sum = 0;
        for end in &mut ends {
            sum += std::mem::replace(end, sum);
        }
        let mut spare = self.list.to_vec();
        for item in &spare {
            if let Err(limit) = self.tick(1) {
                self.list.copy_from_slice(&spare);
                return Err(limit);
            }
            let end = &mut ends[bucket(item)];
            self.list[*end] = *item;
            *end += 1;
        }
        self.tally.copied(length);
        self.tally.wrote(0, self.list);

        spare.clear();
        let mut start = 0;
        for end in ends {
            match end - start {
                ..=MOST_INSERTED => self.insertion_sort(start..end, 1)?,
                _ => self.merge_sort(start..end, &mut spare)?,
            }
            start = end;
        }
        Ok(())
    }
}
