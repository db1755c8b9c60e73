//! Bucket sort: as many buckets of equal width as there are items.

use std::cmp::Ordering;

use unriddle_runtime::Limit;

use crate::lab::lists::{Desk, Tally};

/// A fuller bucket is merge sorted, so that skewed values do not make the sort quadratic.
const MOST_INSERTED: usize = 32;

impl<T: Copy, C: FnMut(&T, &T) -> Ordering, P: Tally<T>> Desk<'_, T, C, P> {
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
