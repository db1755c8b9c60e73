//! The tests of this crate, as one binary.

mod conditions;
mod count;
mod edge_sets;
mod graph;
mod grid;
#[cfg(all(feature = "gpu", target_os = "linux"))]
mod grid_gpu;
mod knight;
mod parts;
mod plain;
mod query;
mod reliability;
mod strip;
mod sweep;
mod verify;
