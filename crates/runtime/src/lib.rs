//! Running a job: limits, threads, progress, verdicts, cached tables and the plans of long counts.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod cache;
mod control;
mod crew;
mod intake;
pub mod locked_file;
mod memory;
mod meter;
mod outcome;
pub mod plans;
pub mod platform;
mod table;
mod table_file;
pub mod text;
mod threads;
mod verdict;

pub use cache::{CachedTable, TableCache, TableStore};
pub use control::{Control, Event, FileReader, Interrupter};
pub use intake::Intake;
pub use memory::Reservation;
pub use meter::Meter;
pub use outcome::{Outcome, Value};
pub use plans::{Journal, Part, Plan, Rule, Snapshot, Tally};
pub use table::Table;
pub use unriddle_input::{Fault, Size, Sizes};
pub use verdict::{
    Census, Error, Halt, Limit, Report, Stats, Verdict, invalid, verdict, zero_if_impossible,
};

/// Whether to make the checks that only tests pay for. They build the families without debug
/// assertions.
pub const CHECKS: bool = cfg!(debug_assertions);
