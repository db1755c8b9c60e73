//! Sliding-block puzzles, such as Klotski and Rush Hour.

mod answers;
mod board;
mod exit;
mod frame;
mod model;
mod moves;
mod notation;
mod puzzle;
mod requests;
mod search;
mod spec;

pub use board::Board;
pub use requests::BLOCKS;
pub use search::{Metric, Settings, Solution, count, hardest, solve};
