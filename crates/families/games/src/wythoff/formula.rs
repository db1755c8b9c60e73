//! The losing positions in closed form, with exact integer square roots.
//!
//! Where the takes may differ by less than a, losing pair n is ⌊nα⌋ and ⌊nα⌋ + an, for
//! α = (2 - a + √(a² + 4)) / 2. At a = 1 that is the golden ratio.
//!
//! Where single takes are even, no move changes the parity of the difference between the piles, so
//! there are two separate games. In both, the pair with difference d is ⌊d/√2⌋ and ⌊d/√2⌋ + d.
//!
//! In each game, the smaller and the larger piles of the pairs together hold every number once.

use num_bigint::BigUint;

use super::{Piles, Variant};

impl Variant {
    /// The losing pair whose piles differ by `index` times the spread, the smaller first.
    #[doc(hidden)]
    pub fn pair(self, index: &BigUint) -> Piles {
        let difference = index * self.spread();
        let smaller = match self {
            Self::Even => (index * index / 2u8).sqrt(),
            _ => (index * 2u8 + scaled_root(index, self.spread()) - &difference) / 2u8,
        };
        Piles(smaller.clone(), smaller + difference)
    }

    /// The piles that lose together with this one.
    fn partners(self, pile: &BigUint) -> Vec<BigUint> {
        match self {
            Self::Even => vec![partner(pile, 2), odd_partner(pile)],
            _ => vec![partner(pile, self.spread())],
        }
    }

    /// Every move to a losing position, ascending. `check` is called between the square roots,
    /// which are slow for the largest piles.
    #[doc(hidden)]
    pub fn winning_moves<E>(
        self,
        from: &Piles,
        check: impl Fn() -> Result<(), E>,
    ) -> Result<Vec<Piles>, E> {
        let Piles(first, second) = from;
        let mut moves = Vec::new();
        moves.extend(self.partners(first).into_iter().map(|other| Piles(first.clone(), other)));
        check()?;
        moves.extend(self.partners(second).into_iter().map(|other| Piles(other, second.clone())));
        // A take from both piles changes their difference by less than the spread.
        let index = (first.max(second) - first.min(second)) / self.spread();
        for index in [&index + 1u8, index] {
            check()?;
            let Piles(small, large) = self.pair(&index);
            moves.push(if first <= second { Piles(small, large) } else { Piles(large, small) });
        }
        moves.retain(|to| self.check(from, to).is_ok());
        moves.sort();
        moves.dedup();
        Ok(moves)
    }
}

/// ⌊n √(a² + 4)⌋
fn scaled_root(n: &BigUint, a: u64) -> BigUint {
    (n * n * (BigUint::from(a).pow(2) + 4u8)).sqrt()
}

fn partner(pile: &BigUint, a: u64) -> BigUint {
    // Of the pairs from 1 on, ⌊(pile + 1) / α⌋ have a smaller pile up to this one.
    let next = pile + 1u8;
    let smaller_ones = (scaled_root(&next, a) + &next * a - &next * 2u8) / a / 2u8;
    let variant = a.try_into().map_or(Variant::Classic, Variant::Differ);
    match variant.pair(&smaller_ones) {
        Piles(small, large) if small == *pile => large,
        _ => pile - (pile - smaller_ones) * a,
    }
}

/// The partner at an odd difference, where single takes are even.
fn odd_partner(pile: &BigUint) -> BigUint {
    // The pair (0, 1) is among those with a smaller pile up to this one, so there is at least one.
    let next = pile + 1u8;
    let smaller_ones = ((&next * &next * 2u8).sqrt() + 1u8) / 2u8;
    match Variant::Even.pair(&(&smaller_ones * 2u8 - 1u8)) {
        Piles(small, large) if small == *pile => large,
        _ => pile - ((pile - smaller_ones) * 2u8 + 1u8),
    }
}
