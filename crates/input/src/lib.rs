//! What people type, paste and save: numbers, ranges, lists, tables, grids and data from code.
//!
//! Every row and cell is used, or is plainly no data, or causes a [`Fault`]. The readers here
//! borrow from the text and keep a row at most, so a caller can count what it keeps against its
//! limits.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod decimal;
mod fault;
pub mod grid;
pub mod heading;
pub mod lines;
pub mod list;
pub mod literal;
pub mod range;
mod sizes;
pub mod table;
pub mod text;
pub mod whole;

pub use fault::{Fault, FaultKind, Place, Setting};
pub use sizes::{Size, Sizes};
