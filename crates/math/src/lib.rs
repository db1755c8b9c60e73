//! Permutations, groups, bit sets, ranking, formulas and linear recurrences.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod arrange;
pub mod bits;
pub mod formula;
pub mod gray;
pub mod group;
pub mod permutation;
pub mod ranking;
pub mod rectangle;
pub mod recurrence;
