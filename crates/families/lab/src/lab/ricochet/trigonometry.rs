//! Proved bounds on a sine and a cosine, in fixed point. A unit is 2 to the power `-bits`.

use num_bigint::BigInt;
use num_traits::{One, Zero};
use unriddle_runtime::{Limit, Meter};

use super::shot::Fraction;

/// A lower and an upper bound.
pub type Bounds = [BigInt; 2];

/// The sine and the cosine of an angle from 0 to 90 degrees, for 64 bits or more.
///
/// Each arctangent has under `bits / 4 + 1` terms that are each off by under 3 units, with a tail
/// under 2, so π is off by under `17·bits` and the angle by under `9·bits`. Neither function
/// magnifies that. Taylor's series adds under `bits` terms, each off by under 4 units, with a tail
/// under 8. The bounds allow `32·bits`.
pub fn sine_and_cosine(
    degrees: &Fraction,
    bits: u64,
    meter: &mut Meter<'_>,
) -> Result<[Bounds; 2], Limit> {
    let pi = arctangent_of_inverse(5, bits) * 16u8 - arctangent_of_inverse(239, bits) * 4u8;
    let angle = pi * &degrees.numerator / (&degrees.denominator * 180u8);
    let (mut sine, mut cosine) = (BigInt::zero(), BigInt::zero());
    let (mut term, mut power) = (BigInt::one() << bits, 0u32);
    while !term.is_zero() {
        meter.tick(1)?;
        match power % 4 {
            0 => cosine += &term,
            1 => sine += &term,
            2 => cosine -= &term,
            _ => sine -= &term,
        }
        power += 1;
        term = ((term * &angle) >> bits) / power;
    }
    Ok([sine, cosine].map(|value| [&value - 32 * bits, value + 32 * bits]))
}

fn arctangent_of_inverse(number: u32, bits: u64) -> BigInt {
    let (mut sum, mut power, mut odd) = (BigInt::zero(), (BigInt::one() << bits) / number, 1u32);
    while !power.is_zero() {
        sum += if odd % 4 == 1 { &power / odd } else { -(&power / odd) };
        power /= number * number;
        odd += 2;
    }
    sum
}
