//! What one search is asked for, and what it may spend.

use crate::metric::Metric;

#[derive(Clone, Copy, Debug)]
pub struct Ask {
    /// A search in quarter turns proves nothing, and must have `most_nodes`.
    pub metric: Metric,
    pub longest: u32,
    /// The most bytes of tables, beyond the 3 MB that count as a part of the program.
    pub tables: Option<u64>,
    pub jobs_to_come: u64,
    /// Gives up after this many nodes, with the best so far, which may be longer than `longest`.
    /// With this set, a search that reaches no limit always has some solution.
    pub most_nodes: Option<u64>,
}
