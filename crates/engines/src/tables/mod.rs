//! Tables of distances: building them, choosing their size, and keeping them loaded.
//! `docs/methods/tables.md` has the theory.

mod builder;
mod filling;
mod library;
mod shelf;
mod tier;
pub mod weighted;

pub use builder::{Builder, Code, distance_beside};
pub use filling::Filling;
pub use library::Library;
pub use tier::{Loaded, Need, Tier};
