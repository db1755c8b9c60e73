//! English draughts.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod checkers;
pub mod kernel;
