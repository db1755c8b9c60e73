//! Finding a number from 1 to n by questions that are answered yes or no.

mod analysis;
mod halving;
mod play;
mod requests;
mod reverse;
#[cfg(test)]
mod tests;

pub use analysis::{Expectation, Guessing, guessing};
pub(super) use requests::{VERB, answer};
