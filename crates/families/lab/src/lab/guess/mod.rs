//! Finding a number from 1 to n by questions that are answered yes or no.

pub mod analysis;
mod answers;
mod halving;
mod play;
mod requests;
mod reverse;

pub(super) use requests::{VERB, answer};
