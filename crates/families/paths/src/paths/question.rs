//! Which paths are meant, and what an answer holds.

use std::ops::{ControlFlow, Range};

use num_bigint::BigUint;

/// A path or cycle is its set of edges, so parallel edges give different ones, and in an undirected
/// graph its two directions are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// From one vertex to another. From a vertex to itself there is one path, with no edges.
    Between(u32, u32),
    /// Every path of one edge or more.
    AllPairs,
    /// Every cycle. A loop is one, and so are two edges that join the same vertices.
    Cycles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub ends: Ends,
    /// Only those that visit every vertex.
    pub hamiltonian: bool,
    /// Only those of this many edges at most.
    pub max_length: Option<u64>,
}

impl Question {
    /// The length of a route through every vertex.
    pub fn longest(&self, vertices: usize) -> usize {
        if self.ends == Ends::Cycles { vertices } else { vertices.saturating_sub(1) }
    }

    /// The vertices that a search starts from. It meets a cycle from the least of its own.
    pub fn roots(&self, vertices: usize) -> Range<u32> {
        match self.ends {
            Ends::Between(from, _) => from..from + 1,
            Ends::Cycles if self.hamiltonian => 0..vertices.min(1) as u32,
            _ => 0..vertices as u32,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub total: BigUint,
    /// Indexed by the number of edges, without trailing zeros. Present exactly when asked for.
    pub by_length: Option<Vec<BigUint>>,
}

/// One path or cycle, in walking order. `edges[i]` leaves `vertices[i]`, and a cycle repeats its
/// first vertex at the end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub vertices: Vec<u32>,
    pub edges: Vec<u32>,
}

/// Takes routes, and breaks when it wants no more.
pub type Each<'a> = dyn FnMut(Route) -> ControlFlow<()> + 'a;
