//! One weight, as the user wrote it.

use std::f64::consts::LOG2_10;
use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_input::decimal::{Decimal, decimal_text};
use unriddle_input::whole;
use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

const MOST_PLACES: i64 = 10_000;
/// Common divisors take quadratic time, and no limit interrupts them.
const MOST_WHOLE_DIGITS: i64 = 20_000;
const MOST_POWER_BITS: u64 = 33_220;
/// Square factors are found by trial division, up to the cube root.
const MOST_UNDER_ROOT: u64 = 10u64.pow(18);
const NOT_A_NUMBER: &str = "is not a number such as 12, 0.5, 1e6 or sqrt(2)";

/// An exact number that is not negative: an integer, a decimal, or a multiple of a
/// square root. It parses from text such as `12`, `0.5`, `1e6`, `sqrt(2)` or `3√2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weight {
    /// The weight is `digits / 10^places * √radicand`.
    #[doc(hidden)]
    pub digits: BigUint,
    pub(super) places: u32,
    pub(super) radicand: u64,
}

impl Weight {
    /// The square root of `number`.
    pub fn sqrt(number: u32) -> Self {
        Self { digits: BigUint::one(), places: 0, radicand: number.into() }
    }

    pub(super) fn log2(&self) -> f64 {
        let shift = self.digits.bits().saturating_sub(64);
        let leading = (&self.digits >> shift).to_f64().unwrap_or(0.0);
        (leading * (self.radicand as f64).sqrt()).log2() + shift as f64
            - f64::from(self.places) * LOG2_10
    }

    /// The error ends a sentence that starts with the text.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let text = text.trim().to_lowercase();
        if let Some(size) = text.strip_prefix(['-', '−']) {
            let weight = Self::read_unsigned(size)?;
            return if weight.digits.is_zero() { Ok(weight) } else { Err("is negative") };
        }
        Self::read_unsigned(text.strip_prefix('+').unwrap_or(&text))
    }

    fn read_unsigned(text: &str) -> Result<Self, &'static str> {
        let Some((factor, root)) = text.split_once("sqrt").or_else(|| text.split_once('√'))
        else {
            if text.contains('^') {
                let power = whole::parse(text, whole::MOST_POWER_BITS).ok_or(NOT_A_NUMBER)?;
                let fits = power.bits() <= MOST_POWER_BITS;
                return fits.then(|| power.into()).ok_or("is a power beyond the limit of 10^10000");
            }
            let (digits, places) = read_decimal(text)?;
            return Ok(Self { digits, places, radicand: 1 });
        };
        let (digits, places) = match factor {
            "" => (BigUint::one(), 0),
            _ => read_decimal(factor.strip_suffix(['*', '·', '×']).unwrap_or(factor))?,
        };
        let root = root.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(root);
        if root.starts_with(['-', '−']) {
            return Err("is the root of a negative number");
        }
        let (under, under_places) = read_decimal(root)?;
        let under = if under_places % 2 == 1 { under * 10u8 } else { under };
        let radicand = under.to_u64().filter(|&under| under <= MOST_UNDER_ROOT);
        let radicand = radicand.ok_or("has more than 18 digits under its root")?;
        Ok(Self { digits, places: places + under_places.div_ceil(2), radicand })
    }
}

/// The digits, and how many of them follow the point.
fn read_decimal(text: &str) -> Result<(BigUint, u32), &'static str> {
    let number = Decimal::parse(text).ok().filter(|_| !text.starts_with(['+', '-', '−']));
    let number = number.ok_or(NOT_A_NUMBER)?;
    if number.places() > MOST_PLACES {
        return Err("has decimal places beyond the limit of 10,000");
    } else if number.whole_digits() > MOST_WHOLE_DIGITS {
        return Err("has more than 20,000 digits before its point");
    }
    let digits: BigUint = number.significant().parse().unwrap_or_default();
    let (places, zeros) = (number.places().max(0) as u32, (-number.places()).max(0) as u32);
    Ok((if zeros > 0 { digits * BigUint::from(10u8).pow(zeros) } else { digits }, places))
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|cause| Error::Invalid(format!("{} {cause}", quoted(text))))
    }
}

impl From<BigUint> for Weight {
    fn from(digits: BigUint) -> Self {
        Self { digits, places: 0, radicand: 1 }
    }
}

impl From<u64> for Weight {
    fn from(number: u64) -> Self {
        BigUint::from(number).into()
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (decimal_text(&self.digits, self.places).as_str(), self.radicand) {
            (factor, 1) => f.write_str(factor),
            ("1", radicand) => write!(f, "sqrt({radicand})"),
            (factor, radicand) => write!(f, "{factor}*sqrt({radicand})"),
        }
    }
}
