//! The reflected Gray code.

mod picture;
mod requests;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use unriddle_math::gray;

pub(super) use requests::{VERB, answer};

/// The word of the reflected Gray code at this index, counting from 0.
pub fn gray_encode(index: &BigUint) -> BigUint {
    gray::encode_big(index)
}

/// The index of this word in the reflected Gray code.
pub fn gray_decode(word: &BigUint) -> BigUint {
    gray::decode_big(word)
}
