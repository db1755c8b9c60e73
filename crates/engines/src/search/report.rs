//! What a search gives back.

use unriddle_runtime::{Stats, Verdict};

/// How a search over states `S` ended, what it took, and where it went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchReport<T, S> {
    /// The answer, or why there is none.
    pub verdict: Verdict<T>,
    /// Nodes generated, seconds and peak memory.
    pub stats: Stats,
    /// The first nodes in order of expansion, the goal included, if they were
    /// [asked for](super::Search::record_visits). Iterative methods keep their last pass, and
    /// bidirectional search has roots at both ends.
    pub visits: Vec<Visit<S>>,
}

impl<T, S> SearchReport<T, S> {
    /// The answer, if the search was solved.
    pub fn solved(self) -> Option<T> {
        self.verdict.solved()
    }
}

/// A node of the search tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit<S> {
    /// The state at this node.
    pub state: S,
    /// The index of the visit that led here, or `None` at a root.
    pub parent: Option<usize>,
    /// The cost of the moves between the root and here.
    pub cost: u64,
    /// The problem's lower bound here, or 0 if the method does not use it.
    pub lower_bound: u64,
}

/// A solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path<S> {
    /// The states from the start to a goal, both included.
    pub states: Vec<S>,
    /// The total cost, taking the cheapest move between each state and the next.
    pub cost: u64,
    /// Whether it is proved that no solution costs less.
    pub optimal: bool,
}

impl<S> Path<S> {
    /// The number of moves, which is one less than the number of states.
    pub fn length(&self) -> u64 {
        self.states.len().saturating_sub(1) as u64
    }
}

/// The reachable states by their distance from a goal.
#[doc(hidden)]
pub struct Hardest<S> {
    /// Those that lead to no goal are counted here alone.
    pub reachable: u64,
    pub depths: Vec<u64>,
    /// A state at the last distance, and if it was asked for, a shortest way on to a goal.
    pub path: Vec<S>,
}
