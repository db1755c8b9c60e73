//! The floors of the multiples of a quadratic irrational.

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_traits::Signed;
use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

use crate::lab::surd::Surd;

/// The sequence ⌊α⌋, ⌊2α⌋, ⌊3α⌋, … of a positive quadratic irrational α, which is read from text
/// such as `phi`, `sqrt(2)` or `(1+√5)/2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beatty(Surd);

impl Beatty {
    /// ⌊nα⌋, exactly.
    pub fn term(&self, n: &BigUint) -> BigUint {
        self.0.floor_times(&n.clone().into()).into_parts().1
    }

    /// The sequence of α/(α-1), which holds exactly the positive whole numbers that this one
    /// lacks. For α below 1 none are lacking.
    pub fn complement(&self) -> Option<Self> {
        let less_one = self.0.plus(&Surd::integer(-1)).ok()?;
        let is_above_one = self.0.floor_times(&BigInt::ONE).is_positive();
        self.0.over(&less_one).ok().filter(|_| is_above_one).map(Self)
    }
}

impl FromStr for Beatty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const ADVICE: &str = "give a quadratic irrational such as phi, sqrt(2) or (3+√13)/2";
        let fault = |cause| Error::Invalid(format!("{cause}; {ADVICE}"));
        let (number, shown) = (text.parse::<Surd>().map_err(fault)?, quoted(text.trim()));
        Err(fault(match number.fraction() {
            Some((numerator, denominator)) if numerator > denominator => format!(
                "{shown} is rational, so its sequence has no Beatty complement: its partner's \
                 would hold {numerator} as well"
            ),
            Some(_) => format!("{shown} is rational"),
            None if number.floor_times(&BigInt::ONE).is_negative() => {
                format!("{shown} is negative")
            }
            None => return Ok(Self(number)),
        }))
    }
}

impl fmt::Display for Beatty {
    /// Writes α.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
