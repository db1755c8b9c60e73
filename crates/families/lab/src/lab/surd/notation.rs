//! Reading such a number.

use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, ToPrimitive};
use unriddle_input::whole;
use unriddle_math::formula::Formula;
use unriddle_runtime::text::quoted;

use super::{Fault, Surd};

/// A little over 2,000 digits.
const MOST_BITS: u64 = 6700;
const MOST_PLAIN_DIGITS: usize = 300_000;
const TOO_LONG: Fault = "it needs over 2,000 digits";

/// A number from 0 up, in decimal, in binary after `0b`, in hexadecimal after `0x`, or as an
/// expression such as `10^30`.
pub fn whole(text: &str) -> Result<BigUint, String> {
    let plain = text.trim().to_lowercase().replace('_', "");
    let prefixed = |(prefix, radix)| Some((plain.strip_prefix(prefix)?, radix));
    if plain.len() > MOST_PLAIN_DIGITS {
        return Err(format!("{} has over 300,000 digits", quoted(text)));
    }
    let number = match [("0b", 2), ("0x", 16)].into_iter().find_map(prefixed) {
        Some((digits, radix)) => BigUint::parse_bytes(digits.as_bytes(), radix),
        None => whole::parse(&plain, whole::MOST_POWER_BITS),
    };
    if let Some(number) = number {
        return Ok(number);
    }
    let number: Surd = text.parse()?;
    let fraction = number.fraction().filter(|(_, denominator)| denominator.is_one());
    (fraction.and_then(|(numerator, _)| numerator.to_biguint()))
        .ok_or_else(|| format!("{} is not a whole number from 0 up", quoted(text.trim())))
}

impl FromStr for Surd {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = Formula::parse(text, usize::MAX).and_then(|formula| Ok(value(&formula)?));
        read.map_err(|cause| {
            format!("{} is no number that can be read: {cause}", quoted(text.trim()))
        })
    }
}

fn value(formula: &Formula) -> Result<Surd, Fault> {
    let fold = |all: &[Formula], start: u8, join: fn(&Surd, &Surd) -> Result<Surd, Fault>| {
        all.iter().try_fold(Surd::integer(start), |so_far, it| bounded(join(&so_far, &value(it)?)?))
    };
    bounded(match formula {
        Formula::Fraction(above, below) => {
            Surd::new(above.clone(), 0.into(), 0.into(), below.clone())
        }
        Formula::Sum(terms) => fold(terms, 0, Surd::plus)?,
        Formula::Product(factors) => fold(factors, 1, Surd::times)?,
        Formula::Inverse(divisor) => Surd::integer(1).over(&value(divisor)?)?,
        Formula::Root(square) => value(square)?.root()?,
        Formula::Power(both) => match value(&both[1])?.fraction() {
            Some((exponent, below)) if below.is_one() => raised(&value(&both[0])?, exponent)?,
            _ => return Err("an exponent must be whole"),
        },
        Formula::X | Formula::Pi | Formula::E => return Err("it has more than square roots"),
    })
}

fn bounded(value: Surd) -> Result<Surd, Fault> {
    if value.bits() > MOST_BITS { Err(TOO_LONG) } else { Ok(value) }
}

fn raised(base: &Surd, exponent: &BigInt) -> Result<Surd, Fault> {
    let times = exponent.magnitude().to_u32().ok_or(TOO_LONG)?;
    let mut power = Surd::integer(1);
    for bit in (0..u32::BITS - times.leading_zeros()).rev() {
        power = power.times(&power)?;
        power = bounded(if (times >> bit) & 1 == 1 { power.times(base)? } else { power })?;
    }
    if exponent.is_negative() { Surd::integer(1).over(&power) } else { Ok(power) }
}
