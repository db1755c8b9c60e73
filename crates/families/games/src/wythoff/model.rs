//! The plain model: which moves are legal, and the Grundy values that follow from them.

use std::iter::successors;
use std::num::NonZeroU64;
use unriddle_runtime::text::Display;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

/// Two piles. A move is named by the piles that it leaves, and displays as `3,5`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[words("{},{}", self.0, self.1)]
pub struct Piles(pub BigUint, pub BigUint);

/// The rules of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Take any number from one pile, or the same number from both.
    #[default]
    Classic,
    /// The amounts taken from both piles may differ by less than this.
    Differ(NonZeroU64),
    /// From a single pile, only an even number may be taken.
    Even,
}

impl Variant {
    /// The amounts taken from both piles differ by less than this.
    pub(super) fn spread(self) -> u64 {
        match self {
            Self::Differ(spread) => spread.get(),
            Self::Classic | Self::Even => 1,
        }
    }

    /// Says why a move is illegal.
    #[doc(hidden)]
    pub fn check(self, from: &Piles, to: &Piles) -> Result<(), String> {
        if to.0 > from.0 || to.1 > from.1 {
            return Err(format!("a move names the piles that it leaves, and they are now {from}"));
        }
        let (first, second, spread) = (&from.0 - &to.0, &from.1 - &to.1, self.spread());
        let (less, more) = if first <= second { (&first, &second) } else { (&second, &first) };
        Err(match self {
            _ if more.is_zero() => "it takes nothing".into(),
            Self::Even if less.is_zero() && more.is_odd() => {
                format!("it takes {more} from a single pile, which is odd")
            }
            _ if less.is_zero() || more - less < spread.into() => return Ok(()),
            _ if spread == 1 => format!("it takes {first} and {second}, which are not equal"),
            _ => format!("it takes {first} and {second}, which differ by {spread} or more"),
        })
    }

    /// The legal moves: from the first pile, from the second, and from both, small takes first.
    #[doc(hidden)]
    pub fn moves(self, from: &Piles) -> impl Iterator<Item = Piles> {
        let takes = |least: BigUint, most: BigUint, step: u8| {
            successors(Some(least), move |it| Some(it + step)).take_while(move |it| *it <= most)
        };
        let (Piles(first, second), slack) = (from, BigUint::from(self.spread() - 1));
        let step = if self == Self::Even { 2u8 } else { 1 };
        let single = move |pile: &BigUint| takes(step.into(), pile.clone(), step);
        let most =
            if second.is_zero() { BigUint::ZERO } else { first.clone().min(second + &slack) };
        let both = takes(BigUint::one(), most, 1).flat_map(move |one| {
            let least = if one > slack { &one - &slack } else { BigUint::one() };
            let others = takes(least, second.clone().min(&one + &slack), 1);
            others.map(move |other| Piles(first - &one, second - other))
        });
        let firsts = single(first).map(move |take| Piles(first - take, second.clone()));
        firsts
            .chain(single(second).map(move |take| Piles(first.clone(), second - take)))
            .chain(both)
    }

    /// The Grundy value of each position up to these piles: a row for each size of the first.
    #[doc(hidden)]
    pub fn grundy_values(self, first: usize, second: usize) -> Vec<Vec<u32>> {
        let slack = (self.spread() - 1).min((first + second) as u64) as usize;
        let step = if self == Self::Even { 2 } else { 1 };
        let mut values = vec![vec![0; second + 1]; first + 1];
        let mut reached_by = vec![None; (first + 1) * (second + 1)];
        for (x, y) in (0..=first).flat_map(|x| (0..=second).map(move |y| (x, y))) {
            let mut reach =
                |x2: usize, y2: usize| reached_by[values[x2][y2] as usize] = Some((x, y));
            (step..=x).step_by(step).for_each(|take| reach(x - take, y));
            (step..=y).step_by(step).for_each(|take| reach(x, y - take));
            for one in 1..=x {
                for other in one.saturating_sub(slack).max(1)..=y.min(one + slack) {
                    reach(x - one, y - other);
                }
            }
            values[x][y] = reached_by.iter().take_while(|&&by| by == Some((x, y))).count() as u32;
        }
        values
    }
}
