//! The sizes of the frames of bitsets, and what work in them costs.

pub const MOST_OPTIONS: usize = 4096;

/// The first tier that holds so many options.
#[inline]
pub fn tier(options: usize) -> usize {
    options.div_ceil(64).next_power_of_two().ilog2() as usize
}

/// Roughly the cycles that a node takes in a frame of this size.
#[inline]
pub fn node_cost(options: usize, items: usize) -> f32 {
    (20 + items.div_ceil(8) * (4 + (3 << tier(options)) / 2) + (4 << tier(options))) as f32
}

/// Roughly the cycles that it takes to fill a frame.
#[inline]
pub fn packing_cost(cells: f32) -> f32 {
    300.0 + 3.0 * cells
}
