//! A set of heap sizes, one bit each.

use unriddle_math::ranking::members;
use unriddle_runtime::{Control, Limit, Reservation};

/// Bit `n % 8` of byte `n / 8` stands for `n`.
#[derive(Debug)]
pub struct Bits {
    pub bytes: Vec<u8>,
    _reservation: Reservation,
}

impl Bits {
    /// An empty set with room for the numbers below `length`.
    pub fn new(length: usize, control: &Control) -> Result<Self, Limit> {
        let bytes = length.div_ceil(64) * 8;
        Ok(Self { _reservation: control.reserve(bytes as u64)?, bytes: vec![0; bytes] })
    }

    pub fn contains(&self, number: usize) -> bool {
        self.bytes[number / 8] >> (number % 8) & 1 == 1
    }

    pub fn insert(&mut self, number: usize) {
        self.bytes[number / 8] |= 1 << (number % 8);
    }

    pub fn remove(&mut self, number: usize) {
        self.bytes[number / 8] &= !(1 << (number % 8));
    }

    pub fn count(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// The members in ascending order.
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.words()
            .enumerate()
            .flat_map(|(index, word)| members(word).map(move |bit| index * 64 + bit))
    }

    fn words(&self) -> impl Iterator<Item = u64> {
        self.bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
    }
}
