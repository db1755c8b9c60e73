//! Whole numbers of any size.

use num_bigint::BigUint;

use crate::Fault;
use crate::decimal::{is_grouped, may_be_thousands};
use crate::text::{grouped, is_digits, quoted};

/// The most that a power may have, since a few characters could otherwise fill the memory.
pub const MOST_POWER_BITS: u64 = 1 << 20;
/// Longer numbers are read by halves.
const SHORT_DIGITS: usize = 2000;

/// Reads `12`, `12.0`, `1,000,000`, `1_000`, `2.5e6`, `10^9+7` or `2**61-1`, of `most_bits` at most.
/// `5-3` is more likely a range than 2, so only a power takes a sum or a difference.
pub fn parse(text: &str, most_bits: u64) -> Option<BigUint> {
    let text = text.trim().trim_matches('"');
    let text = text.strip_prefix('+').unwrap_or(text);
    let is_expression = text.contains(['^', '*', 'e', 'E']);
    let number = if is_expression { expression(text) } else { plain(text, most_bits) };
    number.filter(|number| number.bits() <= most_bits)
}

/// The same, for a number that fits the type.
pub fn small<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let number = text.parse().ok().or_else(|| u64::try_from(parse(text, 64)?).ok());
    number?.try_into().ok()
}

/// As [`parse`], with the cause of a refusal.
pub fn read(text: &str, most_bits: u64) -> Result<BigUint, Fault> {
    parse(text, most_bits).ok_or_else(|| {
        let (text, bits) = (quoted(text.trim()), grouped(most_bits));
        let form = "is not a whole number such as 12 or 10^18";
        Fault::malformed(format!("{text} {form}, of {bits} bits at most"))
    })
}

pub fn at_most(number: &BigUint, most: u64) -> Result<u64, Fault> {
    u64::try_from(number).ok().filter(|&number| number <= most).ok_or_else(|| {
        let (number, most) = (quoted(&number.to_string()), grouped(most));
        Fault::too_large(format!("{number} is over the limit of {most}"))
    })
}

fn plain(text: &str, most_bits: u64) -> Option<BigUint> {
    let text = text.trim();
    // A digit holds over three bits.
    if text.trim_start_matches('0').len() as u64 > most_bits / 2 + 20 {
        return None;
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if fraction.bytes().any(|digit| digit != b'0') || may_be_thousands(text, '.') {
        return None;
    }
    let digits = whole.replace(if is_grouped(whole, ',') { ',' } else { '_' }, "");
    if is_digits(&digits) { by_halves(&digits) } else { None }
}

fn by_halves(digits: &str) -> Option<BigUint> {
    if digits.len() <= SHORT_DIGITS {
        return digits.parse().ok();
    }
    let digits = digits.trim_start_matches('0');
    if digits.len() <= SHORT_DIGITS {
        return format!("0{digits}").parse().ok();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let fives = BigUint::from(5u8).pow(low.len() as u32);
    Some(((by_halves(high)? * fives) << low.len()) + by_halves(low)?)
}

fn expression(text: &str) -> Option<BigUint> {
    if text.len() as u64 > MOST_POWER_BITS {
        return None;
    }
    let text = text.replace("**", "^").replace("e+", "e").replace("E+", "e");
    let Some((left, right)) = text.split_once(['+', '-']) else { return power(&text) };
    let (left, right) = power(left).zip(power(right))?;
    if text.contains('+') { Some(left + right) } else { (left >= right).then(|| left - right) }
}

fn power(text: &str) -> Option<BigUint> {
    let number = |text: &str| plain(text, MOST_POWER_BITS);
    let exponent = |text: &str| u32::try_from(plain(text, 32)?).ok();
    let raised = |base: BigUint, exponent: u32| {
        let least_bits = base.bits().saturating_sub(1) * u64::from(exponent);
        (least_bits <= MOST_POWER_BITS).then(|| base.pow(exponent))
    };
    match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, power)), _) => raised(number(base)?, exponent(power)?),
        (_, Some((factor, power))) => {
            let (whole, fraction) = factor.split_once('.').unwrap_or((factor, ""));
            let fraction = fraction.trim_end_matches('0');
            let zeros = exponent(power)?.checked_sub(fraction.len().try_into().ok()?)?;
            let digits = Some([whole, fraction].concat()).filter(|it| is_digits(it.trim()))?;
            Some(number(&digits)? * raised(10u8.into(), zeros)?)
        }
        _ => number(text),
    }
}
