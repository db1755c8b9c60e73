//! Partitions, counted words and permutations.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod asking;
pub mod partition;
pub mod perm;
pub mod words;
