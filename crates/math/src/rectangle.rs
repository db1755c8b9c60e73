//! The rotations and reflections of a rectangle.

/// Bit 0 reverses the rows, bit 1 reverses the columns, and bit 2 then swaps the two.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(pub u8);

impl Symmetry {
    /// Where it sends a cell, counted from 0 row by row. Only a square may swap.
    #[inline]
    pub fn of_cell(self, (rows, cols): (usize, usize), cell: usize) -> usize {
        let row = if self.0 & 1 == 0 { cell / cols } else { rows - 1 - cell / cols };
        let col = if self.0 & 2 == 0 { cell % cols } else { cols - 1 - cell % cols };
        if self.0 & 4 == 0 { row * cols + col } else { col * cols + row }
    }
}
