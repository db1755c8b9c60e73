//! What every puzzle family shares: limits, verdicts, requests, answers and cached tables.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod answer;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod cache;
mod census;
pub mod compare;
mod control;
mod family;
mod intake;
mod locked_file;
mod machine;
mod memory;
mod meter;
pub mod picture_mark;
mod plans;
mod printed;
mod quota;
mod range;
mod request;
mod spec;
mod table;
mod table_file;
pub mod testing;
pub mod text;
mod threads;
pub mod values;
mod verdict;

pub use answer::{Answer, Status};
#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use cache::{CachedTable, TableCache};
pub use census::Census;
pub use control::{Control, Event, FileReader, Interrupter};
pub use family::{Family, Job, Sink, run_request};
pub use intake::Intake;
pub use memory::Reservation;
pub use meter::Meter;
pub use plans::{Journal, Part, Plan, Rule, Snapshot, Tally};
pub use printed::read_printed;
pub use quota::Quota;
pub use range::RangeTable;
pub use request::{Options, Request, refuse_pairs};
pub use spec::{Argument, FamilySpec, OptionKind, OptionSpec, VerbSpec, shared_options};
pub use table::{Table, prefetch};
pub use unriddle_input::{Fault, Size, Sizes};
pub use verdict::{
    Error, Halt, Limit, Report, Stats, Verdict, invalid, verdict, zero_if_impossible,
};
