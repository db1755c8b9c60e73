//! A set of cells. Bit `row * cols + col` stands for a cell, so one word holds an 8x8 board.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn only(cell: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[Self::word(cell)] = 1 << (cell % 64);
        bits
    }

    /// Lets the compiler keep a single word in a register.
    fn word(cell: usize) -> usize {
        if WORDS == 1 { 0 } else { cell / 64 }
    }

    pub fn has(&self, cell: usize) -> bool {
        self.0[Self::word(cell)] >> (cell % 64) & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    pub fn first(self) -> Option<usize> {
        self.cells().next()
    }

    pub fn has_several(self) -> bool {
        self.cells().nth(1).is_some()
    }

    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while WORDS > 1 && index + 1 < WORDS && self.0[index] == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let bit = (*word != 0).then(|| word.trailing_zeros() as usize)?;
            *word &= *word - 1;
            Some(index * 64 + bit)
        })
    }

    pub fn mapped(self, map: &[usize]) -> Self {
        self.cells().map(|cell| map[cell]).collect()
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut bits = Self::NONE;
        for cell in cells {
            bits.0[Self::word(cell)] |= 1 << (cell % 64);
        }
        bits
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const WORDS: usize> BitAndAssign for Bits<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
