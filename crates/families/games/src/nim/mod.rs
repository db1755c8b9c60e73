//! Nim, subtraction games and octal games, in normal and misère play.

mod bits;
mod misere;
mod moves;
mod named;
mod octal;
mod play;
mod requests;
mod rules;
mod sequence;
mod sieve;
mod sparse;
mod spec;
mod subtraction;
mod takes;
#[cfg(test)]
mod tests;
mod typed;
mod values;
mod winning;

pub use moves::Move;
pub use requests::Nim;
pub use rules::Rules;
pub use typed::{Period, Table, period, solve, table};

pub use crate::turns::Solution;
