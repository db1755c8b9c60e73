//! Puzzles of placing things: queens, exact cover, packings, sudoku and magic squares.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod counting;
pub mod cover;
mod least;
pub mod magic;
pub mod pack;
pub mod queens;
pub mod sudoku;
mod tree;
