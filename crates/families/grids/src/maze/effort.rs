//! The limits and the counts of a kernel.

use unriddle_runtime::{Meter, Reservation};

use super::grid::Place;

/// What a kernel is given, and what it reports even when it is stopped.
pub struct Effort<'a> {
    pub meter: Meter<'a>,
    pub memory: Reservation,
    /// Costs are in tiles, or with diagonals, in the model's units.
    pub most_cost: u64,
    pub bound: u64,
    pub nodes: u64,
    pub most_visits: usize,
    pub visited: Vec<Place>,
}
