//! Finding the one whom everybody knows, and who knows nobody.

mod inquiry;
pub mod party;
mod picture;
mod requests;
mod rows;

pub use inquiry::{Inquiry, celebrity};
pub(super) use requests::{VERB, answer};
