//! A permutation's place in the dictionary, and random orders.

use num_bigint::BigUint;
use unriddle_math::arrange::lehmer::Radices;
use unriddle_math::arrange::{self, listing};
use unriddle_math::permutation::Permutation as FromZero;
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict, verdict};

use super::Permutation;
use super::notation::MOST_POINTS;
use crate::asking::{at_most, generator};

/// For a permutation that is made here, and not read.
pub const MOST_MADE: u64 = 2_000_000_000;

/// Puts the items in a uniformly random order. The same seed gives the same one.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    // A new control has no time limit, so nothing stops this.
    let _ = arrange::shuffle(items, &mut generator(seed), &mut Control::new().meter());
}

impl Permutation {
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
