//! Finding the one whom everybody knows, and who knows nobody.

mod inquiry;
mod party;
mod picture;
mod requests;
mod rows;
#[cfg(test)]
mod tests;

pub use inquiry::{Inquiry, celebrity};
pub(super) use requests::{VERB, answer};
