//! One permutation, with its points counted from 1.

use std::hash::{Hash, Hasher};

use num_bigint::{BigInt, BigUint};
use unriddle_math::permutation::Permutation as FromZero;

/// A permutation of the points 1, 2, …, which fixes every point past its degree. Two are equal if
/// they move the same points in the same way.
///
/// It parses from one-line notation (`2 3 1`) or cycles (`(1 2 3)`), and displays as cycles. If
/// the text counts from 0, as SymPy's does, each point becomes one higher.
#[derive(Clone, Debug)]
pub struct Permutation(pub(super) FromZero);

impl Permutation {
    /// Where the points 1, 2, … go, up to the largest that was written.
    pub fn images(&self) -> Vec<u32> {
        from_one(self.0.images())
    }

    /// The cycles of two or more points, each from its least point, in the order of those.
    pub fn cycles(&self) -> Vec<Vec<u32>> {
        self.0.cycles().iter().map(|cycle| from_one(cycle)).collect()
    }

    /// This permutation first, and then `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.then(&next.0))
    }

    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// The exponent may be negative, and of any size.
    #[must_use]
    pub fn power(&self, exponent: impl Into<BigInt>) -> Self {
        Self(self.0.power(&exponent.into()))
    }

    /// The least positive power that fixes every point.
    pub fn order(&self) -> BigUint {
        self.0.order()
    }

    /// Whether it is a product of an odd number of swaps.
    pub fn is_odd(&self) -> bool {
        self.0.is_odd()
    }

    /// The number of pairs of points whose images are in the other order.
    pub fn inversions(&self) -> u64 {
        self.0.inversions()
    }

    fn moves(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.moved().map(|point| (point, self.0.image(point)))
    }
}

pub(super) fn from_one(points: &[u32]) -> Vec<u32> {
    points.iter().map(|point| point + 1).collect()
}

impl PartialEq for Permutation {
    fn eq(&self, other: &Self) -> bool {
        self.moves().eq(other.moves())
    }
}

impl Eq for Permutation {}

impl Hash for Permutation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.moves().for_each(|pair| pair.hash(state));
    }
}
