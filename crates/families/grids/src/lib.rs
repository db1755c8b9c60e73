//! Puzzles on a grid: mazes and sliding blocks.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod blocks;
pub mod maze;
mod searching;
