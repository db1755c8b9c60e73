//! The weights as a search sees them.

use std::cmp::Ordering;
use std::ops::Range;

use num_bigint::BigInt;
use num_traits::Signed;

use super::amount::{Amount, Term};

/// Positive integers, largest first. Either they are the weights, or they approximate roots.
pub struct Items<'a> {
    pub values: Vec<BigInt>,
    pub total: BigInt,
    /// More than the error of a sum in which each value, and the target, has a factor from -1 to 1.
    /// It is 0 where the values are the weights.
    pub slack: BigInt,
    /// Empty where the values are the weights.
    terms: Vec<&'a Term>,
}

impl<'a> Items<'a> {
    pub fn whole(values: Vec<BigInt>) -> Self {
        Self::with_roots(values, Vec::new(), BigInt::ZERO)
    }

    pub fn with_roots(values: Vec<BigInt>, terms: Vec<&'a Term>, slack: BigInt) -> Self {
        Self { total: values.iter().sum(), values, slack, terms }
    }

    /// Some of the values, given in order, as weights of their own.
    pub fn part(&self, members: &[usize]) -> Items<'static> {
        Items::whole(members.iter().map(|&item| self.values[item].clone()).collect())
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn has_roots(&self) -> bool {
        !self.terms.is_empty()
    }

    pub fn radical(&self, item: usize) -> u64 {
        self.terms.get(item).map_or(1, |term| term.radical)
    }

    pub fn sum(&self, members: &[usize]) -> BigInt {
        members.iter().map(|&item| &self.values[item]).sum()
    }

    /// The true sum. Only for roots.
    pub fn exact(&self, members: &[usize]) -> Amount {
        members.iter().map(|&item| self.terms[item]).collect()
    }

    /// Compares two quantities by their integers, or by `exactly` if those are within `slacks`.
    pub fn compare(
        &self,
        (first, second): (&BigInt, &BigInt),
        slacks: usize,
        exactly: impl FnOnce() -> Ordering,
    ) -> Ordering {
        if self.has_roots() && (first - second).abs() <= &self.slack * slacks {
            return exactly();
        }
        first.cmp(second)
    }

    /// The stretches of equal weights.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let stretch = |equal: &[BigInt]| {
            end += equal.len();
            end - equal.len()..end
        };
        self.values.chunk_by(|a, b| a == b).map(stretch).collect()
    }
}
