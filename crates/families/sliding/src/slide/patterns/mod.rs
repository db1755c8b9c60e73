//! The tuned solver: IDA* over additive, blank-aware pattern tables. `docs/methods/slide.md` has
//! the theory.

pub mod automaton;
pub mod build;
pub mod catalogue;
mod deepen;
mod frame;
pub mod horizon;
pub mod kernel;
pub mod lanes;
pub mod layout;
mod orders;
mod partition;
pub mod sample;
pub mod slopes;
pub mod table;
pub mod tier;
pub mod views;

pub use deepen::{Each, PatternSearch};
pub use frame::Frame;
pub use partition::partition;
pub use tier::{Library, Tier};
pub use views::Patterns;

/// Sets of cells are 64-bit masks.
pub const MOST_CELLS: usize = 64;
