//! Sets of small numbers, one bit each: [`Bits`] in a fixed number of words, and [`BitSlice`] for
//! words or bytes that are kept elsewhere.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use crate::ranking::members;

/// Bit `n % B` of element `n / B` stands for `n`, where an element has `B` bits.
pub trait BitSlice {
    fn has(&self, number: usize) -> bool;
    fn set(&mut self, number: usize);
    fn unset(&mut self, number: usize);
    fn flip(&mut self, number: usize);
    /// Bytes must make whole words.
    fn words(&self) -> impl Iterator<Item = u64>;

    fn count_ones(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, lowest first.
    fn ones(&self) -> impl Iterator<Item = usize> {
        ones(self.words())
    }
}

/// The members of the set that has these words, lowest first.
#[inline]
pub fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, word)| members(word).map(move |bit| index * 64 + bit))
}

macro_rules! bit_slice {
    ($element:ty, $bits:literal, |$slice:ident| $words:expr) => {
        impl BitSlice for [$element] {
            #[inline(always)]
            fn has(&self, number: usize) -> bool {
                self[number / $bits] >> (number % $bits) & 1 == 1
            }

            #[inline(always)]
            fn set(&mut self, number: usize) {
                self[number / $bits] |= 1 << (number % $bits);
            }

            #[inline(always)]
            fn unset(&mut self, number: usize) {
                self[number / $bits] &= !(1 << (number % $bits));
            }

            #[inline(always)]
            fn flip(&mut self, number: usize) {
                self[number / $bits] ^= 1 << (number % $bits);
            }

            #[inline(always)]
            fn words(&self) -> impl Iterator<Item = u64> {
                let $slice = self;
                $words
            }
        }
    };
}

bit_slice!(u64, 64, |words| words.iter().copied());
bit_slice!(u8, 8, |bytes| bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)));

/// A set of numbers below `64 * W`. It is ordered by the first word, then the second, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    /// Lets the compiler keep a single word in a register.
    #[inline(always)]
    fn word(number: usize) -> usize {
        if W == 1 { 0 } else { number / 64 }
    }

    #[inline(always)]
    pub fn only(number: usize) -> Self {
        Self(from_fn(|word| u64::from(word == Self::word(number)) << (number % 64)))
    }

    #[inline(always)]
    pub fn has(&self, number: usize) -> bool {
        self.0[Self::word(number)] >> (number % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        !self.is_empty()
    }

    #[inline(always)]
    pub fn has_several(self) -> bool {
        self.members().nth(1).is_some()
    }

    #[inline(always)]
    pub fn len(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// Takes out the lowest member. The one branch is on whether there is any, which suits sets of
    /// few members in few words.
    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let (mut lowest, mut is_before) = (0, true);
        for word in &mut self.0 {
            lowest += word.trailing_zeros() as usize * usize::from(is_before);
            let rest = *word & word.wrapping_sub(u64::from(is_before));
            is_before &= *word == 0;
            *word = rest;
        }
        Some(lowest)
    }

    /// Lowest first.
    #[inline(always)]
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while W > 1 && index + 1 < W && self.0[index] == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let bit = (*word != 0).then(|| word.trailing_zeros() as usize)?;
            *word &= *word - 1;
            Some(index * 64 + bit)
        })
    }

    /// As [`members`](Self::members), in a loop that unrolls.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The union of the members' rows.
    #[inline(always)]
    pub fn spread(self, rows: &[Self]) -> Self {
        let mut union = Self::EMPTY;
        self.for_each(|member| union |= rows[member]);
        union
    }

    pub fn mapped(self, map: &[usize]) -> Self {
        self.members().map(|member| map[member]).collect()
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut bits = Self::EMPTY;
        numbers.into_iter().for_each(|number| bits.0[Self::word(number)] |= 1 << (number % 64));
        bits
    }
}

macro_rules! word_by_word {
    ($operator:ident::$method:ident, $assign:ident::$update:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }

        impl<const W: usize> $assign for Bits<W> {
            #[inline(always)]
            fn $update(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

word_by_word!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
word_by_word!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
word_by_word!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
word_by_word!(Sub::sub, SubAssign::sub_assign, |a, b| a.bitand(!b));
