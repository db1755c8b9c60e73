//! The plain model: which moves are legal, and what they leave.

use std::fmt;
use std::iter::successors;

use num_bigint::BigUint;
use num_traits::{One, Zero};
use unriddle_runtime::text::counted;

use super::Rules;
use super::rules::{NOTHING, ONE_HEAP, TWO_HEAPS};
use crate::amounts;

/// Displays as `2:5`, which takes 5 from heap 2, or as `2:5=3+4`, which also splits the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The place of the heap, from 1.
    pub heap: usize,
    /// How many are taken.
    pub take: BigUint,
    /// The two heaps into which the rest is split, the smaller first.
    pub split: Option<(BigUint, BigUint)>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heap, self.take)?;
        self.split.iter().try_for_each(|(small, large)| write!(f, "={small}+{large}"))
    }
}

impl Move {
    /// With one heap, its number may be left out.
    pub(super) fn parse(word: &str, heaps: usize) -> Option<Self> {
        let (heap, rest) = word.split_once(':').or((heaps == 1).then_some(("1", word)))?;
        let (take, split) = match rest.split_once('=') {
            None => (rest, None),
            Some((take, parts)) => {
                let (first, second) = parts.split_once('+')?;
                let (first, second) = amounts::parse(first).zip(amounts::parse(second))?;
                (take, Some(if first <= second { (first, second) } else { (second, first) }))
            }
        };
        Some(Self { heap: heap.parse().ok()?, take: amounts::parse(take)?, split })
    }

    /// The move must be legal. An emptied heap keeps its place, and a split one takes two.
    #[doc(hidden)]
    pub fn make(&self, heaps: &mut Vec<BigUint>) {
        match self.split.clone() {
            None => heaps[self.heap - 1] -= &self.take,
            Some((small, large)) => {
                heaps[self.heap - 1] = small;
                heaps.insert(self.heap, large);
            }
        }
    }
}

impl Rules {
    /// The legal moves, in the order of heap, take and smaller part.
    #[doc(hidden)]
    pub fn moves<'a>(&'a self, heaps: &'a [BigUint]) -> impl Iterator<Item = Move> + 'a {
        heaps.iter().zip(1..).flat_map(move |(size, heap)| {
            self.takes().take_while(move |(take, _)| take <= size).flat_map(move |(take, digit)| {
                let rest = size - &take;
                let whole = digit & if rest.is_zero() { NOTHING } else { ONE_HEAP } != 0;
                let half = if digit & TWO_HEAPS != 0 { &rest / 2u8 } else { BigUint::ZERO };
                let parts = successors(Some(BigUint::one()), |part| Some(part + 1u8));
                let splits = parts.take_while(move |part| *part <= half);
                let splits = splits.map(move |part| Some((part.clone(), &rest - part)));
                let all = whole.then_some(None).into_iter().chain(splits);
                all.map(move |split| Move { heap, take: take.clone(), split })
            })
        })
    }

    /// Says why a move is illegal.
    pub(super) fn check(&self, heaps: &[BigUint], chosen: &Move) -> Result<(), String> {
        let Move { heap, take, split } = chosen;
        let Some(size) = heaps.get(heap.wrapping_sub(1)) else {
            return Err(format!("there is no heap {heap} among {}", counted(heaps.len(), "heap")));
        };
        if take > size {
            return Err(format!("heap {heap} holds only {size}"));
        }
        let digit = self.digit(take).ok_or("a take so large cannot be tested for a prime")?;
        let rest = size - take;
        let (needed, way) = match split {
            _ if digit == 0 && take.is_zero() => return Err("a take is at least 1".into()),
            _ if digit == 0 => return Err(format!("the rules do not let you take {take}")),
            None if rest.is_zero() => (NOTHING, "empty a heap"),
            None => (ONE_HEAP, "leave the rest as one heap"),
            Some(_) => (TWO_HEAPS, "split the rest"),
        };
        match split {
            _ if digit & needed == 0 => Err(format!("a take of {take} may not {way}")),
            Some((small, large)) if small.is_zero() || small + large != rest => {
                Err(format!("the two parts must be at least 1, and add up to {rest}"))
            }
            _ => Ok(()),
        }
    }
}
