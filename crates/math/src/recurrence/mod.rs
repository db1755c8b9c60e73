//! Linear recurrences of integer sequences: finding and proving the minimal one, and using it.

mod find;
pub mod ring;
mod terms;
mod wording;

use num_bigint::BigInt;
use num_traits::Zero;
pub use ring::is_prime;
pub use wording::ProvedRecurrence;

/// The proved minimal recurrence of a sequence a(0), a(1), …, such as the numbers of words of n
/// letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recurrence {
    /// a(n) = c1 a(n-1) + c2 a(n-2) + … for every term after the initial ones. The last is not
    /// zero, so a sequence that ends in zeros has none.
    pub coefficients: Vec<BigInt>,
    /// The terms from a(0) on: as many as there are coefficients, or more.
    pub initial: Vec<BigInt>,
}

impl Recurrence {
    /// The numerator of the sum of a(n) x^(n + offset), from its constant term up. The fraction
    /// is in lowest terms, since a common factor would give a shorter recurrence.
    fn numerator(&self, offset: usize) -> Vec<BigInt> {
        let mut numerator = vec![BigInt::ZERO; offset];
        for (n, term) in self.initial.iter().enumerate() {
            let earlier = self.coefficients.iter().zip(self.initial[..n].iter().rev());
            numerator.push(term - earlier.map(|(c, a)| c * a).sum::<BigInt>());
        }
        trimmed(numerator)
    }

    /// The generating function's denominator, 1 - c1 x - … - cd x^d, from its constant term up.
    fn denominator(&self) -> Vec<BigInt> {
        std::iter::once(BigInt::ONE).chain(self.coefficients.iter().map(|c| -c)).collect()
    }
}

fn trimmed(mut polynomial: Vec<BigInt>) -> Vec<BigInt> {
    while polynomial.pop_if(|last| last.is_zero()).is_some() {}
    polynomial
}
