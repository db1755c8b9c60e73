//! Whole numbers of any size, as text.

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
