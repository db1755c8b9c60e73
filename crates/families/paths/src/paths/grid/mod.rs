//! The grid kernel: corner-to-corner paths on a full grid. `docs/methods/paths.md` has the theory.

pub mod arithmetic;
pub mod brackets;
pub mod chunks;
#[cfg(feature = "gpu")]
pub mod gpu;
mod join;
mod pass;
pub mod plan;
pub mod stage;
pub mod transfer;
pub mod window;

use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Halt, Journal, Limit, Stats};

use self::brackets::Brackets;
use self::chunks::Offsets;
use self::pass::Pass;
pub use self::plan::plan;
use self::stage::{Board, Stage};

/// Below this many states, starting a thread costs more than a step of the sweep.
const STATES_FOR_THREADS: u64 = 50_000;

/// The least memory that a count takes: one modulus at a time, over the whole board.
pub fn memory_needed(rows: u32, cols: u32) -> u64 {
    Board::new(rows, cols).least_bytes()
}

/// Works out the journal's pending remainders, several in each pass over the board.
pub fn run(
    rows: u32,
    cols: u32,
    journal: &mut Journal,
    control: &Control,
    stats: &mut Stats,
) -> Result<(), Halt> {
    let (board, pending) = (Board::new(rows, cols), journal.pending());
    if pending.is_empty() {
        return Ok(());
    }
    if board.least_bytes() > control.memory_available() {
        return Err(Limit::Memory.into());
    }
    let alone = control.clone().threads(1);
    let control = if board.states() < STATES_FOR_THREADS { &alone } else { control };
    let tables = control.reserve(board.table_bytes())?;
    let (brackets, offsets) = (Brackets::new(board.width, control)?, Offsets::new(board.width));
    stats.table_bytes = tables.bytes();

    let (mut left, mut resumed) = (&pending[..], Stage::resume(journal, &pending)?);
    while !left.is_empty() {
        let (stage, snapshot) = match resumed.take() {
            Some((stage, snapshot)) => {
                let arrays = stage.bytes(board);
                if arrays > control.memory_available() {
                    let needed = size(arrays + tables.bytes());
                    control.notice(&format!("resuming this checkpoint needs {needed} of memory"));
                    return Err(Limit::Memory.into());
                }
                (stage, Some(snapshot))
            }
            None => (Stage::first(board, left, control.memory_available()), None),
        };
        let (units, rest) = left.split_at(stage.units.len());
        let progress = (pending.len() - left.len(), pending.len());
        let pass = Pass { board, brackets: &brackets, offsets: &offsets, progress, control };
        let remainders = pass.run(stage, snapshot, journal, stats)?;
        journal.record_all(units.iter().copied().zip(remainders.into_iter().map(Into::into)))?;
        left = rest;
    }
    Ok(())
}

/// What shows how near a run on GPUs comes to its devices' bandwidth.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, schemars::JsonSchema)]
pub struct Traffic {
    /// Of counts read from the devices' arrays, and written to them.
    pub bytes: u64,
    /// The time for which kernels ran.
    pub seconds: f64,
}
