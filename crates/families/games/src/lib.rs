//! Nim, Wythoff's game and k in a row.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

mod amounts;
pub mod mnk;
pub mod nim;
mod solution;
mod turns;
pub mod wythoff;
