//! How many cycles a random permutation has, fixed points included.

use num_bigint::BigUint;
use num_integer::Integer;
use unriddle_runtime::{Limit, Meter};

/// The permutations of `n` points with 0, 1, …, n cycles: Stirling's numbers of the first kind.
pub fn stirling(n: u32, meter: &mut Meter) -> Result<Vec<BigUint>, Limit> {
    let mut row = vec![BigUint::ONE];
    for points in 0..n {
        meter.tick(u64::from(points).pow(2))?;
        // A new point is a cycle of its own, or follows one of the others.
        row.insert(0, BigUint::ZERO);
        for cycles in 0..row.len() - 1 {
            let joined = &row[cycles + 1] * points;
            row[cycles] += joined;
        }
    }
    Ok(row)
}

/// The mean, 1 + 1/2 + … + 1/n, in lowest terms.
pub fn harmonic(n: u32, meter: &mut Meter) -> Result<(BigUint, BigUint), Limit> {
    let (mut above, mut below) = (BigUint::ZERO, BigUint::ONE);
    let common =
        |big: &BigUint, small: u32| small.gcd(&(big % small).iter_u32_digits().next().unwrap_or(0));
    for term in 1..=n {
        meter.tick(1 + below.bits() / 64)?;
        // Only what the two denominators share can cancel from the sum.
        let shared = common(&below, term);
        let rest = below / shared;
        above = above * (term / shared) + &rest;
        let cancelled = common(&above, shared);
        above /= cancelled;
        below = rest * (term / cancelled);
    }
    Ok((above, below))
}
