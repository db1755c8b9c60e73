//! Proved bounds on a sine and a cosine, in fixed point. A unit is 2 to the power `-bits`.

use num_bigint::BigInt;
use num_traits::{One, Zero};
use unriddle_math::formula::pi;
use unriddle_runtime::{Limit, Meter};

use super::shot::Fraction;

/// A lower and an upper bound.
pub type Bounds = [BigInt; 2];

/// The sine and the cosine of an angle from 0 to 90 degrees, for 64 bits or more.
///
/// π is off by under `17·bits` units, and so the angle by under `9·bits`. Neither function magnifies
/// that. Taylor's series adds under `bits` terms, each off by under 4 units, with a tail under 8.
/// The bounds allow `32·bits`.
pub fn sine_and_cosine(
    degrees: &Fraction,
    bits: u64,
    meter: &mut Meter<'_>,
) -> Result<[Bounds; 2], Limit> {
    let angle = pi(bits) * &degrees.numerator / (&degrees.denominator * 180u8);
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
