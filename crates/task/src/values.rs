//! A set of the values of one variable.

use smallvec::SmallVec;
use unriddle_math::bits::ones;

/// Values count from 0. Sets that are combined or compared belong to variables of one size.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Values(SmallVec<[u64; 2]>);

impl Clone for Values {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Values {
    pub fn of(size: usize, values: impl IntoIterator<Item = usize>) -> Self {
        let mut words = SmallVec::from_elem(0, size.div_ceil(64));
        values.into_iter().for_each(|value| words[value / 64] |= 1 << (value % 64));
        Self(words)
    }

    pub fn all(size: usize) -> Self {
        let word = |at: usize| u64::MAX >> (64 * (at + 1)).saturating_sub(size);
        Self((0..size.div_ceil(64)).map(word).collect())
    }

    #[inline]
    pub fn has(&self, value: usize) -> bool {
        self.0[value / 64] >> (value % 64) & 1 == 1
    }

    pub fn insert(&mut self, value: usize) {
        self.0[value / 64] |= 1 << (value % 64);
    }

    pub fn remove(&mut self, value: usize) {
        self.0[value / 64] &= !(1 << (value % 64));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        ones(self.0.iter().copied())
    }

    /// The set must not be empty.
    pub fn first(&self) -> usize {
        self.iter().next().expect("a cube allows some value of each variable")
    }

    #[inline]
    pub fn only(&self) -> Option<usize> {
        let mut values = self.iter();
        values.next().filter(|_| values.next().is_none())
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own & other != 0)
    }

    #[inline]
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & other).collect())
    }

    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own | other).collect())
    }

    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & !other).collect())
    }

    pub fn filtered(&self, size: usize, keep: impl Fn(usize) -> bool) -> Self {
        Self::of(size, self.iter().filter(|&value| keep(value)))
    }
}
