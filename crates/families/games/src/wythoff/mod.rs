//! Wythoff's game: take from one pile, or as many from both.

mod answers;
mod formula;
mod model;
pub mod picture;
mod requests;
mod spec;
mod typed;

pub use model::{Piles, Variant};
pub use requests::WYTHOFF;
pub use typed::{solve, table};

pub use crate::solution::Solution;
