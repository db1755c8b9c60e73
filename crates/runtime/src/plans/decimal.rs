//! Whole numbers of any size, as text.

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::quoted;

const MOST_MODULUS_BITS: u64 = 1 << 20;

/// A number that JSON holds as a string, since many readers round numbers above 2^53.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decimal(pub BigUint);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = digits(&String::deserialize(deserializer)?);
        number.map(Self).ok_or_else(|| serde::de::Error::custom("a number is not decimal"))
    }
}

fn digits(text: &str) -> Option<BigUint> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// Reads a number such as `1000000007`, `1e9+7`, `10^9+7` or `2**61-1`, of 2^20 bits at most.
pub fn parse_whole(text: &str) -> Option<BigUint> {
    let plain = text.trim().replace("**", "^").replace("e+", "e").replace("E+", "e");
    let value = match plain.split_once(['+', '-']) {
        None => power(&plain),
        Some((left, right)) => power(left).zip(power(right)).and_then(|(left, right)| {
            if plain.contains('+') {
                Some(left + right)
            } else {
                (left >= right).then(|| left - right)
            }
        }),
    };
    value.filter(|value| value.bits() <= MOST_MODULUS_BITS)
}

pub fn parse_modulus(text: &str) -> Result<BigUint, String> {
    parse_whole(text).filter(|value| value.bits() > 0).ok_or_else(|| {
        let text = quoted(text);
        format!("{text} is not a positive whole number such as 97 or 10^9+7, of 2^20 bits at most")
    })
}

fn power(text: &str) -> Option<BigUint> {
    let number = |text: &str| {
        (text.len() as u64 <= MOST_MODULUS_BITS).then(|| digits(&text.trim().replace('_', "")))?
    };
    let raised = |base: BigUint, exponent: &str| {
        let exponent = u32::try_from(number(exponent)?).ok()?;
        let least_bits = base.bits().saturating_sub(1) * u64::from(exponent);
        (least_bits <= MOST_MODULUS_BITS).then(|| base.pow(exponent))
    };
    match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => raised(number(base)?, exponent),
        (_, Some((factor, exponent))) => Some(number(factor)? * raised(10u8.into(), exponent)?),
        _ => number(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modulus_is_read_as_people_write_it() {
        for text in ["1000000007", " 1e9+7", "1E+9+7", "10^9 + 7", "10**9+7", "1_000_000_007"] {
            assert_eq!(parse_modulus(text), Ok(1_000_000_007u32.into()), "{text}");
        }
        assert_eq!(parse_modulus("2^61-1"), Ok(((1u64 << 61) - 1).into()));
        for text in ["", "0", "-5", "1.5", "3-3", "3-4", "9-1+2", "1e-9", "9^4000000000", "1 2"] {
            assert!(parse_modulus(text).is_err(), "{text}");
        }
    }
}
