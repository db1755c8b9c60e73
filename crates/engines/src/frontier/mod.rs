//! Frontier-based search: families of edge sets, decided one edge at a time.
//!
//! Partial choices that have the same future share a state. A [`Spec`] says what that state is;
//! a [`Counter`] then counts the family in two levels of memory, and a [`Diagram`] keeps every
//! level in order to sample, list and rank the sets. A [`Zdd`] is one without its counts, and
//! combines with others.

mod algebra;
mod best;
mod chances;
mod counter;
mod diagram;
mod forecast;
mod image;
mod index;
mod limbs;
mod shard;
mod zdd;

pub use algebra::Operation;
pub use best::Ranking;
#[doc(hidden)]
pub use chances::Chances;
#[doc(hidden)]
pub use counter::Test;
pub use counter::{Counter, Lengths};
pub use diagram::{Diagram, NodeCounts};
pub use forecast::Forecast;
pub use zdd::{Walk, Zdd};

/// What a choice leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<const W: usize> {
    /// No set of the family begins this way.
    Reject,
    /// The edges taken so far are a set of the family, and no later edge can be added.
    Accept,
    /// The state before the next edge. After the last edge, this rejects.
    Next([u64; W]),
}

/// A family of edge sets, whose states are packed into `W` words. Level `i` decides edge `i`.
pub trait Spec<const W: usize>: Sync {
    /// The number of edges, which must be less than `u32::MAX`.
    fn levels(&self) -> usize;

    /// Where things stand before the first edge.
    fn root(&self) -> Step<W>;

    /// Takes or skips the edge of this level.
    fn step(&self, level: usize, state: [u64; W], take: bool) -> Step<W>;

    /// Whether taking this level adds to a set's length. One that stands for no edge does not.
    fn lengthens(&self, _level: usize) -> bool {
        true
    }

    /// How many vertices enter the frontier at this level, and how many leave it, for a [`Forecast`].
    fn changes(&self, _level: usize) -> [usize; 2] {
        [0, 0]
    }

    /// No accepted set takes fewer further edges from this state, in which `level` is the next
    /// to decide. It is asked only under a bound on length.
    fn still_needed(&self, _level: usize, _state: &[u64; W]) -> u32 {
        0
    }

    /// Whether [`Self::still_needed`] says anything. No [`Forecast`] can tell what that will prune.
    fn foresees_length(&self) -> bool {
        false
    }

    /// Whether all ways to reach any one state take numbers of edges of the same parity.
    fn fixes_parity(&self) -> bool {
        false
    }
}
