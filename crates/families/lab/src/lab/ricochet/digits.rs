//! A fraction in decimal digits.

use num_bigint::BigInt;
use num_traits::Zero;

/// Below this many zeros after the point, a number is written without an exponent.
const MOST_ZEROS: usize = 5;

/// A fraction that is not negative, rounded to this many significant digits or to 2 decimals,
/// whichever is more. Zeros at the end are left off.
pub fn rounded(numerator: &BigInt, denominator: &BigInt, digits: usize) -> String {
    if numerator.is_zero() {
        return "0".into();
    }
    let shifted = |places: usize| numerator * BigInt::from(10).pow(places as u32);
    // A digit holds over three bits.
    let enough = digits + 2 + denominator.bits().saturating_sub(numerator.bits()) as usize / 3;
    let spare = (shifted(enough) / denominator).to_string().len() - digits;
    let places = enough.saturating_sub(spare).max(2);
    let all = ((shifted(places) * 2u8 + denominator) / (denominator * 2u8)).to_string();
    let with_point = |whole: &str, decimals: &str| match decimals.trim_end_matches('0') {
        "" => whole.to_string(),
        decimals => format!("{whole}.{decimals}"),
    };
    match places.checked_sub(all.len()) {
        None => with_point(&all[..all.len() - places], &all[all.len() - places..]),
        Some(zeros @ ..MOST_ZEROS) => with_point("0", &("0".repeat(zeros) + &all)),
        Some(zeros) => format!("{}e-{}", with_point(&all[..1], &all[1..]), zeros + 1),
    }
}
