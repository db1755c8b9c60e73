//! How many questions each way of asking takes.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};
use unriddle_runtime::Error;

/// The fraction for random subsets has about n²/11 digits.
const MOST_EXACT: u64 = 1000;

/// An expected number of questions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expectation {
    /// Right to 12 significant digits or more.
    pub value: f64,
    /// The numerator and the denominator, in lowest terms. For random subsets they are given for
    /// up to 1,000 numbers.
    pub fraction: Option<(BigUint, BigUint)>,
}

/// What it takes to find one of n equally likely numbers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guessing {
    /// The most questions that halving takes. No way of asking can promise fewer.
    pub questions: u32,
    /// The average for halving, which is also the least possible.
    pub halving: Expectation,
    /// The average if each question asks about a subset that is drawn uniformly from all subsets.
    pub random: Expectation,
}

/// Analyses the game of finding a number from 1 to `numbers` by yes-or-no questions.
pub fn guessing(numbers: u64) -> Result<Guessing, Error> {
    let rivals = numbers.checked_sub(1);
    let rivals = rivals.ok_or_else(|| Error::Invalid("there must be a number to find".into()))?;
    let (questions, numbers) = (most_questions(numbers), u128::from(numbers));
    // Each unused leaf of the full tree lets one number be found a question sooner.
    let total = numbers * u128::from(questions) - ((1 << questions) - numbers);
    let common = total.gcd(&numbers);
    let halving = Expectation {
        value: total as f64 / numbers as f64,
        fraction: Some(((total / common).into(), (numbers / common).into())),
    };
    let fraction = (rivals < MOST_EXACT).then(|| exactly_random(rivals));
    Ok(Guessing { questions, halving, random: Expectation { value: random(rivals), fraction } })
}

pub(super) fn most_questions(numbers: u64) -> u32 {
    u64::BITS - (numbers - 1).leading_zeros()
}

/// A random subset parts each rival from the secret with chance 1/2, independently. This sums the
/// chances that some rival outlasts 0, 1, 2, … questions; no term is negative, so none cancel.
fn random(rivals: u64) -> f64 {
    let outlasts = |questions: i32| -(rivals as f64 * (-0.5f64.powi(questions)).ln_1p()).exp_m1();
    if rivals == 0 { 0.0 } else { (0..160).rev().map(outlasts).sum() }
}

/// The same by inclusion and exclusion: the sum of ±C(rivals, k)·2^k / (2^k - 1).
fn exactly_random(rivals: u64) -> (BigUint, BigUint) {
    let (mut numerator, mut denominator) = (BigInt::zero(), BigInt::one());
    let mut signed_binomial = -BigInt::one();
    for k in 1..=rivals {
        signed_binomial = -signed_binomial * (rivals + 1 - k) / k;
        let below = (BigInt::one() << k) - 1u8;
        let common = signed_binomial.gcd(&below);
        let (above, below) = ((&signed_binomial / &common) << k, below / common);
        // Only a factor that both denominators have can cancel, so no gcd is of two long numbers.
        let shared = (&denominator % &below).gcd(&below);
        denominator /= &shared;
        numerator = numerator * (&below / &shared) + above * &denominator;
        let cancelled = (&numerator % &shared).gcd(&shared);
        numerator /= &cancelled;
        denominator *= below / cancelled;
    }
    (numerator.into_parts().1, denominator.into_parts().1)
}
