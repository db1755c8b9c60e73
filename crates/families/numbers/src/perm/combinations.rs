//! Choices of k of the points 1 to n.

use num_bigint::BigUint;
use unriddle_math::arrange::combinations;
use unriddle_runtime::{Control, Error, Fault, Halt, Reservation, Verdict, verdict};

use super::permutation::from_zero;
use crate::asking::{at_most, generator};

pub const MOST_CHOSEN: u64 = 1_000_000;

/// The ways to choose k of the points 1 to n. Each is a rising list, and they are in dictionary order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combinations {
    n: u64,
    k: u64,
}

impl Combinations {
    /// `k` is 1,000,000 at most, and no more than `n`.
    pub fn new(n: u64, k: u64) -> Result<Self, Error> {
        if k > n {
            Err(Fault::from(format!("{k} of {n} points cannot be chosen")))?;
        }
        Ok(Self { n, k: at_most("K", &k.into(), MOST_CHOSEN)? })
    }

    /// How many there are.
    pub fn count(self, control: &Control) -> Result<Verdict<BigUint>, Error> {
        verdict(self.total(&control.started()))
    }

    /// Each in turn.
    pub fn list(self) -> impl Iterator<Item = Vec<u64>> {
        std::iter::successors(Some((1..=self.k).collect()), move |last: &Vec<u64>| self.after(last))
    }

    /// Uniformly random ones, without end. The same seed gives the same ones.
    pub fn random(self, seed: u64) -> impl Iterator<Item = Vec<u64>> {
        let mut random = generator(seed);
        std::iter::repeat_with(move || combinations::random(self.n, self.k, &mut random))
    }

    /// The place of a choice in the list, from 1. Its points may be in any order.
    pub fn rank(self, chosen: &[u64], control: &Control) -> Result<Verdict<BigUint>, Error> {
        verdict(self.earlier(&self.checked(chosen)?, &control.started()).map(|it| it + 1u8))
    }

    /// The choice that has this [`rank`](Self::rank).
    pub fn unrank(self, rank: &BigUint, control: &Control) -> Result<Verdict<Vec<u64>>, Error> {
        verdict(self.ranked(rank, 1, &control.started()))
    }

    /// The points in rising order.
    pub(super) fn checked(self, chosen: &[u64]) -> Result<Vec<u64>, Fault> {
        let (Self { n, k }, mut points) = (self, chosen.to_vec());
        points.sort_unstable();
        if let Some(point) = points.iter().find(|point| !(1..=n).contains(point)) {
            return Err(format!("{point} is not among the points 1 to {n}").into());
        }
        match points.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(format!("{} comes twice", pair[0]).into()),
            None if points.len() as u64 != k => Err(format!("a choice has {k} points").into()),
            None => Ok(points),
        }
    }

    pub(super) fn after(self, chosen: &[u64]) -> Option<Vec<u64>> {
        let mut next = chosen.to_vec();
        combinations::next(&mut next, self.n).then_some(next)
    }

    pub(super) fn earlier(self, chosen: &[u64], control: &Control) -> Result<BigUint, Halt> {
        let _memory = self.reserve(control)?;
        Ok(combinations::rank(chosen, self.n, &mut control.meter())?)
    }

    pub(super) fn ranked(
        self,
        rank: &BigUint,
        first: u8,
        control: &Control,
    ) -> Result<Vec<u64>, Halt> {
        let Self { n, k } = self;
        let earlier = from_zero(rank, first, &self.total(control)?, &format!("C({n}, {k})"))?;
        let _memory = self.reserve(control)?;
        Ok(combinations::unrank(&earlier, n, k, &mut control.meter())?)
    }

    fn total(self, control: &Control) -> Result<BigUint, Halt> {
        let _memory = self.reserve(control)?;
        Ok(combinations::binomial(self.n, self.k, &mut control.meter())?)
    }

    /// A count has at most one word for each point that is chosen.
    pub(super) fn reserve(self, control: &Control) -> Result<Reservation, Halt> {
        Ok(control.reserve(96 * self.k)?)
    }
}
