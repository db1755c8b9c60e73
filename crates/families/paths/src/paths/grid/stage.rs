//! How a pass over the board is arranged, and the memory that it takes.

use serde::{Deserialize, Serialize};
use unriddle_runtime::{Fault, Journal, Snapshot};

use super::arithmetic::MOST_WORDS;
use super::brackets::Brackets;
use super::chunks::{Offsets, state_count};
use super::plan::bound_bits;

/// Far past any machine's memory, and small enough that no size below overflows.
pub const MOST_WIDTH: usize = 36;
const WINDOW_COLUMNS: usize = 7;
pub const MOST_LANES: usize = MOST_WORDS;
pub const SETS_PER_UNIT: u64 = 64;
/// The forms of [`Stage`] and of the arrays in a checkpoint.
const WITH_MODULI: u32 = 1;
const WITH_WHOLE_NUMBERS: u32 = 2;

/// A grid, turned so that its rows are the short way.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub width: usize,
    pub rows: u64,
}

impl Board {
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { width: rows.min(cols).max(1) as usize, rows: rows.max(cols).into() }
    }

    pub fn states(self) -> u64 {
        state_count(self.width)
    }

    /// The states of the plain array, the opened one, and the copy that keeps the bottom half where
    /// it has a row fewer than the top.
    pub fn array_states(self, halves: bool) -> [u64; 3] {
        let copied = halves && self.rows % 2 == 1;
        [self.states(), state_count(self.width - 1), if copied { self.states() } else { 0 }]
    }

    pub fn array_bytes(self, lanes: usize, halves: bool) -> u64 {
        if self.width > MOST_WIDTH {
            return u64::MAX;
        }
        self.array_states(halves).iter().sum::<u64>() * 4 * lanes as u64
    }

    /// The rows of the top half.
    pub fn half(self) -> u64 {
        self.rows.div_ceil(2)
    }

    /// Enough for the sum of all counts after so many rows, unless that is too many. The edges down from
    /// the last of them part another row of faces.
    pub fn limbs(self, rows: u64) -> Option<usize> {
        let faces = (self.width as u64 - 1) * rows;
        let bits = match faces {
            ..64 => 64,
            64..512 => bound_bits(self.width as u32, rows as u32 + 1),
            _ => return None,
        };
        Some(bits.div_ceil(64) as usize).filter(|&limbs| limbs <= MOST_WORDS)
    }

    /// For a pass in whole numbers. To gain a limb, the plain array is there twice.
    fn whole_bytes(self) -> Option<u64> {
        let limbs = self.limbs(self.half())?;
        Some(self.array_bytes(2 * limbs, true).max(8 * self.states() * (2 * limbs as u64 - 1)))
    }

    pub fn least_bytes(self) -> u64 {
        self.array_bytes(1, false).saturating_add(self.table_bytes())
    }

    pub fn table_bytes(self) -> u64 {
        let width = self.width.min(MOST_WIDTH);
        Offsets::bytes(width) + Brackets::bytes(width)
    }
}

/// How a pass is arranged and how far it has come. With the arrays, this is its checkpoint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    format: u32,
    little_endian: bool,
    /// One lane each, unless the counts are whole numbers.
    pub units: Vec<u64>,
    /// Whether it sweeps half the board and joins, or sweeps it all.
    pub halves: bool,
    pub window_columns: usize,
    /// The windows that are done, counted through all rows. The join comes after the last.
    pub windows: u64,
    /// The groups of the next window that are done, or the units of the join.
    pub groups: u64,
    /// The join's sums so far.
    pub sums: Vec<u32>,
}

impl Stage {
    /// The quickest arrangement that fits `memory`, for the first of the units that are left.
    pub fn first(board: Board, left: &[u64], memory: u64) -> Self {
        let passes = left.len().div_ceil(MOST_LANES);
        let repays = |limbs: usize| left.len() > 1 && limbs < 2 * passes;
        if board.limbs(board.half()).is_some_and(repays) && board.whole_bytes() <= Some(memory) {
            return Self { format: WITH_WHOLE_NUMBERS, ..Self::new(left, true, WINDOW_COLUMNS) };
        }
        // Passes of even size are no more in number, and take less memory.
        let most = left.len().div_ceil(passes);
        let fitting = (1..=most).rev().find(|&lanes| board.array_bytes(lanes, true) <= memory);
        Self::new(&left[..fitting.unwrap_or(1)], fitting.is_some(), WINDOW_COLUMNS)
    }

    /// The start of a pass.
    pub fn new(units: &[u64], halves: bool, window_columns: usize) -> Self {
        Self {
            format: WITH_MODULI,
            little_endian: cfg!(target_endian = "little"),
            sums: vec![0; units.len()],
            units: units.to_vec(),
            halves,
            window_columns,
            windows: 0,
            groups: 0,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.format == WITH_WHOLE_NUMBERS
    }

    /// The most that its arrays take.
    pub fn bytes(&self, board: Board) -> u64 {
        match self.is_whole() {
            true => board.whole_bytes().unwrap_or(u64::MAX),
            false => board.array_bytes(self.units.len(), self.halves),
        }
    }

    pub fn resume(
        journal: &mut Journal,
        pending: &[u64],
    ) -> Result<Option<(Self, Snapshot)>, Fault> {
        let Some(snapshot) = journal.snapshot() else { return Ok(None) };
        let stage = Self::deserialize(&snapshot.meta).ok().filter(|stage| {
            stage.little_endian == cfg!(target_endian = "little")
                && !stage.units.is_empty()
                && (stage.is_whole() && stage.halves
                    || stage.format == WITH_MODULI && stage.units.len() <= MOST_LANES)
                && stage.sums.len() == stage.units.len()
                && stage.window_columns >= 2
                && pending.starts_with(&stage.units)
        });
        let unknown =
            || Fault::malformed("the checkpoint holds a sweep that this release cannot resume");
        Ok(Some((stage.ok_or_else(unknown)?, snapshot)))
    }
}
