//! The states of a search, packed as tightly as the board allows.

use std::hash::Hash;

/// A state: for each cell, the home of the tile (or the blank) that stands there.
pub trait Cells: Clone + Eq + Hash + Send + Sync {
    fn from_homes(homes: &[u32]) -> Self;
    fn home(&self, cell: usize) -> usize;
    fn find(&self, home: usize) -> usize;
    fn swap(&mut self, a: usize, b: usize);
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// Up to 16 cells, four bits each. Cells past the board hold their own numbers.
impl Cells for u64 {
    fn from_homes(homes: &[u32]) -> Self {
        (0..16)
            .map(|cell| homes.get(cell).map_or(cell as u64, |&home| home.into()) << (4 * cell))
            .sum()
    }

    #[inline]
    fn home(&self, cell: usize) -> usize {
        (self >> (4 * cell) & 15) as usize
    }

    #[inline]
    fn find(&self, home: usize) -> usize {
        const ONES: u64 = u64::MAX / 15;
        let zero_where_found = self ^ (home as u64 * ONES);
        let marks = zero_where_found.wrapping_sub(ONES) & !zero_where_found & ONES << 3;
        marks.trailing_zeros() as usize / 4
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let difference = (self.home(a) ^ self.home(b)) as u64;
        *self ^= difference << (4 * a) | difference << (4 * b);
    }
}

impl Cells for Box<[u32]> {
    fn from_homes(homes: &[u32]) -> Self {
        homes.into()
    }

    #[inline]
    fn home(&self, cell: usize) -> usize {
        self[cell] as usize
    }

    fn find(&self, home: usize) -> usize {
        self.iter().position(|&other| other as usize == home).unwrap_or_default()
    }

    fn swap(&mut self, a: usize, b: usize) {
        <[u32]>::swap(self, a, b);
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&**self) + 16
    }
}

/// Runs `$body` with `$cells` as the most compact state type for the board.
#[macro_export]
macro_rules! with_cells {
    ($board:expr, $cells:ident => $body:expr) => {
        if $board.shape.cells() <= 16 {
            type $cells = u64;
            $body
        } else {
            type $cells = Box<[u32]>;
            $body
        }
    };
}
pub use with_cells;
