//! A pellet in a square box, which enters and leaves by one slit.

pub mod descent;
pub mod picture;
mod requests;
pub mod shot;
mod trigonometry;

pub(super) use requests::{VERB, answer};
