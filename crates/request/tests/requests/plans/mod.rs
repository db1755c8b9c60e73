//! Long counts: checkpoints, parts and merging.

mod checkpoints;
mod counter;
mod merging;
