//! The order in which a sweep takes the edges.

#[derive(Clone, Debug)]
pub struct Order {
    /// Every edge, once.
    pub edges: Vec<u32>,
    /// The expected number of times that a state is stepped over an edge.
    pub estimated_work: f64,
}
