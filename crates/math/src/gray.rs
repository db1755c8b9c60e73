//! The reflected binary Gray code, in which each word differs from the one before in one bit.

use num_bigint::BigUint;

/// The word at this index, counting from 0.
#[inline]
pub const fn encode(index: u64) -> u64 {
    index ^ (index >> 1)
}

/// The word of the reflected Gray code at this index, counting from 0.
pub fn encode_big(index: &BigUint) -> BigUint {
    index ^ (index >> 1u8)
}

/// The index of this word in the reflected Gray code.
pub fn decode_big(word: &BigUint) -> BigUint {
    let shifts = (0..u64::BITS).map(|power| 1u64 << power).take_while(|&shift| shift < word.bits());
    shifts.fold(word.clone(), |index, shift| (&index >> shift) ^ index)
}

/// The ruler sequence: the bit, counting from 0, that changes on the way to the word at `index`,
/// which is at least 1.
#[inline]
pub const fn ruler(index: u64) -> u32 {
    index.trailing_zeros()
}

/// One step from a subset to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Counting from 0.
    pub item: u32,
    /// Whether the item joins the subset, or else leaves it.
    pub joins: bool,
    /// The subset after the step, with a bit per item.
    pub subset: u64,
}

/// The steps that lead from the empty set through every other subset of at most 64 items.
pub fn changes(items: u32) -> impl Iterator<Item = Change> {
    let last = u64::MAX.unbounded_shr(u64::BITS.saturating_sub(items));
    (0..last).map(|before| {
        let (item, subset) = (ruler(before + 1), encode(before + 1));
        Change { item, joins: (subset >> item) & 1 == 1, subset }
    })
}
