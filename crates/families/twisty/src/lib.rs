//! Puzzles that permute pieces: the cube, and any twisty puzzle.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod algorithm;
pub mod cube;
mod lettering;
pub mod metric;
pub mod twisty;

use unriddle_input::Fault;
use unriddle_runtime::Halt;

/// Adds to the place of a reader's fault.
fn placed<T>(read: Result<T, Halt>, place: impl FnOnce(Fault) -> Fault) -> Result<T, Halt> {
    read.map_err(|halt| match halt {
        Halt::Fault(fault) => place(fault).into(),
        other => other,
    })
}
