//! Permutations and combinations of any size: listing, ranking and drawing them, and some famous
//! ones. Ranks count from 0, and so do points, except in a combination.

pub mod combinations;
pub mod cycle_counts;
pub mod josephus;
pub mod lehmer;
pub mod listing;
pub mod remaining;
pub mod rotation;

use itertools::Itertools;
use num_bigint::BigUint;
use rand::{Rng, RngExt};
use unriddle_runtime::{Limit, Meter};

/// Multiplies halves of like size, which is far quicker than one factor at a time.
pub fn product(factors: &[u64], meter: &mut Meter) -> Result<BigUint, Limit> {
    meter.tick(factors.len() as u64)?;
    if factors.len() <= 16 {
        return Ok(factors.iter().fold(BigUint::ONE, |product, &factor| product * factor));
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    Ok(product(left, meter)? * product(right, meter)?)
}

/// The same for numbers of any size, where no limit applies.
pub fn big_product(numbers: Vec<BigUint>) -> BigUint {
    numbers.into_iter().tree_reduce(|left, right| left * right).unwrap_or(BigUint::ONE)
}

/// A uniform number below a positive bound. It rejects, since a remainder would be biased.
pub fn below(bound: u64, random: &mut impl Rng) -> u64 {
    let mask = u64::MAX >> (bound - 1).leading_zeros().min(63);
    loop {
        let number = random.random::<u64>() & mask;
        if number < bound {
            return number;
        }
    }
}

/// The same, of any size.
pub fn big_below(bound: &BigUint, random: &mut impl Rng) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let number = BigUint::new((0..words).map(|_| random.random()).collect());
        let number = number >> (32 * words - bound.bits());
        if number < *bound {
            return number;
        }
    }
}

/// Fisher-Yates: each place takes one of the items up to it, its own included.
pub fn shuffle<T>(items: &mut [T], random: &mut impl Rng, meter: &mut Meter) -> Result<(), Limit> {
    for place in 1..items.len() {
        meter.tick(1)?;
        items.swap(place, below(place as u64 + 1, random) as usize);
    }
    Ok(())
}

/// A quotient of numbers that may each be too large for a float. The divisor is not 0.
pub fn ratio(above: &BigUint, below: &BigUint) -> f64 {
    let split = |number: &BigUint| {
        let shift = number.bits().saturating_sub(64);
        ((number >> shift).iter_u64_digits().next().unwrap_or(0) as f64, shift as f64)
    };
    let (above, below) = (split(above), split(below));
    above.0 / below.0 * (above.1 - below.1).exp2()
}
