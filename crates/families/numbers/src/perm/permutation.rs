//! One permutation, with its points counted from 1, and its place in the dictionary.

use std::hash::{Hash, Hasher};

use num_bigint::{BigInt, BigUint};
use unriddle_math::arrange::lehmer::Radices;
use unriddle_math::arrange::{self, listing};
use unriddle_math::permutation::Permutation as FromZero;
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict, verdict};

use crate::asking::{at_most, generator};

pub const MOST_POINTS: u32 = 1_000_000;
/// For a permutation that is made here, and not read.
pub const MOST_MADE: u64 = 2_000_000_000;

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

    /// The next in dictionary order, on the points up to the largest that was written.
    pub fn successor(&self) -> Option<Self> {
        let mut images = self.0.images().to_vec();
        listing::next_permutation(&mut images).then(|| FromZero::from_images(images))?.map(Self)
    }

    /// Its place in that order. The identity is 1.
    pub fn rank(&self, control: &Control) -> Result<Verdict<BigUint>, Error> {
        verdict(self.earlier(&control.started()).map(|earlier| earlier + 1u8))
    }

    /// The permutation of `n` points that has this [`rank`](Self::rank).
    pub fn unrank(n: u32, rank: &BigUint, control: &Control) -> Result<Verdict<Self>, Error> {
        verdict(Self::ranked(n, rank, 1, &control.started()))
    }

    pub(super) fn earlier(&self, control: &Control) -> Result<BigUint, Halt> {
        let (n, meter) = (self.0.degree() as u32, &mut control.meter());
        let _memory = control.reserve(Radices::bytes(n))?;
        Ok(Radices::new(n, meter)?.rank(self.0.images(), meter)?)
    }

    pub(super) fn ranked(
        n: u32,
        rank: &BigUint,
        first: u8,
        control: &Control,
    ) -> Result<Self, Halt> {
        at_most("N", &n.into(), MOST_POINTS.into())?;
        let (_memory, meter) = (control.reserve(Radices::bytes(n))?, &mut control.meter());
        let radices = Radices::new(n, meter)?;
        let earlier = from_zero(rank, first, radices.total(), &format!("{n}!"))?;
        let images = FromZero::from_images(radices.unrank(earlier, meter)?);
        let failed = || Error::Failed("a rank gave no permutation; this is a bug".into());
        Ok(Self(images.ok_or_else(failed)?))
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

/// Puts the items in a uniformly random order. The same seed gives the same one.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    // A new control has no time limit, so nothing stops this.
    let _ = arrange::shuffle(items, &mut generator(seed), &mut Control::new().meter());
}

/// Checks a rank among `total` that count from `first`, and counts it from 0.
pub fn from_zero(
    rank: &BigUint,
    first: u8,
    total: &BigUint,
    formula: &str,
) -> Result<BigUint, Fault> {
    if *rank >= first.into() && rank - first < *total {
        return Ok(rank - first);
    }
    let last = match (total.bits(), first) {
        (..100, _) => (total + first - 1u8).to_string(),
        (_, 0) => format!("{formula} - 1"),
        _ => formula.into(),
    };
    let fault = Fault::from(format!("the ranks run from {first} to {last}")).in_argument("RANK");
    Err(if rank.bits() == 0 { fault.settled_by("zero_based", &[]) } else { fault })
}
