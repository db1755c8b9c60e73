//! The tests of this crate, as one binary.

mod board;
mod graph;
mod plot;
mod route;
mod text;
mod tiles;
mod tree;
