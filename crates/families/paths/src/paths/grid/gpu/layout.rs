//! What a device must hold, and how many moduli each device takes at once.

use unriddle_gpu::Device;
use unriddle_runtime::Error;

use super::gather::Gather;
use super::padding::array_words;
use super::schedule::Schedule;
use super::splits::Splits;
use super::trees::{Trees, areas};
use super::tuning::Tuning;
use crate::paths::grid::chunks::Offsets;
use crate::paths::grid::stage::{Board, MOST_LANES, Stage};
use crate::paths::grid::window::Window;

/// Arrays start at multiples of this many counts.
const ALIGNMENT: u64 = 64;
/// Enough for a block on each multiprocessor, for all but the rarest chunks.
const MOST_SCRATCH_WORDS: u64 = 64 << 20;

/// One way to sweep a board.
pub struct Layout {
    pub board: Board,
    pub halves: bool,
    pub tuning: Tuning,
    pub splits: Splits,
    /// The windows of a row, each from its first group. If the sweep resumes inside a window, what
    /// is left of that follows them.
    pub windows: Vec<(Window, u64)>,
    pub windows_per_row: u64,
}

impl Layout {
    pub fn new(board: Board, halves: bool, tuning: Tuning) -> Self {
        let windows = Window::cover(board.width, tuning.window_columns);
        Self {
            board,
            halves,
            tuning,
            splits: Splits::new(board.width, tuning.block_words(0)),
            windows_per_row: windows.len() as u64,
            windows: windows.into_iter().map(|window| (window, 0)).collect(),
        }
    }

    pub fn resuming(board: Board, stage: &Stage, tuning: Tuning) -> Self {
        let tuning = Tuning { window_columns: stage.window_columns, ..tuning };
        let mut layout = Self::new(board, stage.halves, tuning);
        if stage.groups > 0 && stage.windows < layout.all_windows() {
            let (window, _) = layout.windows[(stage.windows % layout.windows_per_row) as usize];
            layout.windows.push((window, stage.groups));
        }
        layout
    }

    pub fn all_windows(&self) -> u64 {
        let rows = self.board.rows;
        self.windows_per_row * if self.halves { rows.div_ceil(2) } else { rows }
    }

    /// The columns of the plain array, the opened one and the copy. One that is not kept has none.
    pub fn array_columns(&self) -> [usize; 3] {
        let (width, [.., copied]) = (self.board.width, self.board.array_states(self.halves));
        [width, width - 1, if copied > 0 { width } else { 0 }]
    }

    /// In counts: where a modulus's plain array, opened array and copy start, and where they end.
    pub fn array_starts(&self) -> [u64; 4] {
        let words = |columns| array_words(columns, 0).next_multiple_of(ALIGNMENT);
        let [plain, opened, copy] = self.array_columns().map(words);
        [0, plain, plain + opened, plain + opened + copy]
    }

    /// For the levels of the join that do not fit shared memory.
    pub fn scratch_words(&self) -> u64 {
        let largest = areas((self.board.width - 1) | 1).iter().sum();
        match self.halves && self.tuning.size_for(largest).is_none() {
            true => (self.board.states() / 8).min(MOST_SCRATCH_WORDS).max(largest),
            false => 0,
        }
    }

    /// At least the size of the tables, which the host holds too.
    pub fn table_bytes(&self) -> u64 {
        let width = self.board.width;
        let tiles = Schedule::bytes(width, &self.windows, &self.splits, &self.tuning);
        let trees = if self.halves { Trees::bytes(width) } else { 0 };
        Offsets::bytes(width) + Gather::bytes(width) + tiles + trees
    }

    /// All but the tables, on a device that takes this many moduli.
    pub fn working_bytes(&self, lanes: usize) -> u64 {
        4 * (self.array_starts()[3] * lanes as u64 + self.scratch_words()) + 12 * lanes as u64
    }

    /// The devices that take the most of these moduli at once, and how many each takes. It fails
    /// if they cannot take `least`.
    pub fn crew(&self, devices: &[Device], least: usize, most: usize) -> Result<Crew, Error> {
        let mut free = Vec::new();
        for device in devices {
            free.push((device.free_bytes()?, device));
        }
        free.sort_by_key(|&(bytes, _)| std::cmp::Reverse(bytes));
        let tables = self.table_bytes();
        let needed = |lanes| tables + self.working_bytes(lanes);
        // Another device gains more than another modulus on each.
        for count in (1..=free.len().min(most)).rev() {
            let fewest = least.div_ceil(count);
            let wanted = (MOST_LANES / count).min(most.div_ceil(count)).max(fewest);
            if let Some(lanes) = (fewest..=wanted).rev().find(|&it| needed(it) <= free[count - 1].0)
            {
                let devices = free[..count].iter().map(|&(_, device)| device.clone()).collect();
                return Ok(Crew { devices, lanes });
            }
        }
        Err(free[0].1.too_little_memory(needed(least)))
    }
}

pub struct Crew {
    pub devices: Vec<Device>,
    /// The most moduli on each.
    pub lanes: usize,
}
