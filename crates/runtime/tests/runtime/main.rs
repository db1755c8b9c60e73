//! The tests of this crate, as one binary.

mod cache;
#[cfg(unix)]
mod control_group;
mod intake;
mod locked_file;
mod memory;
mod plans_journal;
mod text;
mod threads;
