//! The reflected Gray code.

mod answers;
mod picture;
mod requests;

pub(super) use requests::{VERB, answer};
