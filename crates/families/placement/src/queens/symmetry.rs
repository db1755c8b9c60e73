//! Solutions up to rotation and reflection.

use foldhash::HashSet;

use super::board::{Board, Square, squares};

/// Turns and reflections other than the identity. Bit 0 flips the rows, bit 1 flips the columns,
/// and bit 2 then swaps the two.
#[derive(Clone, Debug)]
pub struct Symmetries(Vec<u8>);

fn moved(symmetry: u8, size: u32, (row, col): Square) -> Square {
    let flipped = |bit: u8, line| if symmetry & bit == 0 { line } else { size + 1 - line };
    let (row, col) = (flipped(1, row), flipped(2, col));
    if symmetry & 4 == 0 { (row, col) } else { (col, row) }
}

impl Symmetries {
    /// If solutions are to be `distinct`, those that keep the given and the blocked squares.
    pub fn of(board: &Board, distinct: bool) -> Self {
        let keeps = |symmetry, set: &HashSet<Square>| {
            set.iter().all(|&square| set.contains(&moved(symmetry, board.size, square)))
        };
        let kept = |&it: &u8| distinct && keeps(it, &board.given) && keeps(it, &board.blocked);
        Self((1..8).filter(kept).collect())
    }

    fn images(&self, rows: &[u32]) -> impl Iterator<Item = Vec<u32>> {
        self.0.iter().map(move |&symmetry| {
            let mut image = vec![0; rows.len()];
            for (row, col) in squares(rows).map(|it| moved(symmetry, rows.len() as u32, it)) {
                image[col as usize - 1] = row;
            }
            image
        })
    }

    /// Whether this solution is the one that stands for its class.
    pub fn is_least(&self, rows: &[u32]) -> bool {
        self.images(rows).all(|image| *rows <= *image)
    }

    pub fn least(&self, rows: &[u32]) -> Vec<u32> {
        self.images(rows).fold(rows.to_vec(), Ord::min)
    }
}
