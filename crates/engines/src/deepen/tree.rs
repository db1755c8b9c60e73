//! What a round searches.

use unriddle_runtime::Halt;

use super::stack::{Stack, Step};

/// The nodes that may lead to a solution of one length. Each thread has a tree of its own.
pub trait Tree {
    type Node: Clone;

    /// The most nodes that are expanded together.
    const WIDTH: usize;
    /// Threads share a round in subtrees of about this many nodes.
    const SUBTREE_NODES: u64 = 5000;

    /// Pushes the children that are within the length, and returns how many were tried.
    ///
    /// The last that is pushed is searched first. If children come in the order of their parents,
    /// solutions are met in depth-first order, whatever the width.
    fn expand(
        &mut self,
        parents: &mut Vec<Self::Node>,
        children: &mut Stack<Self::Node>,
    ) -> Result<u64, Halt>;

    /// Whether the node may be a solution. It is then not expanded.
    fn is_leaf(&self, node: &Self::Node) -> bool;

    /// Whether a leaf is a solution.
    fn accepts(&mut self, _leaf: &Self::Node, _path: &[Step]) -> Result<bool, Halt> {
        Ok(true)
    }

    /// No solution beyond the round's length, among the nodes that were met, is shorter than
    /// this. `None` says that there is no such solution.
    fn next_length(&self) -> Option<u64>;

    /// Announces the root of the nodes that come next.
    fn enter(&mut self, _subtree: &Subtree<Self::Node>) -> Result<(), Halt> {
        Ok(())
    }

    /// Where one solution is enough, subtrees with lower ranks are searched first.
    fn rank(_root: &Self::Node) -> u64 {
        0
    }
}

#[derive(Clone, Debug)]
pub struct Subtree<N> {
    /// The steps from the start to the root.
    pub path: Vec<Step>,
    pub root: N,
}

impl<N> Subtree<N> {
    pub fn whole(root: N) -> Self {
        Self { path: Vec::new(), root }
    }
}
