//! Beatty sequences, and the words of substitutions.

mod picture;
mod requests;
mod sequence;
mod substitution;

pub(super) use requests::{VERB, answer};
pub use sequence::Beatty;
pub use substitution::Substitution;
