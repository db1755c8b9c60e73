//! Knight's tours: find, count, list and verify.

mod answers;
mod board;
mod count;
mod divide;
mod greedy;
pub mod notation;
pub mod question;
mod requests;
mod solve;
mod spec;
mod tour;
mod typed;
mod walk;

pub use board::Board;
pub use count::as_paths;
pub use requests::KNIGHT;
pub use solve::Algorithm;
pub use tour::Tour;
pub use typed::{Settings, count, list, solve, verify};
