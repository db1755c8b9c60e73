//! The limits and the counts of a kernel.

use unriddle_runtime::{Limit, Meter, Reservation};

use super::grid::{Grid, Place};

/// The directions of a route, if there is one.
pub type Found = Result<Option<Vec<u8>>, Limit>;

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

impl Effort<'_> {
    /// The directions from `start` to `end`, given the one that entered each tile.
    pub fn way_back(
        &mut self,
        grid: &Grid,
        start: usize,
        end: usize,

        entered: impl Fn(usize) -> u8,
    ) -> Found {
        let offsets: [isize; 8] = std::array::from_fn(|direction| grid.offset(direction));
        let (mut directions, mut at) = (Vec::new(), end);
        while at != start {
            let direction = entered(at);
            if directions.len() == directions.capacity() {
                let more = directions.len().max(64);
                self.memory.grow(more as u64)?;
                directions.reserve_exact(more);
            }
            directions.push(direction);
            at = at.wrapping_add_signed(-offsets[direction as usize]);
            self.meter.tick(1)?;
        }
        directions.reverse();
        Ok(Some(directions))
    }
}
