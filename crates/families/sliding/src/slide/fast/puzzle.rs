//! The board that the quick methods work on.

use crate::slide::Shape;

/// A step is held in the path, in the moves made from it, and in their text.
pub const BYTES_PER_STEP: u64 = 16;

/// A board whose tiles are named by their homes.
#[derive(Clone)]
pub struct Puzzle {
    pub shape: Shape,
    /// The home of what stands in each cell, be it a tile or the blank.
    pub homes: Vec<u32>,
    pub blank: usize,
}

impl Puzzle {
    pub fn manhattan(&self) -> u64 {
        let tiles = (0..self.homes.len()).filter(|&cell| cell != self.blank);
        tiles.map(|cell| self.shape.distance(cell, self.homes[cell] as usize) as u64).sum()
    }

    /// How the Manhattan distance changes if the tile in `cell` slides into the blank.
    pub fn change(&self, cell: usize) -> i32 {
        let home = self.homes[cell] as usize;
        self.shape.distance(self.blank, home) as i32 - self.shape.distance(cell, home) as i32
    }

    pub fn step(&mut self, cell: usize) {
        self.homes.swap(self.blank, cell);
        self.blank = cell;
    }
}

/// The change in a board's hash when a tile goes between two cells. A collision can only lose a
/// path, because reaching the goal is judged by distance.
pub fn hash_change(tile: usize, from: usize, to: usize) -> u64 {
    let key = |cell: usize| {
        // The finaliser of SplitMix64.
        let mut bits = ((tile as u64) << 32 | cell as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    key(from) ^ key(to)
}
