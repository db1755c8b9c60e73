//! Magic squares: the numbers from 1 to n², with one sum in each row, column and diagonal.

mod answers;
mod completing;
mod construct;
pub mod counting;
mod model;
pub mod notation;
pub mod puzzle;
mod requests;
pub mod series;
mod spec;
pub mod square;
pub mod swaps;
mod tightest;
mod typed;
mod verify;

pub use requests::MAGIC;
pub use square::Square;
pub use typed::{Settings, count, list, solve, verify};
pub use verify::{fault, plain_fault};
