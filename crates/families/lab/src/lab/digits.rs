//! A fraction in decimal digits. Its denominator is positive, and zeros at the end are left off.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

/// Up to this many zeros after the point, a number is written without an exponent.
const MOST_ZEROS: usize = 5;

/// Rounded to this many significant digits. A number with more before the point has an exponent.
pub fn significant(numerator: &BigInt, denominator: &BigInt, digits: usize) -> String {
    written(numerator, denominator, digits, isize::MIN)
}

/// Rounded to this many significant digits or to 2 decimals, whichever is more.
pub fn rounded(numerator: &BigInt, denominator: &BigInt, digits: usize) -> String {
    written(numerator, denominator, digits, 2)
}

fn written(
    numerator: &BigInt,
    denominator: &BigInt,
    digits: usize,
    fewest_places: isize,
) -> String {
    if numerator.is_zero() {
        return "0".into();
    }
    let (sign, size) = (if numerator.is_negative() { "-" } else { "" }, &numerator.abs());
    let power = |exponent: isize| BigInt::from(10).pow(exponent.max(0) as u32);
    // A digit holds over three bits.
    let enough = digits as isize + 2 + denominator.bits().saturating_sub(size.bits()) as isize / 3;
    let spare = (size * power(enough) / denominator).to_string().len() - digits;
    let places = (enough - spare as isize).max(fewest_places);
    let (above, below) = (size * power(places), denominator * power(-places));
    let all = ((above * 2u8 + &below) / (below * 2u8)).to_string();
    let with_point = |(whole, decimals): (&str, &str)| match decimals.trim_end_matches('0') {
        "" => format!("{sign}{whole}"),
        decimals => format!("{sign}{whole}.{decimals}"),
    };
    // How many digits stand before the point, or if negative, how many zeros after it.
    let whole = all.len() as isize - places;
    if whole > 0 && places >= 0 {
        with_point(all.split_at(whole as usize))
    } else if whole <= 0 && whole.unsigned_abs() <= MOST_ZEROS {
        with_point(("0", &("0".repeat(whole.unsigned_abs()) + &all)))
    } else {
        format!("{}e{}", with_point(all.split_at(1)), whole - 1)
    }
}
