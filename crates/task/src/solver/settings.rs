//! What a caller may choose.

/// Which derivations may be used. No answer depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uses {
    pub invariants: bool,
    pub tables: bool,
    pub symmetries: bool,
    /// Commuting, redundant and forced moves.
    pub commuting: bool,
    pub backward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// For moves that all commute.
    Commuting,
    Idastar,
    Astar,
    /// Breadth first, from both ends where that is possible.
    Layers,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub uses: Uses,
    /// The only one to use, if it can be.
    pub method: Option<Method>,
    /// A bound on the cost.
    pub max_length: Option<u64>,
    /// The lines of the batch after this one. They help to repay tables.
    pub jobs_to_come: u64,
    /// What each method may spend in the first round, in the units of a [`Budget`](crate::search::Budget).
    pub first_effort: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let uses = Uses {
            invariants: true,
            tables: true,
            symmetries: true,
            commuting: true,
            backward: true,
        };
        Self { uses, method: None, max_length: None, jobs_to_come: 0, first_effort: 1 << 18 }
    }
}
