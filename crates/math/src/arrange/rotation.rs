//! The order of the fractional parts of x, 2x, …, nx. By the three-gap theorem, it follows from its
//! first and last members.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// Of the multiples 1 to `n`, those with the least and the greatest fractional part. Of equal
/// parts, the smaller multiple comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    n: u32,
    first: u32,
    last: u32,
}

impl Rotation {
    /// For x = `above / below`, by Euclid's algorithm. Two numbers that are close and give the same
    /// rotation lie between the same Farey fractions, and so does every number between them.
    pub fn new(n: u32, above: &BigInt, below: &BigUint) -> Self {
        // How far the first is above a whole number, and the last below one.
        let mut over = above.mod_floor(&below.clone().into()).into_parts().1;
        let (mut under, mut first, mut last) = (below - &over, 1, 1);
        let at_most = |times: BigUint, most: u32| times.to_u32().map_or(most, |it| it.min(most));
        while first + last <= n {
            if over >= under {
                let times = at_most(&over / &under, (n - first) / last);
                first += times * last;
                over -= &under * times;
            } else {
                let most = (n - last) / first;
                let times =
                    if over.bits() == 0 { most } else { at_most((&under - 1u8) / &over, most) };
                last += times * first;
                under -= &over * times;
            }
        }
        Self { n, first, last }
    }

    /// The multiples, from 1, by rising fractional part.
    pub fn order(self) -> impl Iterator<Item = u32> {
        let Self { n, first, last } = self;
        let next = move |&multiple: &u32| match multiple {
            _ if multiple + first <= n => Some(multiple + first),
            _ if multiple >= last => Some(multiple - last),
            _ => Some(multiple + first - last),
        };
        std::iter::successors(Some(first), next).take(n as usize)
    }

    /// Each difference between neighbours in the order, and how often it occurs, by rising size.
    pub fn steps(self) -> Vec<(i64, u32)> {
        let Self { n, first, last } = self;
        let (up, down) = (i64::from(first), -i64::from(last));
        let mut steps = vec![(up, n - first), (down, n - last), (up + down, first + last - n - 1)];
        steps.retain(|step| step.1 > 0);
        steps.sort_by_key(|step| step.0.abs());
        steps
    }
}
