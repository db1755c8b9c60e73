//! Numbers as they are written, compared without rounding.

use std::cmp::Ordering;

/// ±0.`digits` × 10^`exponent`. The digits neither start nor end with 0, so each number has one form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decimal {
    /// -1, 0 or 1.
    sign: i8,
    /// `i64::MAX` for an infinity.
    exponent: i64,
    digits: String,
}

impl Decimal {
    /// The error ends a sentence about the text.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let text = plain(text);
        if text.parse::<f64>().map_or(true, f64::is_nan) {
            return Err("is not a number");
        }
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let text = text.trim_start_matches(['+', '-']);
        if text.starts_with(['i', 'I']) {
            return Ok(Self { sign, exponent: i64::MAX, digits: String::new() });
        }
        let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let power: i32 = power.parse().map_err(|_| "has an exponent beyond two billion")?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = [whole, fraction].concat();
        let digits = all.trim_start_matches('0');
        let exponent = i64::from(power) + digits.len() as i64 - fraction.len() as i64;
        let (sign, exponent) = if digits.is_empty() { (0, 0) } else { (sign, exponent) };
        Ok(Self { sign, exponent, digits: digits.trim_end_matches('0').into() })
    }

    /// The number times 10^`places`, if that is an integer which fits.
    pub fn scaled(&self, places: u32) -> Option<i128> {
        if self.sign == 0 {
            return Some(0);
        }
        let zeros = self.exponent.checked_add(places.into())? - self.digits.len() as i64;
        let scale = 10i128.checked_pow(zeros.try_into().ok()?)?;
        (self.digits.parse::<i128>().ok()? * i128::from(self.sign)).checked_mul(scale)
    }

    /// Whether no other such number rounds to the same double.
    pub fn is_short(&self) -> bool {
        self.digits.len() <= f64::DIGITS as usize && self.exponent.abs() <= 300
    }
}

/// With the minus sign that Rust reads.
pub fn plain(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains('−') { text.replace('−', "-").into() } else { text.into() }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = (self.exponent, &self.digits).cmp(&(other.exponent, &other.digits));
        self.sign.cmp(&other.sign).then(if self.sign < 0 { size.reverse() } else { size })
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
