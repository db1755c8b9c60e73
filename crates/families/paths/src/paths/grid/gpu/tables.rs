//! The tables that the kernels read, as the host builds them once for all devices.

use unriddle_runtime::{Control, Limit, Reservation};

use super::gather::Gather;
use super::layout::Layout;
use super::padding::padded_words;
use super::schedule::Schedule;
use super::trees::Trees;
use crate::paths::grid::brackets::Brackets;
use crate::paths::grid::chunks::Offsets;

pub struct Tables {
    pub offsets: Offsets,
    pub gather: Gather,
    pub schedule: Schedule,
    pub trees: Trees,
    _memory: Reservation,
}

impl Tables {
    pub fn bytes(layout: &Layout) -> u64 {
        layout.table_bytes() + Brackets::bytes(layout.board.width)
    }

    pub fn new(layout: &Layout, control: &Control) -> Result<Self, Limit> {
        let Layout { board, tuning, splits, windows, .. } = layout;
        let memory = control.reserve(Self::bytes(layout))?;
        let brackets = &Brackets::new(board.width, control)?;
        Ok(Self {
            offsets: Offsets::with_sizes(board.width, padded_words),
            gather: Gather::new(board.width, brackets, tuning.record_sources, control)?,
            schedule: Schedule::new(board.width, windows, splits, tuning, control)?,
            trees: match layout.halves {
                true => Trees::new(board.width, board.rows % 2 == 0, brackets, control)?,
                false => Trees::default(),
            },
            _memory: memory,
        })
    }
}
