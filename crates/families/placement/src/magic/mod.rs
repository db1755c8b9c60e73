//! Magic squares: the numbers from 1 to n², with one sum in each row, column and diagonal.

mod answers;
mod completing;
mod construct;
mod counting;
mod model;
mod notation;
mod puzzle;
mod requests;
mod series;
mod spec;
mod square;
mod swaps;
#[cfg(test)]
mod tests;
mod tightest;
mod typed;
mod verify;

pub use requests::Magic;
pub use square::Square;
pub use typed::{Settings, count, list, solve, verify};
