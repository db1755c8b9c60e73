//! Portable Draughts Notation: read as it is found, and written cleanly.

mod read;
mod replay;
mod scan;
mod tags;
mod write;

pub use read::{Record, records};
pub use replay::{Flaw, follow};
pub use write::{WIDTH, numbered, result};
