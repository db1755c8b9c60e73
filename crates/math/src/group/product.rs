//! Multiplying many big numbers.

use num_bigint::BigUint;

/// Multiplies in pairs, since big numbers multiply fastest with others of their size.
pub fn product(mut numbers: Vec<BigUint>) -> BigUint {
    while numbers.len() > 1 {
        numbers = numbers.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    numbers.into_iter().product()
}
