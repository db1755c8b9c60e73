//! IDA* on any number of threads, with many table lookups in flight.
//!
//! A [`Deepening`] runs rounds of growing length. For each, the caller picks its tables and gives a
//! [`Tree`] of the nodes within that length. [`Staged`] makes one from moves and bounds alone.
//! `docs/methods/ida-star.md` has the method.

mod beam;
mod rounds;
mod stack;
mod staged;
mod tree;
mod walker;

pub use beam::beam;
pub use rounds::{Deepening, Each, Round, Want};
pub use stack::{Stack, Step};
pub use staged::{Model, Staged};
pub use tree::{Subtree, Tree};
