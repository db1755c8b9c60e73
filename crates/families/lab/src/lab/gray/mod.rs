//! The reflected Gray code.

mod picture;
mod requests;

pub(super) use requests::{VERB, answer};
