//! The reflected binary Gray code, in which each word differs from the one before in one bit.

use num_bigint::BigUint;

/// The word at this index, counting from 0.
#[inline]
pub const fn encode(index: u64) -> u64 {
    index ^ (index >> 1)
}

/// The index of this word.
pub fn decode(word: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(word, |index, shift| index ^ (index >> shift))
}

/// [`encode`] at any size.
pub fn encode_big(index: &BigUint) -> BigUint {
    index ^ (index >> 1u8)
}

/// [`decode`] at any size.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_the_shorter_one_and_then_its_reflection() {
        let mut code = vec![0];
        for bit in 0..10 {
            let reflection: Vec<u64> = code.iter().rev().map(|word| word | (1 << bit)).collect();
            code.extend(reflection);
        }
        assert!((0..1024).map(encode).eq(code.iter().copied()));
        assert!(code.into_iter().map(decode).eq(0..1024));
        assert_eq!(decode(encode(u64::MAX)), u64::MAX);
    }

    #[test]
    fn big_words_decode_to_their_index() {
        for index in (0..300).map(|power| BigUint::from(3u8).pow(power) - 1u8) {
            assert_eq!(decode_big(&encode_big(&index)), index);
        }
        assert_eq!(encode_big(&1000u32.into()), encode(1000).into());
    }

    #[test]
    fn single_changes_reach_every_subset() {
        assert!(changes(3).map(|change| change.item).eq([0, 1, 0, 2, 0, 1, 0]));
        let mut subsets = vec![0];
        for Change { item, joins, subset } in changes(8) {
            let before = subsets[subsets.len() - 1];
            assert_eq!(subset, if joins { before + (1 << item) } else { before - (1 << item) });
            subsets.push(subset);
        }
        subsets.sort_unstable();
        assert!(subsets.into_iter().eq(0..256));
        assert_eq!((changes(0).count(), changes(64).take(5).count()), (0, 5));
    }
}
