//! Nim, subtraction games and octal games, in normal and misère play.

mod answers;
mod bits;
mod misere;
mod moves;
mod named;
mod octal;
mod requests;
pub mod rules;
mod sequence;
pub mod sieve;
mod sparse;
mod spec;
mod subtraction;
pub mod takes;
mod typed;
pub mod values;
pub mod winning;

pub use moves::Move;
pub use requests::NIM;
pub use rules::Rules;
pub use typed::{Period, Table, period, solve, table};

pub use crate::solution::Solution;
