//! One part's share of a sweep.
//!
//! A vertex *rests* from one of its edges to its next, and meanwhile has a [mark](super::Mark) or not. Where
//! several rest at once, each state shows a *pattern* of marks. A part keeps only the states that may have
//! one of its own patterns, so it has a fraction of them for as long as those vertices rest.

use itertools::Itertools;
use unriddle_engines::frontier::{Spec, Test};

/// Marks in doubt are read at one level in so many. Few settle at each, and reading costs as much as a step.
const STRIDE: usize = 4;

/// A specification whose states show marks. Before its last level it accepts no state that has one.
pub trait Marks<const W: usize>: Spec<W> {
    /// The level of an edge, and the slot of its first end or its second.
    fn place(&self, edge: u32, end: usize) -> Option<(usize, usize)>;

    /// Reads a mark from a state after `level`, by the slots of its vertex and of the one before it in
    /// the pattern, if that rests yet. It leaves no doubt at the level `horizon`.
    fn reader(
        &self,
        level: usize,
        horizon: usize,
    ) -> impl Fn(&[u64; W], usize, Option<usize>) -> Option<bool> + Sync;
}

/// A vertex, as an end of the edge after which it rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    pub edge: u32,
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct Share {
    /// All rest after the last of their edges. The first is a pattern's highest bit.
    pub rests: Vec<Rest>,
    /// For marks that may be in doubt, the edge after which they are settled. All still rest then.
    pub horizon: Option<u32>,
    /// By pattern.
    pub is_owned: Vec<bool>,
}

/// A share, in the terms of one specification.
pub struct Sieve {
    /// A binary tree whose root is at 1 and whose leaves are the patterns. Each node says whether those
    /// below it are owned, if they agree.
    owned: Vec<Option<bool>>,
    /// The level and the slot of each resting vertex. Empty if there is no pattern to see.
    places: Vec<(usize, usize)>,
    horizon: Option<usize>,
}

impl Sieve {
    pub fn new<const W: usize>(share: &Share, spec: &impl Marks<W>) -> Self {
        let places = share.rests.iter().map(|rest| spec.place(rest.edge, rest.end));
        let places = places.collect::<Option<_>>().unwrap_or_default();
        let horizon = share.horizon.and_then(|edge| Some(spec.place(edge, 0)?.0));
        let mut owned = vec![None; share.is_owned.len()];
        owned.extend(share.is_owned.iter().copied().map(Some));
        for node in (1..share.is_owned.len()).rev() {
            owned[node] = owned[2 * node].filter(|_| owned[2 * node] == owned[2 * node + 1]);
        }
        Self { owned, places, horizon }
    }

    /// Whether the sets accepted in so many levels are another part's. Those that are whole before
    /// the pattern is have no mark, so they go with the pattern 0.
    pub fn disowns(&self, levels: usize) -> bool {
        let is_early = self.places.iter().any(|&(level, _)| levels <= level + 1);
        self.owned[self.owned.len() / 2] == Some(false) && (is_early || self.places.is_empty())
    }

    /// The test of the states after this level, if it may show a new mark.
    pub fn after<'a, const W: usize>(
        &'a self,
        level: usize,
        spec: &'a impl Marks<W>,
    ) -> Option<Box<Test<'a, W>>> {
        let is_due = |horizon: usize| level <= horizon && (horizon - level).is_multiple_of(STRIDE);
        let shows =
            |&(start, _): &_| start == level || start < level && self.horizon.is_some_and(is_due);
        self.places.iter().any(shows).then_some(())?;
        let read = spec.reader(level, self.horizon.unwrap_or(level));
        let slot = |bit: usize| Some(self.places[bit]).filter(|it| it.0 <= level).map(|it| it.1);
        let slots = (0..self.places.len()).map(|bit| [slot(bit), slot(bit.saturating_sub(1))]);
        let slots = slots.collect_vec();
        Some(Box::new(move |state: &[u64; W]| {
            self.may_own(1, &|bit| read(state, slots[bit][0]?, slots[bit][1]))
        }))
    }

    /// Whether a pattern below this node is owned, and agrees with the marks that are known.
    fn may_own(&self, node: usize, mark: &impl Fn(usize) -> Option<bool>) -> bool {
        self.owned[node].unwrap_or_else(|| match mark(node.ilog2() as usize) {
            Some(is_marked) => self.may_own(2 * node + usize::from(is_marked), mark),
            None => self.may_own(2 * node, mark) || self.may_own(2 * node + 1, mark),
        })
    }
}
