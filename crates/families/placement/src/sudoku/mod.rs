//! Sudoku, as exact cover: each symbol once in every row, column and region.

mod answers;
mod grid;
mod layout;
mod posing;
mod random;
pub(crate) mod reading;
mod requests;
mod solving;
mod spec;
mod symbols;
mod typed;

#[doc(hidden)]
pub use self::reading::one_per_line;
pub use grid::Grid;
pub use layout::Settings;
pub use requests::SUDOKU;
pub use solving::Solution;
pub use typed::{count, list, random, solve, verify};
