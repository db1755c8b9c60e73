//! The tests of this crate, as one binary.

mod asked;
mod partition;
mod partition_weight;
mod perm;
mod words;
