//! Finding a number from 1 to n by questions that are answered yes or no.

pub mod halving;
mod play;
mod requests;

pub(super) use requests::{VERB, answer};
