//! The tuned solver: IDA* over additive, blank-aware pattern tables. `docs/methods/slide.md` has
//! the theory.

pub mod automaton;
pub mod build;
mod deepen;
mod frame;
pub mod kernel;
pub mod layout;
mod orders;
mod partition;
pub mod table;
pub mod tier;

pub use deepen::{Each, PatternSearch};
pub use frame::Frame;
pub use partition::partition;
pub use tier::{Library, Patterns, Tier};

/// Sets of cells are 64-bit masks.
pub const MOST_CELLS: usize = 64;
