//! Exact sums of square roots.
//!
//! The roots of square-free numbers are linearly independent over the rationals. So a sum is zero
//! only if each of its coefficients is, and any other sum shows its sign at some precision.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};
use unriddle_input::decimal::decimal_text;

/// Of a value that is not exact.
const SIGNIFICANT_DIGITS: usize = 16;

/// `coefficient * √radical`, where `radical` is square-free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub coefficient: BigInt,
    pub radical: u64,
}

impl Term {
    pub fn new(coefficient: BigInt, radicand: u64) -> Self {
        let (mut outside, mut radical, mut rest) = (1, 1, radicand);
        let mut prime = 2;
        while prime * prime * prime <= rest {
            while rest.is_multiple_of(prime * prime) {
                (outside, rest) = (outside * prime, rest / (prime * prime));
            }
            if rest.is_multiple_of(prime) {
                (radical, rest) = (radical * prime, rest / prime);
            }
            prime += 1 + prime % 2;
        }
        // What is left has at most two prime factors.
        match rest.isqrt() {
            root if root * root == rest => outside *= root,
            _ => radical *= rest,
        }
        Self { coefficient: coefficient * outside, radical }
    }

    pub fn square(&self) -> BigInt {
        self.coefficient.pow(2) * self.radical
    }

    pub fn multiple(&self, count: &BigInt) -> Amount {
        Amount::of(&Self { coefficient: &self.coefficient * count, radical: self.radical })
    }
}

/// The coefficient of each radical. None is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amount(BTreeMap<u64, BigInt>);

impl<'a> FromIterator<&'a Term> for Amount {
    fn from_iter<I: IntoIterator<Item = &'a Term>>(terms: I) -> Self {
        let mut sum = Self::default();
        terms.into_iter().for_each(|term| sum.add(term.radical, &term.coefficient));
        sum
    }
}

impl Amount {
    pub fn of(term: &Term) -> Self {
        [term].into_iter().collect()
    }

    pub fn add(&mut self, radical: u64, coefficient: &BigInt) {
        let sum = self.0.entry(radical).or_default();
        *sum += coefficient;
        if sum.is_zero() {
            self.0.remove(&radical);
        }
    }

    pub fn minus(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|(&radical, coefficient)| self.add(radical, &-coefficient));
        self
    }

    /// `factor` must not be zero.
    pub fn times(mut self, factor: usize) -> Self {
        self.0.values_mut().for_each(|coefficient| *coefficient *= factor);
        self
    }

    /// The heaviest less the lightest.
    pub fn range(amounts: &[Self]) -> Self {
        let ends = amounts.iter().minmax().into_option();
        ends.map(|(least, most)| most.clone().minus(least)).unwrap_or_default()
    }

    /// The amount times `scale`, wrong by less than its number of terms.
    fn estimate(&self, scale: &BigUint) -> BigInt {
        let term = |(&radical, coefficient): (&u64, &BigInt)| {
            let size = (coefficient.magnitude() * scale).pow(2) * radical;
            BigInt::from_biguint(coefficient.sign(), size.sqrt())
        };
        self.0.iter().map(term).sum()
    }

    fn sign(&self) -> Ordering {
        let mut signs = self.0.values().map(|coefficient| coefficient.cmp(&BigInt::ZERO));
        if signs.clone().all_equal() {
            return signs.next().unwrap_or(Ordering::Equal);
        }
        let mut scale = BigUint::one() << 32u8;
        loop {
            let estimate = self.estimate(&scale);
            if estimate.abs() >= self.0.len().into() {
                return estimate.cmp(&BigInt::ZERO);
            }
            scale = scale.pow(2);
        }
    }

    /// The amount, which must not be negative, over `10^places`. It is exact if it is rational, and
    /// otherwise cut short, so never too large.
    pub fn decimal(&self, places: u32) -> String {
        if self.0.keys().all(|&radical| radical == 1) {
            return decimal_text(self.0.get(&1).unwrap_or(&BigInt::ZERO).magnitude(), places);
        }
        let mut more = 32;
        loop {
            let least = self.estimate(&BigUint::from(10u8).pow(more)).abs() - self.0.len();
            if least > BigInt::from(10u8).pow(2 * SIGNIFICANT_DIGITS as u32) {
                return cut_short(&decimal_text(least.magnitude(), places + more));
            }
            more *= 2;
        }
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        self.clone().minus(other).sign()
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Keeps the significant digits of a decimal, and one after its point at least.
pub fn cut_short(decimal: &str) -> String {
    let Some(point) = decimal.find('.') else { return decimal.into() };
    let first = decimal.find(|c| c != '0' && c != '.').unwrap_or(0);
    let end = (first + SIGNIFICANT_DIGITS + usize::from(first < point)).max(point + 2);
    decimal[..end.min(decimal.len())].into()
}
