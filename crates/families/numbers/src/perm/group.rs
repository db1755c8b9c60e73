//! The group that some permutations generate, with its points counted from 1.

use num_bigint::BigUint;
use unriddle_math::group::Group as FromZero;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Fault, Halt, Verdict, verdict};

use super::Permutation;
use super::permutation::from_one;
use crate::asking::generator;

/// An order can be the factorial of this, and writing a larger one out takes too long.
const MOST_POINTS: usize = 100_000;

/// A permutation group. Every answer about it is proved.
#[derive(Debug)]
pub struct Group(FromZero);

impl Group {
    /// The group that these generate. Two or more generators may have 100,000 points at most.
    pub fn new(generators: &[Permutation], control: &Control) -> Result<Verdict<Self>, Error> {
        verdict(Self::generated(generators, &control.started()))
    }

    pub(super) fn generated(generators: &[Permutation], control: &Control) -> Result<Self, Halt> {
        let generators: Vec<_> = generators.iter().map(|generator| generator.0.clone()).collect();
        if generators.len() > 1 && generators.iter().any(|it| it.degree() > MOST_POINTS) {
            let most = grouped(MOST_POINTS);
            let message = format!("a group of two or more generators has {most} points at most");
            return Err(Fault::too_large(message).into());
        }
        Ok(Self(FromZero::new(0, &generators, control)?))
    }

    /// Permutations that generate it. None is the identity.
    pub fn generators(&self) -> Vec<Permutation> {
        self.0.generators().iter().cloned().map(Permutation).collect()
    }

    /// The number of its elements.
    pub fn order(&self) -> BigUint {
        self.0.order()
    }

    /// Whether `element` is a product of the generators.
    pub fn contains(&self, element: &Permutation) -> bool {
        self.0.contains(&element.0)
    }

    /// The orbits of the points up to the largest that was written, each in rising order.
    pub fn orbits(&self) -> Vec<Vec<u32>> {
        self.0.orbits().iter().map(|orbit| from_one(orbit)).collect()
    }

    /// The subgroup that fixes each of these points.
    pub fn stabiliser(&self, points: &[u32], control: &Control) -> Result<Verdict<Self>, Error> {
        verdict(self.fixing(points, &control.started()))
    }

    pub(super) fn fixing(&self, points: &[u32], control: &Control) -> Result<Self, Halt> {
        let points: Option<Vec<u32>> = points.iter().map(|point| point.checked_sub(1)).collect();
        let points = points.ok_or_else(|| Fault::malformed("points count from 1, not 0"))?;
        Ok(Self(self.0.stabiliser(&points, control)?))
    }

    /// Uniformly random elements, without end. The same seed gives the same ones.
    pub fn random(&self, seed: u64) -> impl Iterator<Item = Permutation> {
        let mut random = generator(seed);
        std::iter::repeat_with(move || Permutation(self.0.random(&mut random)))
    }
}
