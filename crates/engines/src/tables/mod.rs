//! Tables of distances: building them, choosing their size, and keeping them loaded.
//! `docs/methods/tables.md` has the theory.

mod library;
mod shelf;
mod tier;

pub use library::Library;
pub use tier::{Loaded, Need, Tier};
