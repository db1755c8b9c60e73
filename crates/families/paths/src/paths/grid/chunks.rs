//! The array of counts: a chunk for each set of columns that plugs occupy, in order of the sets as
//! numbers, and in each chunk a count for each word of brackets.

use std::marker::PhantomData;
use std::ops::Range;

use unriddle_math::ranking::binomial;

use super::brackets::word_count;

/// The counts in an array over `columns` columns.
pub fn state_count(columns: usize) -> u64 {
    (1..=columns).step_by(2).map(|plugs| binomial(columns, plugs) * word_count(plugs)).sum()
}

/// Where each chunk starts. Only sets of an odd size have chunks, so a set's lowest bit is implied.
/// An array over fewer columns uses the first part of the same table.
pub struct Offsets(Vec<usize>);

impl Offsets {
    pub fn bytes(width: usize) -> u64 {
        (4 << width) + 8
    }

    pub fn new(width: usize) -> Self {
        Self::with_sizes(width, word_count)
    }

    /// With this much room for a chunk of so many plugs.
    pub fn with_sizes(width: usize, size: fn(usize) -> u64) -> Self {
        let sizes: Vec<usize> = (0..=width).map(|upper| size(upper | 1) as usize).collect();
        let mut offsets = Vec::with_capacity((1 << (width - 1)) + 1);
        offsets.push(0);
        for upper in 0..1usize << (width - 1) {
            offsets.push(offsets[upper] + sizes[upper.count_ones() as usize]);
        }
        Self(offsets)
    }

    #[cfg(feature = "gpu")]
    pub fn starts(&self) -> &[usize] {
        &self.0
    }

    #[inline(always)]
    pub fn chunk(&self, set: u64) -> Range<usize> {
        assert!(!unriddle_runtime::CHECKS || set.count_ones() % 2 == 1);
        self.0[set as usize >> 1]..self.0[(set as usize >> 1) + 1]
    }
}

/// An array whose chunks several threads change at once.
pub struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    offsets: &'a Offsets,
    array: PhantomData<&'a mut [T]>,
}

// SAFETY: the only access is through `chunk`, whose callers keep to different chunks.
#[allow(unsafe_code)]
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    pub fn new(array: &'a mut [T], offsets: &'a Offsets) -> Self {
        Self { start: array.as_mut_ptr(), len: array.len(), offsets, array: PhantomData }
    }

    /// # Safety
    /// `set` has an odd size, and nothing else uses its chunk while the result lives.
    #[inline(always)]
    #[allow(unsafe_code, clippy::mut_from_ref)]
    pub unsafe fn chunk(&self, set: u64) -> &mut [T] {
        let range = self.offsets.chunk(set);
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: the range lies in the array, which is borrowed for `'a`. Different sets of odd
        // size have ranges that do not overlap, and the caller has this one alone.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }
}
