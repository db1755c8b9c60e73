//! Paths, cycles and other subgraphs, and knight's tours.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod graph;
pub mod knight;
pub mod paths;
