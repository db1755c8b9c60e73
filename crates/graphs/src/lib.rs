//! Graphs, and the formats that people write them in.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod graph;
pub mod input;
pub mod options;
