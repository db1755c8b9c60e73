//! Which tiles are open, at one bit each.

use unriddle_input::Fault;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Halt, Intake};

/// With the border, every index then fits 30 bits.
pub const MOST_TILES: usize = 1 << 28;

/// A row and column, from 0.
pub type Place = (usize, usize);

/// The name and the change of row and column of each direction. The first four are straight.
pub const STEPS: [(&str, isize, isize); 8] = [
    ("U", -1, 0),
    ("D", 1, 0),
    ("L", 0, -1),
    ("R", 0, 1),
    ("UL", -1, -1),
    ("UR", -1, 1),
    ("DL", 1, -1),
    ("DR", 1, 1),
];

/// A step off the top or left gives a huge place, which is outside every grid.
pub fn moved((row, col): Place, direction: u8) -> Place {
    let (_, down, across) = STEPS[direction as usize];
    (row.wrapping_add_signed(down), col.wrapping_add_signed(across))
}

/// A border of walls gives every tile eight neighbours. One column of it serves both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub bits: Vec<u64>,
}

impl Grid {
    /// All walls.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Fault> {
        Ok(Self { rows, cols, bits: vec![0; Self::words(rows, cols)?] })
    }

    /// The same, counted against a reader's memory.
    pub fn within(rows: usize, cols: usize, intake: &mut Intake) -> Result<Self, Halt> {
        intake.keep(8 * Self::words(rows, cols)?)?;
        Ok(Self::new(rows, cols)?)
    }

    fn words(rows: usize, cols: usize) -> Result<usize, Fault> {
        if rows.saturating_mul(cols) > MOST_TILES {
            let cause = format!("{rows}x{cols} is over the limit of {} cells", grouped(MOST_TILES));
            return Err(Fault::too_large(cause));
        }
        Ok((rows + 2) * (cols + 1) / 64 + 2)
    }

    pub fn pitch(&self) -> usize {
        self.cols + 1
    }

    pub fn index(&self, (row, col): Place) -> usize {
        (row + 1) * self.pitch() + col + 1
    }

    pub fn place(&self, index: usize) -> Place {
        ((index - 1) / self.pitch() - 1, (index - 1) % self.pitch())
    }

    /// What a step in this direction adds to an index.
    pub fn offset(&self, direction: usize) -> isize {
        let (_, down, across) = STEPS[direction];
        down * self.pitch() as isize + across
    }

    pub fn is_open(&self, place: Place) -> bool {
        place.0 < self.rows && place.1 < self.cols && bit(&self.bits, self.index(place))
    }

    pub fn open(&mut self, place: Place) {
        let index = self.index(place);
        self.bits[index / 64] |= 1 << (index % 64);
    }

    /// Opens the tiles of a row whose bytes pass the test, 64 at a time.
    pub fn open_row(&mut self, row: usize, bytes: &[u8], is_open: impl Fn(u8) -> bool) {
        /// Carries the low bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        for (chunk, index) in bytes.chunks(64).zip((self.index((row, 0))..).step_by(64)) {
            let mut flags = [0u8; 64];
            flags.iter_mut().zip(chunk).for_each(|(flag, &byte)| *flag = is_open(byte).into());
            let eights = flags.as_chunks::<8>().0.iter().rev();
            let word = eights.fold(0, |word, &eight| {
                word << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
            });
            let shifted = u128::from(word) << (index % 64);
            self.bits[index / 64] |= shifted as u64;
            self.bits[index / 64 + 1] |= (shifted >> 64) as u64;
        }
    }

    /// The first and last open tiles in reading order.
    pub fn corners(&self) -> Option<[Place; 2]> {
        let first = self.bits.iter().position(|&word| word != 0)?;
        let last = self.bits.iter().rposition(|&word| word != 0)?;
        Some([
            self.place(64 * first + self.bits[first].trailing_zeros() as usize),
            self.place(64 * last + self.bits[last].ilog2() as usize),
        ])
    }
}

#[inline(always)]
pub fn bit(bits: &[u64], index: usize) -> bool {
    bits[index / 64] >> (index % 64) & 1 == 1
}
