//! One part's share of a sweep.
//!
//! A vertex *rests* from one of its edges to its next, and meanwhile stays the open end of a fragment
//! or not. Where several rest at once, each state shows a *pattern* of open ones. A part keeps only
//! the states of its own patterns, so it has a fraction of them for as long as those vertices rest.

use itertools::Itertools;
use unriddle_engines::frontier::{Spec, Test};

/// A specification whose states hold fragments of paths. It accepts no state that has an open end.
pub trait Fragments<const W: usize>: Spec<W> {
    /// The level of an edge, and the slot of its first end or its second.
    fn place(&self, edge: u32, end: usize) -> Option<(usize, usize)>;

    /// How many vertices enter the frontier at a level, and how many leave it.
    fn changes(&self, level: usize) -> [usize; 2];

    fn is_open(&self, state: &[u64; W], slot: usize) -> bool;
}

/// A vertex, as an end of the edge after which it rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    pub edge: u32,
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct Share {
    /// All rest after the last of their edges. The first is a pattern's lowest bit.
    pub rests: Vec<Rest>,
    /// By pattern.
    pub is_owned: Vec<bool>,
}

/// A share, in the terms of one specification.
pub struct Sieve<'a> {
    is_owned: &'a [bool],
    /// The level and the slot of each resting vertex. None if there is no pattern to see.
    places: Option<Vec<(usize, usize)>>,
}

impl<'a> Sieve<'a> {
    pub fn new<const W: usize>(share: &'a Share, spec: &impl Fragments<W>) -> Self {
        let places = share.rests.iter().map(|rest| spec.place(rest.edge, rest.end));
        let places = places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty());
        Self { is_owned: &share.is_owned, places }
    }

    /// Whether the sets accepted in so many levels are another part's. Those that are whole before
    /// the pattern is have no open end, so they go with the pattern 0.
    pub fn disowns(&self, levels: usize) -> bool {
        let is_early = |places: &Vec<_>| places.iter().any(|&(level, _)| levels <= level + 1);
        !self.is_owned[0] && self.places.as_ref().is_none_or(is_early)
    }

    /// The test of the states after this level, if a vertex begins its rest there.
    pub fn after<'s, const W: usize>(
        &self,
        level: usize,
        spec: &'s impl Fragments<W>,
    ) -> Option<Box<Test<'s, W>>> {
        let places = self.places.as_ref().filter(|all| all.iter().any(|it| it.0 == level))?;
        let begun = places.iter().enumerate().filter(|(_, place)| place.0 <= level);
        let slots = begun.map(|(bit, &(_, slot))| (1 << bit, slot)).collect_vec();
        let known: usize = slots.iter().map(|(bit, _)| bit).sum();
        let mut may_be_owned = vec![false; self.is_owned.len()];
        for pattern in self.is_owned.iter().positions(|&it| it) {
            may_be_owned[pattern & known] = true;
        }
        Some(Box::new(move |state: &[u64; W]| {
            let open = slots.iter().filter(|&&(_, slot)| spec.is_open(state, slot));
            may_be_owned[open.map(|(bit, _)| bit).sum::<usize>()]
        }))
    }
}
