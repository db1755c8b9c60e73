//! A group that moves all its points. The kinds whose chains would be huge need none.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use num_integer::Integer;
use rand::RngExt;
use rand::seq::SliceRandom;
use unriddle_runtime::{Control, Limit};

use super::chain::{Chain, Mixer};
use super::giants::Giants;
use super::orbits::orbits;
use crate::arrange::{big_below, big_product};
use crate::permutation::Permutation;
use crate::recurrence::is_prime;

/// Up to this degree a plain chain is quick.
const SMALL_DEGREE: usize = 64;

#[derive(Debug)]
pub enum Factor {
    Cyclic(Permutation),
    /// All the permutations of the points, or all the even ones.
    Giant {
        degree: usize,
        only_even: bool,
    },
    Giants(Giants),
    Other(Chain),
}

impl Factor {
    pub fn new(degree: usize, from: &[Permutation], control: &Control) -> Result<Self, Limit> {
        Ok(match from {
            [generator] => Self::Cyclic(generator.clone()),
            _ if is_proved_giant(degree, from, control)? => {
                Self::Giant { degree, only_even: !from.iter().any(Permutation::is_odd) }
            }
            _ if degree > SMALL_DEGREE
                && let Some(giants) = Giants::find(degree, from, control)? =>
            {
                Self::Giants(giants)
            }
            _ => Self::Other(Chain::new(degree, from, &[], control)?),
        })
    }

    pub fn order(&self) -> BigUint {
        match self {
            Self::Cyclic(generator) => generator.order(),
            Self::Giant { degree, only_even } => {
                big_product((2 + usize::from(*only_even)..=*degree).map(BigUint::from).collect())
            }
            Self::Giants(giants) => giants.order(),
            Self::Other(chain) => chain.order(),
        }
    }

    pub fn contains(&self, element: &Permutation) -> bool {
        match self {
            Self::Cyclic(generator) => is_power(element, generator),
            Self::Giant { only_even, .. } => !(*only_even && element.is_odd()),
            Self::Giants(giants) => giants.contains(element),
            Self::Other(chain) => chain.contains(element),
        }
    }

    pub fn random(&self, random: &mut impl RngExt) -> Permutation {
        match self {
            Self::Cyclic(generator) => {
                generator.power(&big_below(&generator.order(), random).into())
            }
            Self::Giant { degree, only_even } => {
                let mut images: Vec<u32> = (0..*degree as u32).collect();
                images.shuffle(random);
                if *only_even && crate::permutation::is_odd(&images) {
                    images.swap(0, 1);
                }
                Permutation::trusted(images)
            }
            Self::Giants(giants) => giants.random(random),
            Self::Other(chain) => chain.random(random),
        }
    }

    /// Generators of the subgroup that fixes each of these points, which are distinct and rising.
    pub fn fixing(&self, points: &[u32], control: &Control) -> Result<Vec<Permutation>, Limit> {
        let is_fixed = |point: &u32| points.binary_search(point).is_ok();
        Ok(match self {
            Self::Cyclic(generator) => {
                let cycles = generator.cycles().into_iter();
                let held = cycles.filter(|cycle| cycle.iter().any(is_fixed));
                let period = held.fold(BigUint::from(1u32), |lcm, c| lcm.lcm(&c.len().into()));
                vec![generator.power(&period.into())]
            }
            Self::Giant { degree, only_even } => {
                let free: Vec<u32> = (0..*degree as u32).filter(|point| !is_fixed(point)).collect();
                let Some(short) = free.get(..2 + usize::from(*only_even)) else {
                    return Ok(Vec::new());
                };
                let long = &free[usize::from(*only_even && free.len().is_multiple_of(2))..];
                vec![Permutation::cycle(*degree, short), Permutation::cycle(*degree, long)]
            }
            Self::Giants(giants) => giants.fixing(points, control)?,
            Self::Other(chain) => {
                let from = chain.generators(0);
                Chain::new(from[0].degree(), from, points, control)?.generators(points.len()).into()
            }
        })
    }
}

/// Jordan's theorem: a transitive group holds every even permutation if one of its elements has a
/// cycle of prime length `p`, with `degree / 2 < p < degree - 2`. In such a group about one element
/// in `log2(degree)` has one. Finding none proves nothing.
pub(super) fn is_proved_giant(
    degree: usize,
    from: &[Permutation],
    control: &Control,
) -> Result<bool, Limit> {
    if degree < 8 || orbits(degree, from).len() > 1 {
        return Ok(false);
    }
    let is_witness =
        |length: usize| (degree / 2 + 1..degree - 2).contains(&length) && is_prime(length as u64);
    let mut mixer = Mixer::new(degree, from, control)?;
    for _ in 0..100 * degree.ilog2() {
        control.check()?;
        if mixer.draw().cycles().iter().map(Vec::len).any(is_witness) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A power turns each cycle by its exponent, and congruences that agree in pairs have a solution.
fn is_power(element: &Permutation, generator: &Permutation) -> bool {
    let mut shifts = BTreeMap::new();
    let turns_each = generator.cycles().iter().all(|cycle| {
        cycle.iter().position(|&point| point == element.image(cycle[0])).is_some_and(|shift| {
            let mut pairs = cycle.iter().zip(cycle[shift..].iter().chain(cycle));
            pairs.all(|(&point, &image)| element.image(point) == image)
                && *shifts.entry(cycle.len()).or_insert(shift) == shift
        })
    });
    let mut pairs = shifts.iter().tuple_combinations();
    turns_each
        && pairs.all(|((a, shift), (b, &turn))| shift.abs_diff(turn).is_multiple_of(a.gcd(b)))
}
