//! The engines that name no puzzle.
//!
//! This crate is an inner part of `unriddle`, and has no stable API of its own.

pub mod backtrack;
pub mod deepen;
pub mod frontier;
pub mod game;
mod jobs;
mod ledger;
pub mod levels;
pub mod search;
pub mod states;
pub mod tables;

// The examples spell these as users of `unriddle` do.
#[doc(hidden)]
pub use unriddle_runtime::{Control, Error, Limit, Verdict};
