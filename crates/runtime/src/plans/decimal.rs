//! Whole numbers of any size, as text.

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unriddle_input::whole;

use crate::text::quoted;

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

pub fn parse_modulus(text: &str) -> Result<BigUint, String> {
    whole::parse(text, whole::MOST_POWER_BITS).filter(|value| value.bits() > 0).ok_or_else(|| {
        let text = quoted(text);
        format!("{text} is not a positive whole number such as 97 or 10^9+7, of 2^20 bits at most")
    })
}
