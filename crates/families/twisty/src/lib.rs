//! Puzzles that permute pieces: the cube, and any twisty puzzle.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod algorithm;
pub mod cube;
mod lettering;
pub mod metric;
pub mod twisty;
