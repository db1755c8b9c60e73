//! The tuned solver: IDA* over additive, blank-aware pattern tables. `docs/methods/slide.md` has
//! the theory.

mod automaton;
mod build;
mod deepen;
mod frame;
mod kernel;
mod layout;
mod library;
mod orders;
mod partition;
mod pass;
mod table;
#[cfg(test)]
mod tests;
mod tier;

pub use deepen::Deepening;
pub use frame::Frame;
pub use library::{Library, Need};
pub use partition::partition;
pub use tier::Patterns;

/// Sets of cells are 64-bit masks.
pub const MOST_CELLS: usize = 64;
